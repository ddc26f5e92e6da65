package hud_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcparse/learn/hud"
	"arcparse/pixels"
)

func box(top, left, height, width int) pixels.Box {
	return pixels.Box{Top: top, Left: left, Height: height, Width: width}
}

var bottomRow = box(63, 0, 1, 64)

// room returns a board at full resolution, with a piece some steps along.
func room(steps int) *pixels.Grid {
	var g pixels.Grid
	g.Fill(pixels.Screen, 4)
	g.Fill(box(10, 10, 35, 41), 3)
	g.Fill(box(20, 12+3*steps, 3, 3), 9)
	g.Fill(box(21, 13+3*steps, 1, 1), 0)
	return &g
}

// withBar paints a level bar, with some pixels spent from its right end.
func withBar(g *pixels.Grid, bar pixels.Box, spent int) *pixels.Grid {
	g.Fill(bar, 11)
	g.Fill(box(bar.Top, bar.Right()-spent, bar.Height, spent), 2)
	return g
}

// zoomed returns a board of ten cells to a side, with a margin, a wall, and a piece in its last row.
func zoomed(col int) *pixels.Grid {
	var g pixels.Grid
	g.Fill(pixels.Screen, 4)
	g.Fill(box(2, 2, 60, 60), 5)
	g.Fill(box(20, 20, 18, 6), 3)
	g.Fill(box(56, 2+6*col, 6, 6), 9)
	return &g
}

func with(g *pixels.Grid, b pixels.Box, c pixels.Color) *pixels.Grid {
	g.Fill(b, c)
	return g
}

func noise(r *rand.Rand) *pixels.Grid {
	var g pixels.Grid
	for i := range g.Bytes() {
		g.Bytes()[i] = pixels.Color(r.IntN(pixels.Colors))
	}
	return &g
}

// boards returns a letter for the board of each frame: the same for the same board in the same epoch.
// It is '!' where BoardChanged is at odds with that.
func boards(w *hud.Watch, frames []*pixels.Grid) (letters string) {
	type key struct {
		board pixels.Grid
		epoch int
	}
	var seen []key
	for _, frame := range frames {
		w.See(frame)
		now := key{*w.Board(), w.Epoch()}
		if !slices.Contains(seen, now) {
			seen = append(seen, now)
		}
		letter := string(rune('a' + slices.Index(seen, now)))
		if w.BoardChanged() == strings.HasSuffix(letters, letter) {
			letter = "!"
		}
		letters += letter
	}
	return letters
}

// disguised returns a frame with rows for columns, and other colours.
func disguised(g *pixels.Grid) *pixels.Grid {
	var other pixels.Grid
	for row := range g {
		for col, c := range g[row] {
			other[col][row] = (5*c + 3) % pixels.Colors
		}
	}
	return &other
}

type frames = []*pixels.Grid

// A story is some frames, the letters of their boards, and the epoch at their end.
type story struct {
	frames frames
	want   string
	epoch  int
}

// check plays the story as it is, and disguised.
func (s story) check(t *testing.T) {
	var others frames
	for _, frame := range s.frames {
		others = append(others, disguised(frame))
	}
	for _, run := range []frames{s.frames, others} {
		w := hud.NewWatch(hud.Layout{})
		got := boards(w, run)
		if got != s.want || w.Epoch() != s.epoch {
			t.Errorf("boards %s in epoch %d, want %s in epoch %d", got, w.Epoch(), s.want, s.epoch)
		}
	}
}

func TestBoardsDifferJustWhenMoreThanADisplayDoes(t *testing.T) {
	lives := func(spent, lost int) *pixels.Grid {
		g := withBar(room(0), box(61, 10, 2, 40), spent)
		for i := range 3 - lost {
			g.Fill(box(61, 52+3*i, 2, 2), 8)
		}
		return g
	}
	barred := func(steps, spent int) *pixels.Grid { return withBar(room(steps), bottomRow, spent) }
	inside := box(50, 10, 1, 40)
	line := func(b pixels.Box, c pixels.Color) *pixels.Grid { return with(room(0), b, c) }
	for name, c := range map[string]story{
		"a bar":      {frames{barred(0, 0), barred(0, 1), barred(1, 2), barred(0, 3), barred(0, 0)}, "aabaa", 0},
		"lives":      {frames{lives(0, 0), lives(5, 0), lives(0, 1), lives(0, 2)}, "aaaa", 0},
		"bar inside": {frames{withBar(room(0), inside, 0), withBar(room(0), inside, 1)}, "aa", 0},
		"a bar that grows from nothing": {
			frames{room(0), line(box(63, 0, 1, 1), 8), line(box(63, 0, 1, 2), 8), room(0)}, "aaaa", 0,
		},
		"a flash and noise": {
			frames{barred(0, 0), new(pixels.Grid), barred(0, 1), noise(rand.New(rand.NewPCG(1, 1))), barred(0, 2)},
			"abaca", 0,
		},
		"a gate":    {frames{line(box(50, 10, 2, 30), 8), line(box(50, 10, 2, 26), 8)}, "ab", 0},
		"a divider": {frames{line(box(50, 0, 1, 64), 8), line(box(50, 0, 1, 64), 9)}, "ab", 1},
		"a rod that slides": {
			frames{line(box(61, 10, 1, 20), 8), line(box(61, 11, 1, 20), 8), line(box(61, 12, 1, 20), 8)}, "abc", 0,
		},
		"a dot on a line": {frames{with(line(inside, 8), box(50, 30, 1, 1), 0), line(inside, 8)}, "ab", 0},
		"marks that come late on a zoomed board": {
			frames{
				zoomed(0), with(zoomed(0), box(61, 1, 2, 9), 8), with(zoomed(1), box(61, 1, 2, 9), 8),
				with(zoomed(1), box(0, 5, 1, 1), 14), zoomed(0),
			},
			"aabba", 0,
		},
		"a small piece in the rim of a zoomed board": {
			frames{with(zoomed(0), box(3, 30, 2, 2), 8), with(zoomed(0), box(3, 31, 2, 2), 8)}, "ab", 1,
		},
		"a key beside art that happens to be even": {
			frames{
				with(with(new(pixels.Grid), box(20, 8, 2, 4), 9), box(5, 40, 3, 1), 8),
				with(with(new(pixels.Grid), box(20, 8, 2, 4), 9), box(5, 40, 3, 1), 14),
			},
			"ab", 0,
		},
		"a mark in the middle of a zoomed board": {
			frames{zoomed(0), with(zoomed(0), box(30, 40, 1, 1), 8), zoomed(0)}, "aba", 0,
		},
	} {
		t.Run(name, c.check)
	}
}

