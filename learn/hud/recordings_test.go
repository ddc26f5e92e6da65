package hud_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/learn/hud"
	"arcparse/pixels"
)

func TestACrossIsNoBar(t *testing.T) {
	w := hud.NewWatch(hud.Layout{})
	for _, step := range testkit.Steps(t, testkit.Case("objects/re86-cross-is-no-bar.jsonl.gz")) {
		d := w.See(step.Grid)
		if len(d.Bars) != 1 || d.Bars[0].Box != bottomRow || len(d.Counters) > 0 || w.Epoch() > 0 {
			t.Fatalf("step %d: epoch %d, bars %v, counters %v", step.Step, w.Epoch(), d.Bars, d.Counters)
		}
	}
}

func TestTheLayoutOfARunServesTheNext(t *testing.T) {
	steps := testkit.Steps(t, testkit.Path("fixtures/anygame/ls20.jsonl.zst"))
	w := hud.NewWatch(hud.Layout{})
	for _, step := range steps[:10] {
		w.See(step.Grid)
	}
	layout := w.Layout()
	bar, lives := box(61, 13, 2, 42), box(61, 56, 2, 8)
	if !slices.Equal(layout.Bars, []pixels.Box{bar}) || !slices.Equal(layout.Counters, []pixels.Box{lives}) {
		t.Fatalf("the layout is %v", layout)
	}
	d := hud.NewWatch(layout).See(steps[0].Grid)
	if len(d.Bars) != 1 || len(d.Counters) != 1 || d.Mask.Count() != bar.Area()+lives.Area() {
		t.Errorf("the first frame has the bars %v and the counters %v", d.Bars, d.Counters)
	}
}

// trueDisplays returns where the corpus says that a recording has its displays.
func trueDisplays(t *testing.T, path string) (displays pixels.Mask) {
	var truth struct{ HUD []pixels.Box }
	lines := testkit.Lines(t, strings.Replace(path, ".recording.", ".truth.", 1))
	testkit.Must(t, json.Unmarshal(lines[0], &truth))
	for _, b := range truth.HUD {
		displays.Set(b)
	}
	return displays
}

// tf01 has a marker that slides on a track, and cv01 begins with an empty board.
func TestCorpusBoardsComeBackTheSame(t *testing.T) {
	for _, name := range []string{"tf01", "cv01"} {
		path := testkit.Corpus(t, "community/"+name+".recording.jsonl.gz")[0]
		displays := trueDisplays(t, path)
		w := hud.NewWatch(hud.Layout{})
		seen := map[pixels.Grid]pixels.Grid{}
		for _, step := range testkit.Steps(t, path) {
			w.See(step.Grid)
			key := *step.Grid
			key.Paint(&displays, 0)
			if old, ok := seen[key]; ok && (old != *w.Board() || w.Epoch() > 0) {
				t.Errorf("%s: the board of step %d was another before", name, step.Step)
			}
			seen[key] = *w.Board()
		}
	}
}

// A change anywhere but in the displays changes the board.
func TestCorpusChangesAreNeverMissed(t *testing.T) {
	for _, path := range slices.Concat(
		testkit.Corpus(t, "play/*.recording.jsonl.gz"), testkit.Corpus(t, "community/*.recording.jsonl.gz"),
	) {
		displays := trueDisplays(t, path)
		w := hud.NewWatch(hud.Layout{})
		var lastWant pixels.Grid
		for _, step := range testkit.Steps(t, path) {
			w.See(step.Grid)
			want := *step.Grid
			want.Paint(&displays, 0)
			if want != lastWant && !w.BoardChanged() {
				t.Errorf("%s: the change in step %d is missed", filepath.Base(path), step.Step)
			}
			lastWant = want
		}
	}
}
