package pixels

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
)

// Transparent stands for a pixel of a [ColorSprite] through which the grid shows.
const Transparent Color = Colors

// ArtLetters holds the letter of each colour in pixel art, and then that of Transparent.
const ArtLetters = "0123456789abcdef."

// A ColorSprite is a picture of any colours, with transparent pixels, up to the
// size of the screen. As text it is pixel art: rows of hex digits, with '.' for
// a transparent pixel, parted by white space.
//
// Nothing but UnmarshalText changes one, so it may be shared. The zero value is empty.
type ColorSprite struct {
	height, width int
	// words holds the leftmost eight columns from top to bottom, then the next
	// eight, and so on. What lies beyond the width is transparent.
	words []spriteWord
}

// A spriteWord is eight pixels of a [ColorSprite], ready to be painted in one step (see words.go).
type spriteWord struct {
	ink         uint64 // their colours, and 0 for the transparent ones
	transparent uint64 // all ones for each of those
}

// NewColorSprite returns a sprite whose pixels are given by colorAt.
func NewColorSprite(height, width int, colorAt func(Point) Color) *ColorSprite {
	blank := []spriteWord{{transparent: math.MaxUint64}}
	s := &ColorSprite{height, width, slices.Repeat(blank, height*wholeWords(width)/wordSize)}
	for row := range height {
		for col := range width {
			c := colorAt(Point{row, col})
			if c != Transparent {
				w, shift := s.locate(Point{row, col})
				w.ink |= uint64(c) << shift
				w.transparent &^= 0xff << shift
			}
		}
	}
	return s
}

// locate returns the word that holds a pixel, and the first bit of its byte.
func (s *ColorSprite) locate(p Point) (w *spriteWord, shift int) {
	return &s.words[p.Col/wordSize*s.height+p.Row], 8 * (p.Col % wordSize)
}

// At returns the box that s covers with its corner on p.
func (s *ColorSprite) At(p Point) Box { return Box{p.Row, p.Col, s.height, s.width} }

// Bounds returns the box that s covers with its corner on row 0 and column 0.
func (s *ColorSprite) Bounds() Box { return s.At(Point{}) }

// MostScale returns the largest scale at which s, which must not be empty, fits the screen.
func (s *ColorSprite) MostScale() int { return Size / max(s.height, s.width) }

// Pixel returns the colour at an offset from the corner. Outside s it is [Transparent].
func (s *ColorSprite) Pixel(p Point) Color {
	if !p.In(s.Bounds()) {
		return Transparent
	}
	w, shift := s.locate(p)
	if w.transparent>>shift&1 != 0 {
		return Transparent
	}
	return Color(w.ink >> shift)
}

// Equal reports whether two sprites have the same size and pixels.
func (s *ColorSprite) Equal(other *ColorSprite) bool {
	return s.width == other.width && slices.Equal(s.words, other.words)
}

// Turned returns s after a clockwise quarter turn.
func (s *ColorSprite) Turned() *ColorSprite {
	return NewColorSprite(s.width, s.height, func(p Point) Color {
		return s.Pixel(Point{s.height - 1 - p.Col, p.Row})
	})
}

// Mirrored returns s with left and right swapped.
func (s *ColorSprite) Mirrored() *ColorSprite {
	return NewColorSprite(s.height, s.width, func(p Point) Color {
		return s.Pixel(Point{p.Row, s.width - 1 - p.Col})
	})
}

// Cut returns the pixels of m as a sprite that covers [Mask.Bounds], and is
// transparent wherever m has no pixel.
func (g *Grid) Cut(m *Mask) *ColorSprite {
	box := m.Bounds()
	return NewColorSprite(box.Height, box.Width, func(offset Point) Color {
		p := box.Corner().Add(offset)
		if !m.Has(p) {
			return Transparent
		}
		return g.At(p)
	})
}

// Picture returns s in some ink on an opaque ground, which reaches margin pixels beyond each side.
func (s Sprite) Picture(ink, ground Color, margin int) *ColorSprite {
	inner := s.At(Point{margin, margin})
	outer := inner.Grow(margin)
	return NewColorSprite(outer.Height, outer.Width, func(p Point) Color {
		if p.In(inner) && s.has(p.Row-margin, p.Col-margin) {
			return ink
		}
		return ground
	})
}

// Draw paints the opaque pixels of s, with its corner on p.
func (g *Grid) Draw(p Point, s *ColorSprite) {
	if !wordsFit(s.At(p)) {
		g.drawPlain(p, s)
		return
	}
	rows := g[p.Row : p.Row+s.height]
	rest := s.words
	for col := p.Col; len(rest) > 0; col += wordSize {
		paintColumns(rows, col, rest[:len(rows)])
		rest = rest[len(rows):]
	}
}

// paintColumns paints one word in each row. [Grid.drawPlain] is its plain form.
func paintColumns(rows [][Size]Color, col int, words []spriteWord) {
	col = wordColumn(col)
	for row, w := range words {
		under := wordAt(rows[row][:], col)
		under.store(under.load()&w.transparent | w.ink)
	}
}

func (g *Grid) drawPlain(p Point, s *ColorSprite) {
	for at, c := range s.shown(p) {
		g.Set(at, c)
	}
}

// Mismatch returns the number of opaque pixels of s that g does not show, with
// the corner of s on p. Those off screen do not count, so it is the number of
// pixels that [Grid.Draw] would change.
func (g *Grid) Mismatch(p Point, s *ColorSprite) (n int) {
	for at, c := range s.shown(p) {
		if g.At(at) != c {
			n++
		}
	}
	return n
}

// shown yields the place and the colour of each opaque pixel that is on screen, with the corner of s on p.
func (s *ColorSprite) shown(p Point) iter.Seq2[Point, Color] {
	return func(yield func(Point, Color) bool) {
		box := s.At(p).Intersect(Screen)
		for row := box.Top; row < box.Bottom(); row++ {
			for col := box.Left; col < box.Right(); col++ {
				at := Point{row, col}
				c := s.Pixel(at.Sub(p))
				if c != Transparent && !yield(at, c) {
					return
				}
			}
		}
	}
}

// String returns s as pixel art, a line for each row.
func (s *ColorSprite) String() string {
	var art []byte
	for row := range s.height {
		if row > 0 {
			art = append(art, '\n')
		}
		for col := range s.width {
			c := s.Pixel(Point{row, col})
			art = append(art, ArtLetters[c])
		}
	}
	return string(art)
}

// MarshalText implements [encoding.TextMarshaler].
func (s *ColorSprite) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. It takes digits in either case.
func (s *ColorSprite) UnmarshalText(text []byte) error {
	rows := strings.Fields(strings.ToLower(string(text)))
	if len(rows) == 0 {
		*s = ColorSprite{}
		return nil
	}
	width := len(rows[0])
	if len(rows) > Size || width > Size {
		return fmt.Errorf("pixel art has at most %d rows and columns", Size)
	}
	for _, line := range rows {
		if len(line) != width || strings.Trim(line, ArtLetters) != "" {
			return fmt.Errorf("pixel art row %.80q is not %d of the hex digits and '.'", line, width)
		}
	}
	*s = *NewColorSprite(len(rows), width, func(p Point) Color {
		return Color(strings.IndexByte(ArtLetters, rows[p.Row][p.Col]))
	})
	return nil
}
