package learn

import (
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// An art is a picture with transparent pixels, as a value that can be compared and be a map's key.
type art struct {
	height, width int
	colors        string // a byte for each pixel, in reading order
}

func newArt(height, width int, colorAt func(pixels.Point) pixels.Color) art {
	colors := make([]byte, 0, height*width)
	for row := range height {
		for col := range width {
			colors = append(colors, colorAt(pixels.Point{Row: row, Col: col}))
		}
	}
	return art{height, width, string(colors)}
}

func artOf(picture *pixels.ColorSprite) art {
	size := picture.At(pixels.Point{})
	return newArt(size.Height, size.Width, picture.Pixel)
}

func (a art) picture() *pixels.ColorSprite { return pixels.NewColorSprite(a.height, a.width, a.pixel) }

// pixel returns the colour at an offset from the corner. Outside the art it is transparent.
func (a art) pixel(p pixels.Point) pixels.Color {
	if uint(p.Row) >= uint(a.height) || uint(p.Col) >= uint(a.width) {
		return pixels.Transparent
	}
	return a.colors[p.Row*a.width+p.Col]
}

// at returns the box that the art covers with its corner on p.
func (a art) at(p pixels.Point) pixels.Box {
	return pixels.Box{Top: p.Row, Left: p.Col, Height: a.height, Width: a.width}
}

// A sprite is an art that is ready to be searched for in pictures.
type sprite struct {
	art
	opaque  patch // with the corner on the screen's
	palette palette
	inks    []ink

	// These are worked out when they are first needed.
	corners []corner
	turned  []*sprite
	shape   *art
}

// An ink is the pixels of a sprite that have one colour.
type ink struct {
	color pixels.Color
	rows  []uint64
}

func newSprite(a art) *sprite {
	s := &sprite{art: a, opaque: patch{rows: make([]uint64, a.height)}}
	var rows [pixels.Colors][]uint64
	for row := range a.height {
		for col, c := range []byte(a.colors[row*a.width:][:a.width]) {
			if c == pixels.Transparent {
				continue
			}
			if rows[c] == nil {
				rows[c] = make([]uint64, a.height)
				s.inks = append(s.inks, ink{c, rows[c]})
				s.palette |= 1 << c
			}
			rows[c][row] |= 1 << col
			s.opaque.rows[row] |= 1 << col
		}
	}
	return s
}

// cut returns some pixels of a picture as a sprite, and where its corner lies.
func (p *picture) cut(some patch) (*sprite, pixels.Point) {
	box := some.box()
	a := newArt(box.Height, box.Width, func(offset pixels.Point) pixels.Color {
		at := box.Corner().Add(offset)
		if some.row(at.Row)>>at.Col&1 == 0 {
			return pixels.Transparent
		}
		return p.grid[at.Row][at.Col]
	})
	return newSprite(a), box.Corner()
}

// mainColor returns the colour that most of the sprite has.
func (s *sprite) mainColor() pixels.Color {
	return slices.MaxFunc(s.inks, func(a, b ink) int { return patch{rows: a.rows}.area() - patch{rows: b.rows}.area() }).color
}

// plain reports whether the sprite is a block of one colour.
func (s *sprite) plain() bool { return len(s.inks) == 1 && s.opaque.area() == s.height*s.width }

// agreement returns the pixels of cover, which the sprite covers from some corner, that a picture shows as they are in it.
func (s *sprite) agreement(at pixels.Point, cover patch, p *picture) patch {
	rows := make([]uint64, len(cover.rows))
	for _, ink := range s.inks {
		same := &p.colors[ink.color]
		for i := range rows {
			row := cover.top + i
			rows[i] |= bitrow.Shift(ink.rows[row-at.Row], at.Col) & same[row]
		}
	}
	return patch{cover.top, rows}
}
