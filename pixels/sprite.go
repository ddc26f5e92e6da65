package pixels

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"
)

// SpriteSize is the greatest height and width of a sprite.
const SpriteSize = 8

// A Sprite is a small one-colour shape. As text it is rows of '#' and '.',
// parted by white space.
type Sprite struct {
	Height, Width int
	Bits          uint64 // a byte for each row, column 0 in its lowest bit
}

// Block returns a sprite in which every pixel is set.
func Block(height, width int) Sprite {
	return Sprite{height, width, Span(0, width) * everyByte & Span(0, 8*height)}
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
				s.Bits |= 1 << (8*row + col)
			}
		}
	}
	return nil
}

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
	for set := s.Bits; set != 0; set &= set - 1 {
		at := bits.TrailingZeros64(set)
		turned.Bits |= 1 << (at%8*8 + s.Height - 1 - at/8)
	}
	return turned
}

// Centered returns the corner at which s has its middle on p.
func (s Sprite) Centered(p Point) Point { return Point{p.Row - s.Height/2, p.Col - s.Width/2} }

// At returns the box that s covers with its corner on p.
func (s Sprite) At(p Point) Box { return Box{p.Row, p.Col, s.Height, s.Width} }

// window returns the rows of a sprite at p that are on screen, and the first of
// eight columns on screen that hold all that shows of it.
func window(p Point, height int) (first, end, col int) {
	return max(0, -p.Row), min(height, Size-p.Row), min(max(p.Col, 0), Size-8)
}

// shifted moves a sprite's row right by n columns, or left if n is negative.
func shifted(set uint8, n int) uint8 {
	if n < 0 {
		return set >> uint(-n)
	}
	return set << uint(n)
}

// Stamp paints the set pixels of s, with its corner on p.
func (g *Grid) Stamp(p Point, s Sprite, c Color) {
	first, end, col := window(p, s.Height)
	for row := first; row < end; row++ {
		blend(g[p.Row+row][col:], shifted(uint8(s.Bits>>(8*row&63)), p.Col-col), c)
	}
}

// Lift returns the pixels of colour c in b, which is at most [SpriteSize] high and wide.
func (g *Grid) Lift(b Box, c Color) Sprite {
	first, end, col := window(b.Corner(), b.Height)
	var set uint64
	for row := first; row < end; row++ {
		same := zeroBytes(binary.LittleEndian.Uint64(g[b.Top+row][col:]) ^ uint64(c)*everyByte)
		set |= uint64(shifted(same, col-b.Left)) << (8 * row & 63)
	}
	return Sprite{b.Height, b.Width, set & Block(b.Height, b.Width).Bits}
}

// Lift returns the pixels of the set in b, which is at most [SpriteSize] high and wide.
func (m *Mask) Lift(b Box) Sprite {
	first, end, col := window(b.Corner(), b.Height)
	var set uint64
	for row := first; row < end; row++ {
		set |= uint64(shifted(uint8(m[b.Top+row]>>col), col-b.Left)) << (8 * row & 63)
	}
	return Sprite{b.Height, b.Width, set & Block(b.Height, b.Width).Bits}
}
