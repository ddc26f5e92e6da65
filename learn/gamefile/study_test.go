package gamefile

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/pixels"
)

// walk returns a run in which a piece of some art goes to and fro on a plain floor.
func walk(t *testing.T, run, length int, art string) (steps []*arc.Step) {
	t.Helper()
	var piece pixels.ColorSprite
	testkit.Must(t, piece.UnmarshalText([]byte(art)))
	frames := make([]pixels.Grid, 4)
	for i := range frames {
		frames[i].Draw(pixels.Point{Row: 30, Col: 20 + 5*i}, &piece)
	}
	for i := range length {
		steps = append(steps, &arc.Step{Run: run, Grid: &frames[i%len(frames)]})
	}
	return steps
}

func studied(t *testing.T, options learn.Options, steps ...[]*arc.Step) (learn.Game, Tally) {
	t.Helper()
	study := NewStudy("", options)
	defer study.Close()
	for _, step := range slices.Concat(steps...) {
		testkit.Must(t, study.Add(step))
		if study.frames >= mostWaiting {
			t.Fatalf("%d frames wait", study.frames)
		}
	}
	_, game, tally := study.Result()
	return game, tally
}

func textOf(t *testing.T, game learn.Game) string {
	t.Helper()
	text, err := New().With("", game)
	testkit.Must(t, err)
	return string(text)
}

const (
	cross = ".8. 888 .8."
	hook  = "9999 9... 99.."
	ring  = "bbbbb b...b bbbbb"
)

func TestInterleavedRunsTeachWhatTheyWouldInTurn(t *testing.T) {
	runs := [][]*arc.Step{walk(t, 0, 9, cross), walk(t, 1, 9, hook), walk(t, 2, 9, ring)}
	want, _ := studied(t, learn.Options{}, runs...)
	if len(want.Kinds) != len(runs) {
		t.Fatalf("got\n%s", textOf(t, want))
	}
	openings := []*arc.Step{runs[0][0], runs[1][0], runs[2][0]}
	for seed := range uint64(5) {
		rest := testkit.Interleave(rand.New(rand.NewPCG(seed, 0)), runs[0][1:], runs[1][1:], runs[2][1:])
		got, _ := studied(t, learn.Options{}, openings, rest)
		if textOf(t, got) != textOf(t, want) {
			t.Errorf("seed %d: got\n%s", seed, textOf(t, got))
		}
	}
}

func TestLongInterleavedRunsAreAllReadInBoundedMemory(t *testing.T) {
	const length = mostWaiting/2 + 10
	r := rand.New(rand.NewPCG(1, 0))
	steps := testkit.Interleave(r, walk(t, 0, length, cross), walk(t, 1, length, hook), walk(t, 2, length, cross))
	game, tally := studied(t, learn.Options{}, steps)
	if len(game.Kinds) != 2 || tally != (Tally{Frames: 3 * length}) {
		t.Errorf("got %+v and\n%s", tally, textOf(t, game))
	}
}

func TestAStrictStudyCountsWhatItCannotDraw(t *testing.T) {
	known, _ := studied(t, learn.Options{}, walk(t, 0, 5, cross))
	game, tally := studied(t, learn.Options{Game: known, Strict: true}, walk(t, 0, 5, cross), walk(t, 1, 5, ring))
	if len(game.Kinds) != 1 || tally.Inexact == 0 || tally.Inexact > 5 {
		t.Errorf("got %+v and\n%s", tally, textOf(t, game))
	}
}

func TestAStepOfAnotherGameIsRefused(t *testing.T) {
	study := NewStudy("", learn.Options{})
	defer study.Close()
	for _, id := range []string{"", "maze", ""} {
		testkit.Must(t, study.Add(&arc.Step{Game: id}))
	}
	err := study.Add(&arc.Step{Game: "lamp"})
	if err == nil || !strings.Contains(err.Error(), `"lamp", and "maze" is being learned`) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyNewLooksAreLeftOutOfAFullFile(t *testing.T) {
	kindsOf := func(counts ...int) (kinds []learn.Kind) {
		for _, n := range counts {
			kinds = append(kinds, learn.Kind{Looks: make([]learn.Look, n)})
		}
		return kinds
	}
	kept, full := fit(kindsOf(2, MaxLooks-3, 5, 1), kindsOf(1, MaxLooks-3))
	if !full || len(kept) != 3 || len(kept[0].Looks) != 2 || countLooks(kept) != MaxLooks {
		t.Errorf("got %d kinds with %d looks, and %v", len(kept), countLooks(kept), full)
	}
}
