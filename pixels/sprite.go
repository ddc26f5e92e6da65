package pixels

import (
	"fmt"
	"math/bits"
	"strings"

	"arcparse/internal/bitrow"
)

// A row of a sprite is as wide as a word of pixels (see words.go), so it is
// painted or read in one step. Where that word would leave the screen, a plain
// form does the same pixel by pixel.

// SpriteSize is the greatest height and width of a [Sprite].
const SpriteSize = 8

// A Sprite is a small one-colour shape. As text it is rows of '#' and '.',
// parted by white space. For more colours or a larger size, see [ColorSprite].
type Sprite struct {
	Height, Width int
	Bits          uint64 // a byte for each row, column 0 in its lowest bit
}

// spriteBit returns the bit of one pixel in [Sprite.Bits].
func spriteBit(row, col int) uint64 { return 1 << (SpriteSize*row + col) }

// firstColumns returns the bits of some columns, in every row of a sprite.
func firstColumns(width int) uint64 { return uint64(uint8(1<<uint(width)-1)) * everyByte }

// Block returns a sprite in which every pixel is set.
func Block(height, width int) Sprite {
	firstRows := bitrow.Span(0, SpriteSize*height)
	return Sprite{height, width, firstRows & firstColumns(width)}
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Sprite) UnmarshalText(text []byte) error {
	rows := strings.Fields(string(text))
	if len(rows) == 0 || len(rows) > SpriteSize || len(rows[0]) > SpriteSize {
		return fmt.Errorf("a sprite has 1 to %d rows and columns", SpriteSize)
	}
	*s = Sprite{Height: len(rows), Width: len(rows[0])}
	for row, line := range rows {
		if len(line) != s.Width || strings.Trim(line, "#.") != "" {
			return fmt.Errorf("sprite row %q is not %d of '#' and '.'", line, s.Width)
		}
		for col := range line {
			if line[col] == '#' {
				s.Bits |= spriteBit(row, col)
			}
		}
	}
	return nil
}

func (s Sprite) has(row, col int) bool { return s.Bits&spriteBit(row, col) != 0 }

// Count returns the number of set pixels.
func (s Sprite) Count() int { return bits.OnesCount64(s.Bits) }

// Shared returns the number of pixels that are set in both s and other.
func (s Sprite) Shared(other Sprite) int { return bits.OnesCount64(s.Bits & other.Bits) }

// Distance returns the number of pixels that are set in just one of s and other.
func (s Sprite) Distance(other Sprite) int { return bits.OnesCount64(s.Bits ^ other.Bits) }

// Without returns s less the pixels of other.
func (s Sprite) Without(other Sprite) Sprite { return Sprite{s.Height, s.Width, s.Bits &^ other.Bits} }

// Turned returns s after a clockwise quarter turn.
func (s Sprite) Turned() Sprite {
	turned := Sprite{Height: s.Width, Width: s.Height}
	for row := range s.Height {
		for col := range s.Width {
			if s.has(row, col) {
				turned.Bits |= spriteBit(col, s.Height-1-row)
			}
		}
	}
	return turned
}

// At returns the box that s covers with its corner on p.
func (s Sprite) At(p Point) Box { return Box{p.Row, p.Col, s.Height, s.Width} }

// Around returns the box that s covers with its middle on p.
func (s Sprite) Around(p Point) Box {
	return Box{p.Row - s.Height/2, p.Col - s.Width/2, s.Height, s.Width}
}

// spriteFits reports whether the largest sprite is all on screen with its corner on p.
func spriteFits(p Point) bool {
	return uint(p.Row) <= Size-SpriteSize && uint(p.Col) <= Size-SpriteSize
}

// Stamp paints the set pixels of s, with its corner on p.
func (g *Grid) Stamp(p Point, s Sprite, c Color) {
	if !spriteFits(p) {
		g.stampPlain(p, s, c)
		return
	}
	ink := repeated(c)
	rest := s.Bits
	rows := g[p.Row : p.Row+s.Height]
	for row := range rows {
		wordAt(rows[row][:], p.Col).blend(bytesOf[uint8(rest)], ink)
		rest >>= SpriteSize
	}
}

func (g *Grid) stampPlain(p Point, s Sprite, c Color) {
	for row := range s.Height {
		for col := range s.Width {
			if s.has(row, col) {
				g.Set(p.Add(Point{row, col}), c)
			}
		}
	}
}

// Extract returns the pixels of colour c in b, which is at most [SpriteSize] high and wide.
func (g *Grid) Extract(b Box, c Color) Sprite {
	if !spriteFits(b.Corner()) {
		return extractPlain(b, func(p Point) bool { return g.At(p) == c })
	}
	ink := repeated(c)
	var set uint64
	rows := g[b.Top:b.Bottom()]
	for row := len(rows) - 1; row >= 0; row-- {
		equal := equalBytes(wordAt(rows[row][:], b.Left).load(), ink)
		set = set<<SpriteSize | uint64(equal)
	}
	return Sprite{b.Height, b.Width, set & firstColumns(b.Width)}
}

// Extract returns the pixels of the set in b, which is at most [SpriteSize] high and wide.
func (m *Mask) Extract(b Box) Sprite {
	if !spriteFits(b.Corner()) {
		return extractPlain(b, m.Has)
	}
	var set uint64
	rows := m[b.Top:b.Bottom()]
	for row := len(rows) - 1; row >= 0; row-- {
		line := uint8(rows[row] >> b.Left)
		set = set<<SpriteSize | uint64(line)
	}
	return Sprite{b.Height, b.Width, set & firstColumns(b.Width)}
}

func extractPlain(b Box, isSet func(Point) bool) Sprite {
	s := Sprite{Height: b.Height, Width: b.Width}
	for row := range b.Height {
		for col := range b.Width {
			if isSet(Point{b.Top + row, b.Left + col}) {
				s.Bits |= spriteBit(row, col)
			}
		}
	}
	return s
}