func TestAPinnedLayoutIsAllThereIs(t *testing.T) {
	frames := frames{withBar(room(0), bottomRow, 0), withBar(room(0), bottomRow, 1), withBar(room(1), bottomRow, 1)}
	none := hud.NewWatch(hud.Layout{Pinned: true})
	got := boards(none, frames)
	if got != "abc" || none.Glance(frames[0]).Mask.Count() > 0 {
		t.Errorf("with no bars pinned, the boards are %s and the layout is %v", got, none.Layout())
	}
	layout := hud.Layout{Bars: []pixels.Box{box(60, -5, 9, 99)}, Counters: []pixels.Box{box(20, 10, 3, 20)}}
	layout.Pinned = true
	w := hud.NewWatch(layout)
	got = boards(w, frames)
	if got != "aaa" || !slices.Equal(w.Layout().Bars, []pixels.Box{box(60, 0, 4, 64)}) {
		t.Errorf("the boards are %s and the layout is %v", got, w.Layout())
	}
}

func TestAGuessedLayoutGivesWayToTheFrames(t *testing.T) {
	w := hud.NewWatch(hud.Layout{Bars: []pixels.Box{box(21, 0, 1, 64)}, Counters: []pixels.Box{box(20, 10, 3, 5)}})
	boards(w, []*pixels.Grid{withBar(room(0), bottomRow, 0), withBar(room(1), bottomRow, 1)})
	d := w.See(withBar(room(2), bottomRow, 2))
	if len(d.Bars) != 1 || d.Bars[0].Box != bottomRow || len(d.Counters) > 0 {
		t.Errorf("the bars are %v and the counters %v", d.Bars, d.Counters)
	}
}

// scribble changes a frame by a few boxes, most of them thin and near a side.
func scribble(g *pixels.Grid, r *rand.Rand) {
	for range r.IntN(3) {
		b := box(r.IntN(12)-2, r.IntN(80)-16, 1+r.IntN(3), 1<<r.IntN(8))
		if r.IntN(2) == 0 {
			b = box(b.Left, 62-b.Top, b.Width, b.Height)
		}
		g.Fill(b, pixels.Color(r.IntN(4)))
	}
}

func TestADisplayDrawsBackItsMaskAndAGlanceChangesNothing(t *testing.T) {
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 0))
		frame := []*pixels.Grid{room(0), zoomed(3)}[seed%2]
		w, twin := hud.NewWatch(hud.Layout{}), hud.NewWatch(hud.Layout{})
		for step := range 30 {
			scribble(frame, r)
			d := w.See(frame)
			drawn := *frame
			drawn.Paint(&d.Mask, 15)
			for _, bar := range d.Bars {
				drawn.Draw(bar.Box.Corner(), bar.Picture)
			}
			for _, counter := range d.Counters {
				drawn.Draw(counter.Box.Corner(), counter.Picture)
			}
			if drawn != *frame || w.See(frame) != d || w.Glance(frame) != d {
				t.Fatalf("seed %d, step %d: the display does not draw back, or is not kept", seed, step)
			}
			fork := *twin
			fork.See(withBar(room(1), bottomRow, step))
			twin.Glance(withBar(room(1), bottomRow, step))
			if twin.See(frame).Mask != d.Mask || *twin.Board() != *w.Board() {
				t.Fatalf("seed %d, step %d: a glance or a copy changed the watch", seed, step)
			}
		}
	}
}

func ExampleWatch() {
	w := hud.NewWatch(hud.Layout{})
	w.See(withBar(room(0), bottomRow, 0))
	first := *w.Board()
	bar := w.See(withBar(room(0), bottomRow, 8)).Bars[0]
	fmt.Println(bar.Box, bar.Fill, bar.Ticked, *w.Board() == first)
	// Output: [63,0,1,64] 0.875 true true
}
