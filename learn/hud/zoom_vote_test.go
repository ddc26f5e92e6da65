package hud_test

import (
	"testing"

	"arcparse/pixels"
)

func TestACellUnderADisplayMayHaveANewColor(t *testing.T) {
	for name, c := range map[string]struct {
		camera   camera
		row, col int
		display  pixels.Box
	}{
		"under a pip":   {32, 1, 1, box(2, 3, 1, 1)},
		"under a block": {16, 0, 15, box(1, 60, 3, 3)},
		"under a bar":   {32, 31, 9, bottomRow},
	} {
		frame := func(color pixels.Color) *pixels.Grid {
			g := with(c.camera.board(0), c.camera.cell(c.row, c.col), color)
			return with(g, c.display, 11)
		}
		t.Run(name, story{frames{frame(8), frame(6), frame(8)}, "aba", 0}.check)
	}
}
