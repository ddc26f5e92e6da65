package parse

// The learner is the game of every run that no hand-written reader takes. It has no name
// of its own: its records keep the recorded id, and say that they are learned.

import (
	"slices"

	"arcparse/learn"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// Learning says how frames are read by the learner.
type Learning struct {
	// Options is what the learner of each run starts from.
	learn.Options
	// Always uses the learner also on the games that have a reader of their own.
	Always bool
}

// WithLearning returns the same games, with a learner that is set up in another way.
func (games Games) WithLearning(learning Learning) Games {
	game := newLearnerGame[world.World]("", anyGame{learning.Options})
	game.learning = &learning
	return append(slices.DeleteFunc(slices.Clone(games), (*Game).isLearner), game)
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
type anyGame struct{ options learn.Options }

func (anyGame) Draw(w *world.World, frame *pixels.Grid) { w.Draw(frame) }
func (anyGame) Plausible(*world.World) bool             { return true }
func (anyGame) SameLevel(a, b *world.World) bool        { return a.Scene == b.Scene }
func (anyGame) Regions(w *world.World) []pixels.Region  { return w.Regions() }

func (g anyGame) NewRunReader() RunReader[world.World] {
	return &anyRun{settled: learn.New(g.options)}
}

// An anyRun is one run of [anyGame].
type anyRun struct {
	settled   *learn.Learner
	animation *learn.Learner // of the last step, or nil before its first grid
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
