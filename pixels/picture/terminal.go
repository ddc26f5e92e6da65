package picture

import (
	"fmt"

	"arcparse/pixels"
)

// A Terminal draws grids with 24-bit colour escapes, two cells to a character. That
// is a half block, whose foreground is the upper cell and whose background the lower.
type Terminal struct {
	upper, lower [pixels.Colors + 1]string // the escapes for each colour, and for cornerColor
}

// cornerColor marks the corners of a box. It is the one after a palette's own.
const cornerColor = pixels.Colors

const (
	setForeground  = "\x1b[38;2;%d;%d;%dm"
	setBackground  = "\x1b[48;2;%d;%d;%dm"
	resetColors    = "\x1b[0m"
	upperHalfBlock = "▀"
)

// NewTerminal returns a Terminal that draws in the given colours.
func NewTerminal(colors pixels.Palette) *Terminal {
	t := &Terminal{}
	for i, c := range append(colors[:], outlineColor) {
		t.upper[i] = fmt.Sprintf(setForeground, c.R, c.G, c.B)
		t.lower[i] = fmt.Sprintf(setBackground, c.R, c.G, c.B)
	}
	return t
}

// Append appends the lines that show grid, with the corners of some boxes marked.
func (t *Terminal) Append(dst []byte, grid *pixels.Grid, boxes []pixels.Box) []byte {
	marked := *grid
	for _, b := range boxes {
		// In a thinner box the marks would run together, and hide what it holds.
		if b.In(pixels.Screen) && min(b.Height, b.Width) > 2 {
			for _, row := range [...]int{b.Top, b.Bottom() - 1} {
				marked[row][b.Left] = cornerColor
				marked[row][b.Right()-1] = cornerColor
			}
		}
	}
	for row := 0; row < pixels.Size; row += 2 {
		upper, lower := &marked[row], &marked[row+1]
		for col := range pixels.Size {
			// A colour holds until it is set again.
			if col == 0 || upper[col] != upper[col-1] {
				dst = append(dst, t.upper[upper[col]]...)
			}
			if col == 0 || lower[col] != lower[col-1] {
				dst = append(dst, t.lower[lower[col]]...)
			}
			dst = append(dst, upperHalfBlock...)
		}
		dst = append(dst, resetColors+"\n"...)
	}
	return dst
}
