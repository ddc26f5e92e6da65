package picture

import (
	"fmt"

	"arcparse/pixels"
)

// A Terminal draws grids with 24-bit colour escapes, two pixels to a character.
type Terminal struct{ upper, lower [pixels.Colors + 1]string }

// NewTerminal returns a Terminal that draws in the given colours.
func NewTerminal(colors pixels.Palette) *Terminal {
	t := &Terminal{}
	for i, c := range append(colors[:], outlineColor) {
		t.upper[i] = fmt.Sprintf("\x1b[38;2;%d;%d;%dm", c.R, c.G, c.B)
		t.lower[i] = fmt.Sprintf("\x1b[48;2;%d;%d;%dm", c.R, c.G, c.B)
	}
	return t
}

// Append appends the lines that show grid, with the corners of some boxes marked.
func (t *Terminal) Append(dst []byte, grid *pixels.Grid, boxes []pixels.Box) []byte {
	marked := *grid
	for _, b := range boxes {
		if b.In(pixels.Screen) && min(b.Height, b.Width) > 2 {
			for _, row := range [...]int{b.Top, b.Bottom() - 1} {
				marked[row][b.Left], marked[row][b.Right()-1] = pixels.Colors, pixels.Colors
			}
		}
	}
	for row := 0; row < pixels.Size; row += 2 {
		upper, lower := &marked[row], &marked[row+1]
		for col := range pixels.Size {
			if col == 0 || upper[col] != upper[col-1] {
				dst = append(dst, t.upper[upper[col]]...)
			}
			if col == 0 || lower[col] != lower[col-1] {
				dst = append(dst, t.lower[lower[col]]...)
			}
			dst = append(dst, "▀"...)
		}
		dst = append(dst, "\x1b[0m\n"...)
	}
	return dst
}
