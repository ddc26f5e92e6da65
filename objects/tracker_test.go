package objects_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/pixels"
)

// board draws a two-colour piece, a key, and a thick bar.
func board(col, spent int, key pixels.Sprite, keyColor pixels.Color) *pixels.Grid {
	g := new(pixels.Grid)
	g.Fill(pixels.Box{Top: 20, Left: col, Height: 2, Width: 4}, 12)
	g.Fill(pixels.Box{Top: 22, Left: col, Height: 2, Width: 4}, 9)
	g.Stamp(pixels.Point{Row: 31, Col: 40}, key, keyColor)
	g.Fill(pixels.Box{Top: 61, Left: 10, Height: 2, Width: 40}, 11)
	g.Fill(pixels.Box{Top: 61, Left: 10, Height: 2, Width: spent}, 3)
	return g
}

func ExampleTracker() {
	var tracker objects.Tracker
	key := sprite("#.. #.. ###")
	var last objects.Hash
	for _, frame := range []*pixels.Grid{
		board(8, 0, key, 8), board(12, 1, key, 8), board(12, 2, key, 8), board(12, 2, key, 8),
		board(12, 3, key.Turned(), 8), board(12, 4, key.Turned(), 14), board(12, 5, key, 0),
	} {
		s := tracker.Frame(frame)
		fmt.Printf("%-7s same hash: %-5t stale: %-5t", s.Changed, s.Hash == last, s.NewEpoch)
		for _, move := range s.Moves {
			fmt.Printf(" %v of %d parts by %v", move.Box, len(move.Parts), move.By)
		}
		fmt.Println(" turned, recoloured, vanished:", len(s.Turned), len(s.Recolored), len(s.Vanished))
		last = s.Hash
	}
	// Output:
	// board   same hash: false stale: false turned, recoloured, vanished: 0 0 0
	// board   same hash: false stale: false [20,12,4,4] of 2 parts by [0,4] turned, recoloured, vanished: 0 0 0
	// bar     same hash: true  stale: false turned, recoloured, vanished: 0 0 0
	// nothing same hash: true  stale: false turned, recoloured, vanished: 0 0 0
	// board   same hash: false stale: false turned, recoloured, vanished: 1 0 0
	// board   same hash: false stale: false turned, recoloured, vanished: 0 1 0
	// board   same hash: false stale: false turned, recoloured, vanished: 0 0 1
}

func TestIdsStayAndTheLatticeIsFound(t *testing.T) {
	var tracker objects.Tracker
	pawn := map[int]bool{}
	for _, step := range testkit.Steps(t, testkit.Fixture("g50t-win"))[:4] {
		s := tracker.Step(&step)
		for _, move := range s.Moves {
			pawn[move.Parts[0]] = true
		}
		if step.Step > 0 && (s.Lattice == nil || s.Lattice.Pitch != 6 || len(pawn) != 1) {
			t.Errorf("step %d: the lattice is %v, and the pawn has had the ids %v", step.Step, s.Lattice, pawn)
		}
	}
}

func TestAGateOrADividerIsNoBar(t *testing.T) {
	for name, draw := range map[string]func(g *pixels.Grid, n int){
		"gate": func(g *pixels.Grid, n int) {
			g.Fill(pixels.Box{Top: 30, Left: 10, Height: 2, Width: 30 - 4*n}, 8)
		},
		"divider": func(g *pixels.Grid, n int) {
			g.Fill(pixels.Box{Top: 30, Height: 1, Width: 64}, pixels.Color(8+n))
		},
	} {
		var tracker objects.Tracker
		for n := range 4 {
			var g pixels.Grid
			draw(&g, n)
			if tracker.Frame(&g).Changed != objects.Board {
				t.Errorf("%s: step %d is no change of the board", name, n)
			}
		}
	}
}

func TestInterleavedRunsAreToldAsTheyAreAlone(t *testing.T) {
	summary := func(r *objects.Record) string { return string(r.AppendText(r.AppendJSON(nil))) }
	var runs [][]arc.Step
	want := map[[2]int]string{}
	for run, name := range []string{"ls20", "wa30", "ls20"} {
		var alone objects.Tracker
		steps := testkit.Steps(t, testkit.Path("fixtures/anygame/"+name+".jsonl.zst"))[:100]
		for n := range steps {
			steps[n].Run, steps[n].Source = run, "log"
			want[[2]int{run, n}] = summary(alone.Step(&steps[n]))
		}
		runs = append(runs, steps)
	}
	var tracker objects.Tracker
	for _, step := range testkit.Interleave(rand.New(rand.NewPCG(2, 2)), runs...) {
		if got := summary(tracker.Step(&step)); got != want[[2]int{step.Run, step.Step}] {
			t.Fatalf("run %d, step %d: got %s, want %s", step.Run, step.Step, got, want[[2]int{step.Run, step.Step}])
		}
	}
}

