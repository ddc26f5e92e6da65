package hud_test

import (
	"testing"

	"arcparse/learn/hud"
	"arcparse/pixels"
)

func TestASwitchNearTheSideIsBoard(t *testing.T) {
	for name, place := range map[string]pixels.Box{
		"a block at the side":       box(61, 30, 2, 2),
		"a block short of a corner": box(57, 1, 3, 3),
		"a pixel off the side":      box(5, 30, 1, 1),
	} {
		// A counter runs down all along, and stays a display.
		frame := func(state int, color pixels.Color) *pixels.Grid {
			return with(with(camera(8).board(0), box(0, 1, 1, 9-state), 11), place, color)
		}
		t.Run(name, story{frames{frame(0, 8), frame(1, 6), frame(2, 6), frame(3, 8)}, "abba", 0}.check)
		d := hud.NewWatch(hud.Layout{}).See(frame(0, 8))
		if d.Mask.CountIn(place) > 0 {
			t.Errorf("%s is among the counters %v", name, d.Counters)
		}
	}
}

func TestABlockThatSlidesAlongTheSideIsNoMarker(t *testing.T) {
	frame := func(steps, col int) *pixels.Grid { return with(camera(8).board(steps), box(61, col, 2, 2), 8) }
	story{frames{frame(0, 26), frame(1, 26), frame(1, 28), frame(1, 30)}, "abcd", 1}.check(t)
}

func TestARowOfBlocksIsADisplay(t *testing.T) {
	lives := func(n int) *pixels.Grid {
		g := camera(8).board(0)
		for i := range n {
			g.Fill(box(61, 30+3*i, 2, 2), 8)
		}
		return g
	}
	story{frames{lives(3), lives(2), lives(1), lives(0)}, "aaaa", 0}.check(t)
}

func TestAGuessedCounterMayLookLikeASwitch(t *testing.T) {
	place := box(61, 30, 2, 2)
	w := hud.NewWatch(hud.Layout{Counters: []pixels.Box{place}})
	got := boards(w, frames{with(camera(8).board(0), place, 8), with(camera(8).board(0), place, 6)})
	if got != "aa" {
		t.Errorf("the boards are %s", got)
	}
}

func TestASparseBoardKeepsItsCellsNearTheSide(t *testing.T) {
	const c camera = 32
	// The wall fits cells of 6 pixels, with a margin of 2.
	sparse := func(row, col int, color pixels.Color) *pixels.Grid {
		return with(with(c.empty(), box(26, 26, 6, 6), 3), c.cell(row, col), color)
	}
	t.Run("a switch", story{frames{sparse(1, 9, 8), sparse(1, 9, 6), sparse(1, 9, 8)}, "aba", 0}.check)
	t.Run("a player that leaves a corner along what seemed the margin", story{
		frames{sparse(0, 0, playerColor), sparse(0, 1, playerColor), sparse(0, 2, playerColor)}, "abc", 1,
	}.check)
}
