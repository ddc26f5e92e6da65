package hud_test

import (
	"slices"
	"testing"

	"arcparse/learn/hud"
	"arcparse/pixels"
)

func checkCounters(t *testing.T, w *hud.Watch, want ...pixels.Box) {
	t.Helper()
	got := w.Layout().Counters
	if !slices.Equal(got, want) {
		t.Errorf("the counters are %v, want %v", got, want)
	}
}

func TestCountersThatLieCloseCoverNoBoard(t *testing.T) {
	const c camera = 16
	line, mark := box(60, 1, 1, 16), box(62, 2, 1, 1)
	frame := with(c.board(0), c.cell(15, 3), playerColor)
	frame.Fill(line, 0)
	frame.Fill(mark, 8)
	w := hud.NewWatch(hud.Layout{})
	w.See(frame)
	checkCounters(t, w, line, mark)
}

func TestARowOfPipsIsOneCounter(t *testing.T) {
	frame := camera(8).board(0)
	for _, row := range []int{1, 3, 6} {
		frame.Fill(box(row, 0, 1, 1), 8)
	}
	w := hud.NewWatch(hud.Layout{})
	w.See(frame)
	checkCounters(t, w, box(1, 0, 6, 1))
}

func TestABarIsNoPartOfTheCounterBesideIt(t *testing.T) {
	block := box(60, 0, 3, 3)
	w := hud.NewWatch(hud.Layout{})
	for spent := range 2 {
		w.See(withBar(with(camera(8).board(0), block, 8), bottomRow, spent))
	}
	checkCounters(t, w, block)
}
