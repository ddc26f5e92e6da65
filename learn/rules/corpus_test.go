package rules_test

// This file scores predictions on recorded play. Only new situations count: a board with an action
// that has not come up before in the run.

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

// A situation is a board, with its bars blanked, and an action.
type situation struct {
	board  pixels.Grid
	action arc.Action
}

// A trial is how the prediction of one new situation went.
type trial struct {
	isStill, isRight, isSure bool
	signs                    rules.Signs
	rulesAreRight            bool // even if they were given up
}

func trialsOf(t *testing.T, path string) (trials []trial) {
	truths := testkit.Lines(t, strings.Replace(path, ".recording.", ".truth.", 1))
	var bars []pixels.Box
	blanked := func(frame *pixels.Grid) pixels.Grid {
		board := *frame
		for _, box := range bars {
			board.Fill(box, 0)
		}
		return board
	}
	p := newPlayer(rules.Options{})
	tried := map[situation]bool{}
	var before pixels.Grid
	for i, step := range testkit.Steps(t, path) {
		truth := struct {
			HUD     []pixels.Box
			Opening bool
		}{HUD: bars}
		testkit.Must(t, json.Unmarshal(truths[i], &truth))
		bars = truth.HUD
		asked, now := situation{before, step.Taken()}, blanked(step.Grid)
		if !truth.Opening && step.State == arc.NotFinished && !tried[asked] {
			got := p.model.Predict(asked.action)
			signs, frame := p.model.SignsOf(asked.action)
			trials = append(trials, trial{
				isStill: now == before, isRight: got.Frame != nil && blanked(got.Frame) == now, isSure: got.Sure,
				signs: signs, rulesAreRight: blanked(frame) == now,
			})
		}
		tried[asked] = true
		before = now
		p.learner.Read(step.Grid)
		p.model.See(&step.Header, p.learner)
	}
	return trials
}

// scores holds changes_right, stills_right, sure and sure_but_wrong. Each is NaN where it has no cases.
type scores [4]float64

func (s scores) String() string {
	return fmt.Sprintf("%.3f | %.3f | %.3f | %.3f", s[0], s[1], s[2], s[3])
}

func scoresOf(trials []trial) scores {
	share := func(counts, among func(trial) bool) float64 {
		var part, whole float64
		for _, x := range trials {
			if among(x) {
				whole++
			}
			if among(x) && counts(x) {
				part++
			}
		}
		return part / whole
	}
	isRight, isSure := func(x trial) bool { return x.isRight }, func(x trial) bool { return x.isSure }
	return scores{
		share(isRight, func(x trial) bool { return !x.isStill }),
		share(isRight, func(x trial) bool { return x.isStill }),
		share(isSure, func(trial) bool { return true }),
		1 - share(isRight, isSure),
	}
}

func meanScores(games [][]trial) (mean scores) {
	var counts scores
	for _, trials := range games {
		for i, score := range scoresOf(trials) {
			if !math.IsNaN(score) {
				mean[i] += score
				counts[i]++
			}
		}
	}
	for i := range mean {
		mean[i] /= counts[i]
	}
	return mean
}

func TestPredictionsInTheCorpus(t *testing.T) {
	read := func(paths []string, isNamed bool) (games [][]trial) {
		for _, path := range paths {
			games = append(games, trialsOf(t, path))
			if isNamed {
				t.Logf("| %.4s | %v |", filepath.Base(path), scoresOf(games[len(games)-1]))
			}
		}
		return games
	}
	developedPaths, asidePaths := testkit.SetAside(testkit.Corpus(t, "play/*.recording.jsonl.gz"))
	developed, aside := read(developedPaths, true), read(asidePaths, false)
	community := read(testkit.Corpus(t, "community/*.recording.jsonl.gz"), false)
	play := meanScores(slices.Concat(developed, aside))
	t.Logf("\n| play | %v |\n| in development | %v |\n| set aside | %v |\n| community | %v |",
		play, meanScores(developed), meanScores(aside), meanScores(community))
	if play[0] < 0.55 || play[1] < 0.92 || play[2] < 0.35 || play[3] > 0.05 || meanScores(aside)[0] < 0.55 {
		t.Error("play falls short")
	}
	if meanScores(community)[0] < 0.90 {
		t.Error("community falls short")
	}

	right, still := rules.StartingWeights()
	var all []trial
	for _, trials := range developed {
		all = append(all, trials...)
	}
	checkWeights(t, right, all, func(x trial) bool { return x.rulesAreRight })
	changes := slices.DeleteFunc(all, func(x trial) bool { return !x.signs.ForeseesChange() })
	checkWeights(t, still, changes, func(x trial) bool { return x.isStill })
}

// checkWeights fits some weights further to trials, and fails if that does much better: they are then out of date.
func checkWeights(t *testing.T, weights rules.Signs, trials []trial, came func(trial) bool) {
	loss := func(w rules.Signs) (sum float64) {
		for _, x := range trials {
			chance := w.Chance(&x.signs)
			if !came(x) {
				chance = 1 - chance
			}
			sum -= math.Log(chance)
		}
		return sum
	}
	const steps, rate = 1_000_000, 0.0005
	fitted := weights
	r := rand.New(rand.NewPCG(1, 2))
	for range steps {
		x := trials[r.IntN(len(trials))]
		fitted.Learn(&x.signs, came(x), rate)
	}
	if loss(fitted) < 0.9*loss(weights) {
		t.Errorf("the loss of weights in trust.go is %.0f, and that of %.2f is %.0f", loss(weights), fitted, loss(fitted))
	}
}
