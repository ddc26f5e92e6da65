package objects_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/pixels"
)

// An answer is what a game's own state says of a step.
type answer struct {
	Changed objects.Change
	Moves   []objects.Move
}

func overlaps(a, b pixels.Box) bool { return 3*a.Intersect(b).Area() >= a.Area()+b.Area() }

// wantTrue asks that each part of a move has pixels in its box that came from where
// it says, that these span the box, and that something there changed.
func wantTrue(t *testing.T, where string, s *objects.Scene, move objects.Move, before, now *pixels.Grid) {
	t.Helper()
	var span pixels.Box
	for _, o := range s.Objects {
		if !slices.Contains(move.Parts, o.ID) {
			continue
		}
		var own pixels.Mask
		for i := range move.Box.Area() {
			p := move.Box.Corner().Add(pixels.Point{Row: i / move.Box.Width, Col: i % move.Box.Width})
			if o.Has(p) && before.At(p.Sub(move.By)) == now.At(p) {
				own.Set(p.Around(0))
			}
		}
		span = span.Union(own.Bounds())
		if own.Count() == 0 {
			t.Fatalf("%s: no pixel of object %d made the move %+v", where, o.ID, move)
		}
	}
	if span != move.Box || move.By == (pixels.Point{}) || *before == *now {
		t.Fatalf("%s: the pixels that made the move %+v span %v", where, move, span)
	}
}

// wantScore holds the tracker to the share of moves that the manual promises, and counts the bar steps.
func wantScore(t *testing.T, answerFiles []string, recordingOf func(string) string) (bars, barsRight int) {
	t.Helper()
	var moves, found, wrong int
	for _, path := range answerFiles {
		var tracker objects.Tracker
		var before *pixels.Grid
		answers := testkit.Lines(t, path)
		for n, step := range testkit.Steps(t, recordingOf(path)) {
			var want answer
			testkit.Must(t, json.Unmarshal(answers[n], &want))
			got := tracker.Step(&step)
			where := fmt.Sprintf("%s, step %d", path, n)
			for _, move := range got.Moves {
				wantTrue(t, where, &got.Scene, move, before, step.Grid)
			}
			if step.Grid != nil {
				before = step.Grid
			}
			switch {
			case want.Changed == objects.BarOnly && len(got.Moves) == 0:
				bars++
				if got.Changed == objects.BarOnly {
					barsRight++
				}
			case want.Changed != "" && got.Changed != want.Changed:
				t.Errorf("%s: changed is %s, with %d moves; want %s", where, got.Changed, len(got.Moves), want.Changed)
			}
			for _, move := range want.Moves {
				moves++
				agrees := func(m objects.Move) bool { return overlaps(m.Box, move.Box) && m.By == move.By }
				if slices.ContainsFunc(got.Moves, agrees) {
					found++
				}
				disagrees := func(m objects.Move) bool { return overlaps(m.Box, move.Box) && m.By != move.By }
				if slices.ContainsFunc(got.Moves, disagrees) {
					wrong++
				}
			}
		}
	}
	t.Logf("%d of %d moves found, %d wrong; %d of %d bar steps", found, moves, wrong, barsRight, bars)
	if moves == 0 || 100*found < 97*moves || 100*wrong > 2*moves {
		t.Fail()
	}
	return bars, barsRight
}

func TestMotionInTheFixtures(t *testing.T) {
	files := []string{
		testkit.Path("fixtures/anygame/ls20.motion.jsonl.zst"),
		testkit.Path("fixtures/anygame/wa30.motion.jsonl.zst"),
	}
	// In two steps of ls20 a life is lost too, which its answers count as bar.
	bars, right := wantScore(t, files, strings.NewReplacer(".motion", "").Replace)
	if right < bars-2 {
		t.Fail()
	}
}

func TestMotionInTheCorpus(t *testing.T) {
	files := testkit.Corpus(t, "anygame/*.motion.*")
	bars, right := wantScore(t, files, strings.NewReplacer(".motion", ".recording").Replace)
	if 100*right < 99*bars {
		t.Fail()
	}
}

func TestMovesAreTrueAmongRandomBlots(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 13))
	var tracker objects.Tracker
	before := blots(r)
	tracker.Frame(before)
	for round := range 2000 {
		now := *before
		box := pixels.Box{Top: r.IntN(60), Left: r.IntN(60), Height: 1 + r.IntN(30), Width: 1 + r.IntN(30)}
		by := pixels.Point{Row: r.IntN(9) - 4, Col: r.IntN(9) - 4}
		for i := range box.Area() {
			p := box.Corner().Add(pixels.Point{Row: i / box.Width, Col: i % box.Width})
			now.Set(p.Add(by), before.At(p)%pixels.Colors)
		}
		if round%50 == 0 {
			now = *blots(r)
		}
		scene := tracker.Frame(&now)
		for _, move := range scene.Moves {
			wantTrue(t, fmt.Sprint("round ", round), scene, move, before, &now)
		}
		before = &now
	}
}

// board draws a two-colour piece, a key, and a thick bar away from the edge.
func board(col, spent int, key pixels.Sprite, keyColor pixels.Color) *pixels.Grid {
	g := new(pixels.Grid)
	g.Fill(pixels.Box{Top: 20, Left: col, Height: 2, Width: 4}, 12)
	g.Fill(pixels.Box{Top: 22, Left: col, Height: 2, Width: 4}, 9)
	g.Stamp(pixels.Point{Row: 5, Col: 40}, key, keyColor)
	g.Fill(pixels.Box{Top: 50, Left: 10, Height: 2, Width: 40}, 11)
	g.Fill(pixels.Box{Top: 50, Left: 10, Height: 2, Width: spent}, 3)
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
	// board   same hash: false stale: true  [20,12,4,4] of 2 parts by [0,4] turned, recoloured, vanished: 0 0 0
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

func TestInterleavedRunsMoveAsTheyDoAlone(t *testing.T) {
	summary := func(r *objects.Record) string {
		text := fmt.Sprint(r.Changed, r.Hash, r.Opening, len(r.Objects))
		for _, move := range r.Moves {
			text += fmt.Sprint(move.Box, move.By)
		}
		return text
	}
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
