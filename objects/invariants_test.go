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

func allEvents(s *objects.Scene) []objects.Event {
	return slices.Concat(s.Appeared, s.Vanished, s.Turned, s.Recolored, s.Reshaped, s.Hidden, s.Uncovered, s.Repainted)
}

// untold returns the changed pixels that lie in no bar, counter or event.
func untold(s *objects.Scene, before, now *pixels.Grid) pixels.Mask {
	m := now.Diff(before)
	told := func(box pixels.Box, was *pixels.Box) {
		m.Clear(box)
		if was != nil {
			m.Clear(*was)
		}
	}
	for _, bar := range s.Bars {
		told(bar.Box, nil)
	}
	for _, counter := range s.Counters {
		told(counter.Box, nil)
	}
	for _, move := range s.Moves {
		told(move.Box, move.WasBox)
		told(move.Box.Move(move.By.Times(-1)), nil)
	}
	for _, e := range allEvents(s) {
		told(e.Box, e.WasBox)
	}
	return m
}

// flawOf returns the first promise of the manual that a scene breaks, or "".
func flawOf(s *objects.Scene, before, now *pixels.Grid) string {
	hasEvents := len(s.Moves)+len(allEvents(s)) > 0 || s.Scrolled != nil
	wantsEvents := s.Changed == objects.Board && !s.Opening
	if hasEvents != wantsEvents {
		return fmt.Sprintf("changed is %s and opening is %t, but having events is %t", s.Changed, s.Opening, hasEvents)
	}
	if wantsEvents && s.Scrolled == nil {
		missed := untold(s, before, now)
		if !missed.Empty() {
			return fmt.Sprint("no event tells of the change in ", missed.Bounds())
		}
	}
	byID := map[int]*objects.Object{}
	for i, o := range s.Objects {
		if o.ID < 1 || byID[o.ID] != nil || !o.Has(o.Click) {
			return fmt.Sprintf("the object %+v has a bad id or click", o)
		}
		byID[o.ID] = &s.Objects[i]
	}
	for _, p := range s.Pieces {
		if !p.Click.In(p.Box) || !slices.ContainsFunc(p.Parts, func(id int) bool { return byID[id].Has(p.Click) }) {
			return fmt.Sprintf("the piece %+v does not show at its click", p)
		}
	}
	for _, move := range s.Moves {
		isMover := func(p objects.Piece) bool { return p.ID == move.Thing && p.Box == move.Box }
		isPiece := slices.ContainsFunc(s.Pieces, isMover)
		if !isPiece || move.By == (pixels.Point{}) {
			return fmt.Sprintf("%+v is no move of a piece", move)
		}
	}
	return ""
}

func wantSound(t *testing.T, name string, steps []arc.Step) {
	t.Helper()
	var tracker objects.Tracker
	var before *pixels.Grid
	for n, step := range steps {
		r := tracker.Step(&step)
		if step.Grid == nil {
			continue
		}
		flaw := flawOf(&r.Scene, before, step.Grid)
		if flaw != "" {
			t.Fatalf("%s, step %d: %s", name, n, flaw)
		}
		before = step.Grid
	}
}

func TestEveryChangeHasAnEventInTheFixtures(t *testing.T) {
	for _, path := range []string{
		testkit.Path("fixtures/anygame/ls20.jsonl.zst"), testkit.Path("fixtures/anygame/wa30.jsonl.zst"),
		testkit.Fixture("g50t-win"), testkit.Fixture("tr87-win"),
	} {
		wantSound(t, path, testkit.Steps(t, path))
	}
}

func TestEveryChangeHasAnEventInTheCorpus(t *testing.T) {
	for _, folder := range []string{"anygame", "play", "community"} {
		for _, path := range testkit.Corpus(t, folder+"/*.recording.*") {
			wantSound(t, path, testkit.Steps(t, path))
		}
	}
}

func noise(r *rand.Rand) *pixels.Grid {
	g := new(pixels.Grid)
	for i := range g.Bytes() {
		g.Bytes()[i] = pixels.Color(r.IntN(pixels.Colors))
	}
	return g
}

func TestEveryChangeHasAnEventAmongRandomBlots(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 13))
	steps := []arc.Step{{Grid: noise(r)}, {Grid: noise(r)}, {Grid: blots(r)}}
	for round := range 400 {
		before := steps[len(steps)-1].Grid
		now := new(*before)
		box := pixels.Box{Top: r.IntN(60), Left: r.IntN(60), Height: 1 + r.IntN(30), Width: 1 + r.IntN(30)}
		by := pixels.Point{Row: r.IntN(9) - 4, Col: r.IntN(9) - 4}
		for i := range box.Area() {
			p := box.Corner().Add(pixels.Point{Row: i / box.Width, Col: i % box.Width})
			now.Set(p.Add(by), before.At(p)%pixels.Colors)
		}
		if round%50 == 0 {
			now = blots(r)
		}
		steps = append(steps, arc.Step{Grid: now})
	}
	wantSound(t, "blots", steps)
}

// digest lists what happened in a scene, without colours, and with rows and columns swapped if asked.
func digest(s *objects.Scene, swap bool) string {
	turn := func(b pixels.Box) pixels.Box {
		if swap {
			return pixels.Box{Top: b.Left, Left: b.Top, Height: b.Width, Width: b.Height}
		}
		return b
	}
	var lines []string
	for _, move := range s.Moves {
		lines = append(lines, fmt.Sprint("move", turn(move.Box), turn(move.Box.Move(move.By))))
	}
	for i, list := range [][]objects.Event{
		s.Appeared, s.Vanished, s.Turned, s.Recolored, s.Reshaped, s.Hidden, s.Uncovered, s.Repainted,
	} {
		for _, e := range list {
			lines = append(lines, fmt.Sprint(i, turn(e.Box)))
		}
	}
	slices.Sort(lines)
	return fmt.Sprint(s.Changed, s.Epoch, lines)
}

func TestRowsAndColorsMakeNoDifference(t *testing.T) {
	colors := rand.New(rand.NewPCG(5, 5)).Perm(pixels.Colors)
	for _, game := range []string{"ls20", "wa30"} {
		var plain, twisted objects.Tracker
		for n, step := range testkit.Steps(t, testkit.Path("fixtures/anygame/"+game+".jsonl.zst")) {
			if step.Grid == nil {
				continue
			}
			other := arc.Step{Header: step.Header, Grid: new(pixels.Grid)}
			for i, c := range step.Grid.Bytes() {
				other.Grid[i%pixels.Size][i/pixels.Size] = pixels.Color(colors[c])
			}
			want, got := digest(&plain.Step(&step).Scene, false), digest(&twisted.Step(&other).Scene, true)
			if got != want {
				t.Fatalf("%s, step %d: got %s, want %s", game, n, got, want)
			}
		}
	}
}

func BenchmarkNoise(b *testing.B) {
	r := rand.New(rand.NewPCG(7, 7))
	var tracker objects.Tracker
	var text []byte
	for b.Loop() {
		record := tracker.Step(&arc.Step{Grid: noise(r)})
		text = record.AppendText(record.AppendJSON(text[:0]))
	}
}
