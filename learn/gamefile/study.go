package gamefile

// Each run has a learner of its own, which starts from all that the runs before it taught.
// Two learners at once would each find the same kinds, so there is only one at a time, and
// the frames of other runs wait. When too many do, or the input ends, those runs take their
// turns in the order in which they began. So runs that follow one another are always read
// whole, and a long run among interleaved ones is read in stretches, as if it were several.

import (
	"fmt"
	"slices"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/pixels"
)

// mostWaiting bounds the frames that wait for their run's turn, to 32 MiB.
const mostWaiting = 8192

// A Study learns one game from the steps of any number of inputs and runs. It serves one goroutine,
// and is to be closed.
type Study struct {
	id      string
	options learn.Options // with what the runs before the current one taught
	tally   Tally

	current runKey
	learner *learn.Learner // of that run, or nil
	waiting []waitingRun
	frames  int // in waiting

	spool     spool // of all the steps, in the order in which they were read
	beginsRun bool  // whether the next is the first that its learner reads
}

// A Tally says what a [Study] has read.
type Tally struct {
	Frames int
	// Inexact counts the frames that do not draw back, as happens when the study is strict.
	Inexact int
	// Full says that looks were left out, as there was no room for more than [MaxLooks].
	Full bool
}

type runKey struct {
	source string
	number int
}

type waitingRun struct {
	key   runKey
	steps []*arc.Step
}

// NewStudy returns a study of the game with an id. If that is "", the first step that has an id gives it.
func NewStudy(id string, options learn.Options) *Study { return &Study{id: id, options: options} }

// Add takes the next step of an input. It refuses a step of another game.
func (s *Study) Add(step *arc.Step) error {
	if s.id == "" {
		s.id = step.Game
	}
	if step.Game != "" && step.Game != s.id {
		return fmt.Errorf("this step is of the game %.40q, and %.40q is being learned; give each its own game file",
			step.Game, s.id)
	}
	if step.Grid == nil {
		return nil
	}
	key := runKey{step.Source, step.Run}
	if s.learner == nil {
		s.begin(key)
	}
	if key == s.current {
		s.read(step)
		return nil
	}
	s.wait(key, &arc.Step{Header: step.CloneHeader(), Grid: new(*step.Grid)})
	if s.frames == mostWaiting {
		s.takeTurns()
	}
	return nil
}

// EndInput ends all runs so far.
func (s *Study) EndInput() {
	s.takeTurns()
	s.end()
}

// Result ends all runs so far, and returns the game's id, what is known of it, and what was read.
func (s *Study) Result() (id string, game learn.Game, tally Tally) {
	s.EndInput()
	return s.id, s.options.Game, s.tally
}

func (s *Study) wait(key runKey, step *arc.Step) {
	i := slices.IndexFunc(s.waiting, func(run waitingRun) bool { return run.key == key })
	if i < 0 {
		i = len(s.waiting)
		s.waiting = append(s.waiting, waitingRun{key: key})
	}
	s.waiting[i].steps = append(s.waiting[i].steps, step)
	s.frames++
}

// takeTurns reads all frames that wait. The last of their runs may go on.
func (s *Study) takeTurns() {
	for _, run := range s.waiting {
		s.end()
		s.begin(run.key)
		for _, step := range run.steps {
			s.read(step)
		}
	}
	s.waiting = nil
	s.frames = 0
}

func (s *Study) begin(key runKey) {
	s.current = key
	s.learner = learn.New(s.options)
	s.beginsRun = true
}

func (s *Study) read(step *arc.Step) {
	frame := step.Grid
	s.spool.add(&step.Header, frame, s.beginsRun)
	s.beginsRun = false
	var drawn pixels.Grid
	s.learner.Read(frame).Draw(&drawn)
	s.tally.Frames++
	if drawn != *frame {
		s.tally.Inexact++
	}
}

// end keeps what the current run taught, as far as a file has room for it.
func (s *Study) end() {
	if s.learner == nil {
		return
	}
	game := s.learner.Game()
	s.learner = nil
	var full bool
	game.Kinds, full = fit(game.Kinds, s.options.Game.Kinds)
	s.tally.Full = s.tally.Full || full
	s.options = learn.Options{Game: game, Strict: s.options.Strict}
}

// fit cuts kinds down to [MaxLooks] looks, and reports whether that left any out.
// They begin with the kinds that were given, which keep all the looks that they came with.
func fit(kinds, given []learn.Kind) (kept []learn.Kind, full bool) {
	room := MaxLooks - countLooks(given)
	for i, kind := range kinds {
		old := 0
		if i < len(given) {
			old = len(given[i].Looks)
		}
		added := min(len(kind.Looks)-old, max(room, 0))
		room -= added
		kind.Looks = kind.Looks[:old+added]
		if len(kind.Looks) > 0 {
			kept = append(kept, kind)
		}
	}
	return kept, countLooks(kept) < countLooks(kinds)
}

// countLooks returns the number of looks that some kinds have.
func countLooks(kinds []learn.Kind) (n int) {
	for _, kind := range kinds {
		n += len(kind.Looks)
	}
	return n
}
