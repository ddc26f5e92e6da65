package parse

// The learner is the game of every run that no hand-written reader takes. It has no name
// of its own: its records keep the recorded id, and say that they are learned.

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/rules"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// Learning says how frames are read by the learner.
type Learning struct {
	// Options is what the learner of each run starts from.
	learn.Options
	// Always uses the learner also on the games that have a reader of their own.
	Always bool
	// Rules are those that each run starts with.
	Rules []rules.Rule
	// NoRules learns and uses no rules, which is faster. No record then has a surprise.
	NoRules bool
}

// WithLearning returns the same games, with a learner that is set up in another way.
func (games Games) WithLearning(learning Learning) Games {
	game := newLearnerGame[world.World]("", anyGame{&learning})
	game.learning = &learning
	return append(slices.DeleteFunc(slices.Clone(games), (*Game).isLearner), game)
}

// WithoutRules returns the same games, with a learner that learns no rules.
func (games Games) WithoutRules() Games {
	if games.learner() == nil {
		return games
	}
	learning := games.Learning()
	learning.NoRules = true
	return games.WithLearning(learning)
}

// Learning returns how the learner is set up.
func (games Games) Learning() Learning {
	learner := games.learner()
	if learner == nil {
		return Learning{}
	}
	return *learner.learning
}

// learner returns the game that reads any frame, or nil if it was left out.
func (games Games) learner() *Game {
	i := slices.IndexFunc(games, (*Game).isLearner)
	if i < 0 {
		return nil
	}
	return games[i]
}

// isLearner reports whether g, which may be nil, is the game that reads any frame.
func (g *Game) isLearner() bool { return g != nil && g.learning != nil }

// anyGame is package learn as a [Learner].
type anyGame struct{ learning *Learning }

func (anyGame) Draw(w *world.World, frame *pixels.Grid) { w.Draw(frame) }
func (anyGame) Plausible(*world.World) bool             { return true }
func (anyGame) SameLevel(a, b *world.World) bool        { return a.Scene == b.Scene }
func (anyGame) Regions(w *world.World) []pixels.Region  { return w.Regions() }

func (g anyGame) NewRunReader() RunReader[world.World] {
	run := &anyRun{settled: learn.New(g.learning.Options)}
	if !g.learning.NoRules {
		run.rules = rules.New(rules.Options{Rules: g.learning.Rules})
	}
	return run
}

// An anyRun is one run of [anyGame].
type anyRun struct {
	settled   *learn.Learner
	animation *learn.Learner // of the last step, or nil before its first grid
	rules     *rules.Model   // or nil if none are learned
}

// learned returns the run as the learner has it, or nil if it has not.
func (r *run) learned() *anyRun {
	reader, ok := r.reader.(*learningReader[world.World, *world.World])
	if !ok {
		return nil
	}
	learned, _ := reader.reader.(*anyRun)
	return learned
}

// surprise holds the step whose frame was just read against the rules, if the run has any. They
// get the action, which the learner of worlds never does.
func (r *run) surprise(h *arc.Header) *rules.Surprise {
	learned := r.learned()
	if learned == nil || learned.rules == nil {
		return nil
	}
	return learned.rules.See(h, learned.settled).Surprise
}

func (r *anyRun) Read(frame *pixels.Grid) *world.World {
	r.animation = nil
	return r.settled.Read(frame)
}

func (r *anyRun) ReadAnimation(frame *pixels.Grid) *world.World {
	if r.animation == nil {
		r.animation = r.settled.Animation()
	}
	return r.animation.Read(frame)
}