func caseRecords(t *testing.T, name string, visit func(*objects.Record)) {
	t.Helper()
	var tracker objects.Tracker
	for _, step := range testkit.Steps(t, testkit.Case("objects/"+name+".jsonl.gz")) {
		visit(tracker.Step(&step))
	}
}

func TestAPieceMovesAndTurnsAndTheFloorStays(t *testing.T) {
	var got []string
	ids := map[int]bool{}
	caseRecords(t, "tu93-right-then-left", func(r *objects.Record) {
		for _, move := range r.Moves {
			got = append(got, fmt.Sprint(move.By))
			ids[move.Thing] = true
		}
		for _, turn := range r.Turned {
			got = append(got, string(turn.How))
			ids[turn.Thing] = true
		}
	})
	if !slices.Equal(got, []string{"[0,6]", "[0,-6]", "half turn"}) || len(ids) != 1 {
		t.Errorf("got %q, of the pieces %v", got, ids)
	}
}

func TestACrossIsNoBar(t *testing.T) {
	caseRecords(t, "re86-cross-is-no-bar", func(r *objects.Record) {
		if len(r.Bars) != 1 || r.Bars[0].Box.Top != pixels.Size-1 || r.Epoch != 0 || r.NewEpoch {
			t.Errorf("step %d has the bars %v, in epoch %d", r.Step, r.Bars, r.Epoch)
		}
	})
}

func TestOneOddFrameCostsNoEpoch(t *testing.T) {
	steps := testkit.Steps(t, testkit.Path("fixtures/anygame/ls20.jsonl.zst"))[:10]
	oddFrames := map[string]*pixels.Grid{"blank": new(pixels.Grid), "noise": noise(rand.New(rand.NewPCG(3, 3)))}
	for name, odd := range oddFrames {
		var tracker objects.Tracker
		var want objects.Scene
		for _, step := range steps {
			want = *tracker.Frame(step.Grid)
		}
		stale := tracker.Frame(odd).NewEpoch
		got := tracker.Frame(steps[len(steps)-1].Grid)
		if stale || got.NewEpoch || got.Epoch != want.Epoch || got.Hash != want.Hash {
			t.Errorf("after %s, the hash is %x in epoch %d; want %x in %d", name, got.Hash, got.Epoch, want.Hash, want.Epoch)
		}
	}
}

func TestScrollingIsToldOnce(t *testing.T) {
	view := func(left int) *pixels.Grid {
		r := rand.New(rand.NewPCG(6, 6))
		g := new(pixels.Grid)
		for range 40 {
			wall := pixels.Box{Top: 4 * r.IntN(16), Left: 4*r.IntN(24) - left, Height: 4 + 4*r.IntN(3), Width: 4 + 4*r.IntN(3)}
			g.Fill(wall, 3)
		}
		g.Fill(pixels.Box{Top: 28, Left: 28, Height: 4, Width: 4}, 9)
		return g
	}
	var tracker objects.Tracker
	tracker.Step(&arc.Step{Grid: view(0)})
	for left := 4; left <= 16; left += 4 {
		r := tracker.Step(&arc.Step{Grid: view(left)})
		if r.Scrolled == nil || *r.Scrolled != (pixels.Point{Col: 4}) || len(r.Repainted) > 0 {
			t.Errorf("at %d: %s", left, r.AppendText(nil))
		}
	}
}

func TestWhatOpens(t *testing.T) {
	const R, A = arc.Reset, arc.Action1
	for name, c := range map[string]struct {
		headers []arc.Header
		want    bool
	}{
		"a reset":                  {[]arc.Header{{Action: R}, {Action: A}, {Action: R}}, true},
		"a second reset":           {[]arc.Header{{Action: A}, {Action: R}, {Action: R}}, true},
		"nothing but resets":       {[]arc.Header{{Action: R}, {Action: R}, {Action: R}}, false},
		"a full reset among those": {[]arc.Header{{Action: R}, {Action: R, FullReset: true}}, true},
		"a level":                  {[]arc.Header{{Action: R}, {Action: A, Levels: 1}}, true},
		"a win":                    {[]arc.Header{{Action: R}, {Action: A, Levels: 1, State: arc.Win}}, false},
	} {
		var tracker objects.Tracker
		var r *objects.Record
		for n, header := range c.headers {
			r = tracker.Step(&arc.Step{Header: header, Grid: board(8+4*n, 0, sprite("#"), 8)})
		}
		if r.Opening != c.want || (len(r.Moves) == 0) != c.want {
			t.Errorf("%s: opening is %t, with %d moves", name, r.Opening, len(r.Moves))
		}
	}
}
