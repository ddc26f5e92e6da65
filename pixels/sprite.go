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

// A window is the eight columns on screen, and the rows, that hold all that shows of a sprite.
type window struct{ top, bottom, col int }

func windowAt(p Point, height int) window {
	top := min(max(p.Row, 0), Size)
	return window{top, min(max(p.Row+height, top), Size), min(max(p.Col, 0), Size-8)}
}

// shifted moves the pixels of a sprite down and right, or up and left by negative amounts.
func shifted(set uint64, down, right int) uint64 {
	if set = set << uint(8*max(down, 0)) >> uint(8*max(-down, 0)); right < 0 {
		return set >> uint(-right) & (uint64(uint8(0xff)>>uint(-right)) * everyByte)
	}
	return set << uint(right) & (uint64(uint8(0xff)<<uint(right)) * everyByte)
}

// Stamp paints the set pixels of s, with its corner on p.
func (g *Grid) Stamp(p Point, s Sprite, c Color) { g.StampOver(p, s, c, s, c) }

// StampOver stamps under, and then s, which lies within it.
func (g *Grid) StampOver(p Point, s Sprite, c Color, under Sprite, underColor Color) {
	w, ground, ink := windowAt(p, under.Height), uint64(underColor)*everyByte, uint64(c^underColor)*everyByte
	top, all := s.Bits, under.Bits
	if down, right := p.Row-w.top, p.Col-w.col; down|right != 0 {
		top, all = shifted(top, down, right), shifted(all, down, right)
	}
	for row := w.top; row < w.bottom; row, top, all = row+1, top>>8, all>>8 {
		blend(g.eight(row, w.col), uint8(all), ground^ink&spread[uint8(top)])
	}
}

// Lift returns the pixels of colour c in b, which is at most [SpriteSize] high and wide.
func (g *Grid) Lift(b Box, c Color) Sprite {
	w, ink := windowAt(b.Corner(), b.Height), uint64(c)*everyByte
	var set uint64
	for row := w.bottom - 1; row >= w.top; row-- {
		set = set<<8 | uint64(zeroBytes(binary.LittleEndian.Uint64(g.eight(row, w.col)[:])^ink))
	}
	return w.sprite(b, set)
}

// Lift returns the pixels of the set in b, which is at most [SpriteSize] high and wide.
func (m *Mask) Lift(b Box) Sprite {
	w := windowAt(b.Corner(), b.Height)
	set, rows := uint64(0), m[w.top:w.bottom]
	for row := len(rows) - 1; row >= 0; row-- {
		set = set<<8 | rows[row]>>(w.col&63)&0xff
	}
	return w.sprite(b, set)
}

func (w window) sprite(b Box, set uint64) Sprite {
	if down, right := w.top-b.Top, w.col-b.Left; down|right != 0 {
		set = shifted(set, down, right)
	}
	return Sprite{b.Height, b.Width, set & (uint64(uint8(1<<(b.Width&15)-1)) * everyByte)}
}
