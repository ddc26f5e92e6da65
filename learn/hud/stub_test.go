package hud_test

import (
	"slices"
	"testing"

	"arcparse/learn/hud"
	"arcparse/pixels"
)

// dot returns a board at full resolution with a piece of one pixel.
func dot(row, col int) *pixels.Grid { return with(room(0), box(row, col, 1, 1), 8) }

func TestAPixelAtTheSideIsNoBar(t *testing.T) {
	grown := func(length, row, col int) *pixels.Grid { return with(dot(row, col), box(63, 0, 1, length), 11) }
	for name, s := range map[string]story{
		"it jumps out of a corner": {frames{dot(63, 0), dot(50, 5), dot(63, 9), dot(63, 10)}, "abcd", 0},
		"it jumps into a corner":   {frames{dot(50, 5), dot(63, 0), dot(63, 1), dot(63, 2)}, "abcd", 0},
		"it is taken from a corner": {
			frames{dot(63, 0), room(0), dot(63, 9), dot(63, 10)}, "abcd", 0,
		},
		// At first, nothing tells these two from a bar that grows.
		"it appears in a corner and walks": {frames{room(0), dot(63, 0), dot(63, 1), dot(63, 2)}, "aabc", 1},
		"it appears in a corner and changes colour": {
			frames{room(0), dot(63, 0), with(room(0), box(63, 0, 1, 1), 14)}, "aab", 1,
		},
		"it walks where a bar has yet to grow": {
			frames{grown(0, 62, 30), grown(1, 62, 30), grown(2, 62, 30), grown(2, 63, 30), grown(2, 63, 31)},
			"aaabc", 0,
		},
	} {
		t.Run(name, s.check)
	}
}

func TestAStubMayGrowAlongEitherSide(t *testing.T) {
	w := hud.NewWatch(hud.Layout{})
	got := boards(w, frames{room(0), dot(0, 0), with(room(0), box(0, 0, 2, 1), 8), room(0)})
	if got != "aaaa" || !slices.Equal(w.Layout().Bars, []pixels.Box{box(0, 0, 64, 1)}) {
		t.Errorf("the boards are %s and the layout is %v", got, w.Layout())
	}
}

func TestAStubThatGrewAgainMayTakeAThirdColor(t *testing.T) {
	w := hud.NewWatch(hud.Layout{})
	stub := func(length int, c pixels.Color) *pixels.Grid { return with(room(0), box(63, 0, 1, length), c) }
	got := boards(w, frames{room(0), stub(1, 8), stub(2, 8), stub(3, 14)})
	if got != "aaaa" {
		t.Errorf("the boards are %s", got)
	}
}
