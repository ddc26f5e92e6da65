package shape

import (
	"iter"
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A Picture is a frame, made ready for questions about its colours and edges. It never changes.
type Picture struct {
	Grid pixels.Grid
	// Blind is where the frame does not show the board, as bars and counters cover it. No colour is there.
	Blind   pixels.Mask
	Palette Palette

	colors      [pixels.Colors]*pixels.Mask
	rows        [pixels.Colors]uint64 // that have each colour
	left, above pixels.Mask           // see [pixels.Grid.Edges]
}

var nowhere pixels.Mask

// NewPicture returns the picture of a frame that is blind in some pixels.
func NewPicture(frame *pixels.Grid, blind *pixels.Mask) *Picture {
	p := &Picture{Grid: *frame, Blind: *blind}
	p.left, p.above = frame.Edges()
	for c := range p.colors {
		p.colors[c] = &nowhere
	}
	// Few colours are in use, so each is found by the first pixel that has none so far.
	rest := blind.Inverted()
	for at, ok := rest.First(); ok; at, ok = rest.First() {
		c := frame.At(at) % pixels.Colors
		same := frame.Mask(c)
		same.Keep(&rest)
		rest.Remove(&same)
		rest.Clear(at.Around(0)) // in case it has no valid colour
		p.colors[c] = &same
		p.rows[c] = same.Rows()
		p.Palette |= Only(c)
	}
	return p
}

// Color returns the pixels of one colour, which must not be changed.
func (p *Picture) Color(c pixels.Color) *pixels.Mask { return p.colors[c] }

// Colored returns the pixels that have any of some colours.
func (p *Picture) Colored(colors Palette) (m pixels.Mask) {
	for c := range (colors & p.Palette).All() {
		m.Add(p.colors[c])
	}
	return m
}

// PaletteOf returns the colours of some pixels.
func (p *Picture) PaletteOf(some Patch) (colors Palette) {
	for c := range p.Palette.All() {
		if some.Meets(p.colors[c]) {
			colors |= Only(c)
		}
	}
	return colors
}

// Commonest returns the colour that most of some pixels have.
func (p *Picture) Commonest(some Patch) (best pixels.Color) {
	most := 0
	for c := range p.Palette.All() {
		n := some.CountIn(p.colors[c])
		if n > most {
			best, most = c, n
		}
	}
	return best
}

// Parts yields the islands of one colour into which some pixels fall, colour by colour.
func (p *Picture) Parts(some Patch, join Joining) iter.Seq2[pixels.Color, Patch] {
	return func(yield func(pixels.Color, Patch) bool) {
		for c := range p.PaletteOf(some).All() {
			for island := range some.Within(p.colors[c]).Islands(join) {
				if !yield(c, island) {
					return
				}
			}
		}
	}
}

// Places returns where the corner of a sprite can lie, for the picture to show all of it.
func (p *Picture) Places(s *Sprite) (corners pixels.Mask) {
	if !s.Palette.IsPartOf(p.Palette) {
		return corners
	}
	// Each row of the sprite needs a row of the picture that has its colours, which rules most out at once.
	tops := bitrow.Span(0, pixels.Size-s.Height+1)
	for _, ink := range s.Inks {
		for row, set := range ink.Pixels.rows {
			if set != 0 {
				tops &= p.rows[ink.Color] >> row
			}
		}
	}
	for ; tops != 0; tops &= tops - 1 {
		top := bits.TrailingZeros64(tops)
		corners[top] = p.placesInRow(s, top)
	}
	return corners
}

func (p *Picture) placesInRow(s *Sprite, top int) uint64 {
	fits := ^uint64(0)
	// The colours that come last are inside, and rarer than those round the edge.
	for _, ink := range slices.Backward(s.Inks) {
		for row, set := range ink.Pixels.rows {
			for ; set != 0; set &= set - 1 {
				fits &= p.colors[ink.Color][top+row] >> bits.TrailingZeros64(set)
				if fits == 0 {
					return 0
				}
			}
		}
	}
	return fits
}

// Cut returns some pixels as a sprite, and where its corner lies.
func (p *Picture) Cut(some Patch) (*Sprite, pixels.Point) {
	box := some.Box()
	colors := blankColors(box)
	for at := range some.Points() {
		colors[(at.Row-box.Top)*box.Width+at.Col-box.Left] = p.Grid[at.Row][at.Col]
	}
	return NewSprite(Art{box.Height, box.Width, string(colors)}), box.Corner()
}

// Contour returns the length of the outlines of all the parts of one colour in some pixels.
func (p *Picture) Contour(some Patch) (length int) {
	const sides = 4
	var above uint64
	for i, set := range some.rows {
		row := some.top + i
		joins := bits.OnesCount64(set&(set<<1)&^p.left[row]) + bits.OnesCount64(set&above&^p.above[row])
		// A join takes a side from both its pixels.
		length += sides*bits.OnesCount64(set) - 2*joins
		above = set
	}
	return length
}

// Seams returns the length of border along which some pixels run on, in the same colour, into others.
func (p *Picture) Seams(some Patch, others *pixels.Mask) (length int) {
	for i, set := range some.rows {
		row := some.top + i
		beside := others[row] &^ set
		length += bits.OnesCount64((set&(beside<<1) | beside&(set<<1)) &^ p.left[row])
		if row > 0 {
			length += bits.OnesCount64(set & others[row-1] &^ some.row(row-1) &^ p.above[row])
		}
		if row+1 < pixels.Size {
			length += bits.OnesCount64(set & others[row+1] &^ some.row(row+1) &^ p.above[row+1])
		}
	}
	return length
}

// Edges returns how much of the contour of some pixels is no seam.
func (p *Picture) Edges(some Patch) int { return p.Contour(some) - p.Seams(some, &Everywhere) }

// InnerEdges returns the length of the lines between the colours of some pixels.
func (p *Picture) InnerEdges(some Patch) (length int) {
	var above uint64
	for i, set := range some.rows {
		row := some.top + i
		length += bits.OnesCount64(set&(set<<1)&p.left[row]) + bits.OnesCount64(set&above&p.above[row])
		above = set
	}
	return length
}

// Lines returns the length of the lines that draw some pixels: round them, and between their colours.
func (p *Picture) Lines(some Patch) int { return p.Contour(some) - p.InnerEdges(some) }
