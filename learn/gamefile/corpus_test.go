package gamefile_test

import (
	"slices"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/learn/gamefile"
	"arcparse/learn/world"
	"arcparse/pixels"
)

func corpusSteps(t *testing.T, name string) []arc.Step {
	t.Helper()
	steps := testkit.Steps(t, testkit.Corpus(t, name+".recording.jsonl.gz")[0])
	return slices.DeleteFunc(steps, func(step arc.Step) bool { return step.Grid == nil })
}

// learned returns the game of some steps, by way of the text of its file.
func learned(t *testing.T, steps []arc.Step) learn.Game {
	t.Helper()
	study := gamefile.NewStudy("", learn.Options{})
	defer study.Close()
	for _, step := range steps {
		testkit.Must(t, study.Add(&step))
	}
	id, game, _ := study.Result()
	text, err := gamefile.New().With(id, game)
	testkit.Must(t, err)
	return parsed(t, string(text)).Game()
}

// share returns the share of the steps whose world passes a check.
func share(steps []arc.Step, options learn.Options, passes func(*world.World, *pixels.Grid) bool) float64 {
	learner := learn.New(options)
	passed := 0
	for _, step := range steps {
		if passes(learner.Read(step.Grid), step.Grid) {
			passed++
		}
	}
	return float64(passed) / float64(len(steps))
}

func drawsBack(w *world.World, frame *pixels.Grid) bool {
	var drawn pixels.Grid
	w.Draw(&drawn)
	return drawn == *frame
}

func TestCorpusAGameFileCoversAnotherRecording(t *testing.T) {
	const wanted = 0.95
	for _, name := range []string{"ls20", "wa30", "sb26"} {
		t.Run(name, func(t *testing.T) {
			game := learned(t, corpusSteps(t, "play/"+name))
			isNew := func(p world.Piece) bool {
				return !slices.ContainsFunc(game.Kinds, func(kind learn.Kind) bool { return kind.Name == p.Look.Kind })
			}
			hasNoNewKind := func(w *world.World, _ *pixels.Grid) bool { return !slices.ContainsFunc(w.Pieces, isNew) }

			steps := corpusSteps(t, "anygame/"+name)
			known := share(steps, learn.Options{Game: game}, hasNoNewKind)
			exact := share(steps, learn.Options{Game: game, Strict: true}, drawsBack)
			t.Logf("%d kinds; no new kind in %.3f of steps; exact when strict in %.3f", len(game.Kinds), known, exact)
			if known < wanted || exact < wanted {
				t.Errorf("both should be at least %v", wanted)
			}
		})
	}
}

func TestCorpusAGameFileCoversItsOwnRecording(t *testing.T) {
	for _, name := range []string{"cd82", "dc22", "ft09", "g50t", "ls20", "re86", "sb26", "tu93", "wa30"} {
		steps := corpusSteps(t, "play/"+name)
		exact := share(steps, learn.Options{Game: learned(t, steps), Strict: true}, drawsBack)
		if exact < 1 {
			t.Errorf("%s: %.3f of steps are exact", name, exact)
		}
	}
}
