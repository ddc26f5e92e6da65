// Package pixels holds the plain data of an ARC-AGI-3 screen: grids, colours,
// palettes, masks, sprites and bars. It knows no game and no file format.
//
// Positions count from the top left, row first. Whatever draws or samples
// clips at the grid's edge, so no position can cause a panic.
package pixels

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"arcparse/internal/bitrow"
	"arcparse/internal/jsonio"
)

const (
	// Size is the height and the width of every grid, in pixels.
	Size = 64
	// Colors is the number of colours.
	Colors = 16
)

// A Color is an index into a [Palette], below [Colors].
type Color = uint8

// A Grid is one frame, indexed [row][column].
type Grid [Size][Size]Color

// Bytes returns the pixels row after row. They are g's own memory, not a copy.
func (g *Grid) Bytes() *[Size * Size]Color {
	return (*[Size * Size]Color)(unsafe.Pointer(g))
}

// Mask returns the pixels that have colour c.
func (g *Grid) Mask(c Color) (m Mask) {
	matchRows(m[:], &g[0], &solid[c%Colors], 0)
	return m
}

// RowMask returns the pixels of one row that have colour c, column 0 in bit 0.
func (g *Grid) RowMask(row int, c Color) uint64 {
	var m [1]uint64
	matchRows(m[:], &g[row], &solid[c%Colors], 0)
	return m[0]
}

// Diff returns the pixels in which g and other differ.
func (g *Grid) Diff(other *Grid) (m Mask) {
	matchRows(m[:], &g[0], &other[0], Size)
	for row := range m {
		m[row] = ^m[row]
	}
	return m
}

// Edges returns the pixels that differ from the one on their left, and those
// that differ from the one above. The screen's own edge counts as differing.
func (g *Grid) Edges() (left, above Mask) {
	// from returns a row's worth of pixels that may begin anywhere, so that the
	// grid can be compared with itself one pixel or one row further on.
	from := func(at int) *[Size]Color { return (*[Size]Color)(g.Bytes()[at:]) }
	// No pixel comes before row 0, so it is compared with what follows, and shifted.
	matchRows(left[:1], from(1), from(0), Size)
	left[0] <<= 1
	matchRows(left[1:], from(Size), from(Size-1), Size)
	matchRows(above[1:], from(Size), from(0), Size)
	for row := range left {
		left[row] = ^left[row] | 1 // column 0 was compared with the end of the row above
		above[row] = ^above[row]
	}
	return left, above
}

// At returns the colour of a pixel, or [Colors] if it is off screen.
func (g *Grid) At(p Point) Color {
	if uint(p.Row) >= Size || uint(p.Col) >= Size {
		return Colors
	}
	return g[p.Row][p.Col]
}

// Set paints a pixel.
func (g *Grid) Set(p Point, c Color) {
	if uint(p.Row) < Size && uint(p.Col) < Size {
		g[p.Row][p.Col] = c
	}
}

// Fill paints a box.
func (g *Grid) Fill(b Box, c Color) {
	if !b.onScreen() { // most are, and the test is quicker than clipping
		b = b.Intersect(Screen)
	}
	c %= Colors
	rows := g[b.Top:b.Bottom()]
	switch {
	case b.Width == Size:
		line := solid[c]
		for row := range rows {
			rows[row] = line
		}
	case b.Width >= wordSize:
		// The last word may overlap the one before, which saves a loop over the odd pixels.
		last := b.Right() - wordSize
		for col := b.Left; col < last; col += wordSize {
			fillWords(rows, col, c)
		}
		fillWords(rows, last, c)
	default:
		// Near the right edge the word has to begin before the box does.
		col := wordColumn(b.Left)
		inBox := bytesOf[uint8(bitrow.Span(b.Left-col, b.Width))]
		ink := repeated(c)
		for row := range rows {
			wordAt(rows[row][:], col).blend(inBox, ink)
		}
	}
}

// fillWords paints eight columns of some rows.
func fillWords(rows [][Size]Color, col int, c Color) {
	col = wordColumn(col)
	ink := repeated(c)
	for row := range rows {
		wordAt(rows[row][:], col).store(ink)
	}
}

// Paint paints the pixels of a mask.
func (g *Grid) Paint(m *Mask, c Color) {
	ink := repeated(c)
	for row, set := range m {
		for col := 0; set != 0; col += wordSize {
			wordAt(g[row][:], col).blend(bytesOf[uint8(set)], ink)
			set >>= wordSize
		}
	}
}

// PaintFrom gives the pixels of a mask the colours that they have in another grid.
func (g *Grid) PaintFrom(m *Mask, other *Grid) {
	for row, set := range m {
		for ; set != 0; set &= set - 1 {
			col := bits.TrailingZeros64(set)
			g[row][col] = other[row][col]
		}
	}
}

// AppendHex appends 64 lines of 64 lower-case hex digits.
func (g *Grid) AppendHex(dst []byte) []byte {
	for row := range g {
		dst = g.AppendHexRow(dst, row)
		dst = append(dst, '\n')
	}
	return dst
}

// AppendHexRow appends one of those lines, without its end.
func (g *Grid) AppendHexRow(dst []byte, row int) []byte {
	for col := 0; col < Size; col += wordSize {
		dst = jsonio.HexDigits(dst, binary.BigEndian.Uint64(g[row][col:]))
	}
	return dst
}

// solid holds a whole row of each colour, to copy from and compare with.
var solid = func() (rows [Colors][Size]Color) {
	for c := range rows {
		for col := range Size {
			rows[c][col] = Color(c)
		}
	}
	return rows
}()

// AppendJSON appends the grid as a list of strings, each a row of hex digits.
func (g *Grid) AppendJSON(dst []byte) []byte {
	dst = append(dst, '[')
	for row := range Size {
		if row > 0 {
			dst = append(dst, ',')
		}
		dst = append(g.AppendHexRow(append(dst, '"'), row), '"')
	}
	return append(dst, ']')
}
