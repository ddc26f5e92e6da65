// Package pixels holds the plain data of an ARC-AGI-3 screen: grids, colours,
// palettes, masks and sprites. It knows no game and no file format.
//
// Positions count from the top left, row first. Whatever draws or samples
// clips at the grid's edge, so no position can cause a panic.
package pixels

import (
	"bytes"
	"encoding/binary"
	"unsafe"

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
	from := func(at int) *[Size]Color { return (*[Size]Color)(g.Bytes()[at:]) }
	matchRows(left[:1], from(1), from(0), Size)
	left[0] <<= 1
	matchRows(left[1:], from(Size), from(Size-1), Size)
	matchRows(above[1:], from(Size), from(0), Size)
	for row := range left {
		left[row], above[row] = ^left[row]|1, ^above[row]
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
	b = b.Intersect(Screen)
	ink, rows := uint64(c%Colors)*everyByte, g[b.Top:b.Bottom()]
	switch {
	case b.Width == Size:
		for row := range rows {
			rows[row] = solid[c%Colors]
		}
	case b.Width >= 8:
		for row := range rows {
			line := rows[row][b.Left:b.Right()]
			binary.LittleEndian.PutUint64(line[len(line)-8:], ink)
			for ; len(line) > 8; line = line[8:] {
				binary.LittleEndian.PutUint64(line, ink)
			}
		}
	default:
		col := min(b.Left, Size-8)
		set := uint8(Span(b.Left-col, b.Width))
		for row := range rows {
			blend((*[8]Color)(rows[row][col:]), set, ink)
		}
	}
}

// Paint paints the pixels of a mask.
func (g *Grid) Paint(m *Mask, c Color) {
	for row, set := range m {
		for col := 0; set != 0; col, set = col+8, set>>8 {
			blend(g.eight(row, col), uint8(set), uint64(c)*everyByte)
		}
	}
}

// AppendHex appends 64 lines of 64 lower-case hex digits.
func (g *Grid) AppendHex(dst []byte) []byte {
	for row := range g {
		dst = append(g.AppendHexRow(dst, row), '\n')
	}
	return dst
}

// AppendHexRow appends one of those lines, without its end.
func (g *Grid) AppendHexRow(dst []byte, row int) []byte {
	for col := 0; col < Size; col += 8 {
		dst = jsonio.HexDigits(dst, binary.BigEndian.Uint64(g[row][col:]))
	}
	return dst
}

// solid holds a whole row of each colour, to copy from and compare with.
var solid = func() (rows [Colors][Size]Color) {
	for c := range rows {
		copy(rows[c][:], bytes.Repeat([]Color{Color(c)}, Size))
	}
	return rows
}()
