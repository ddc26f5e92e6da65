package objects

// Each run has a learner, which reads a frame as pieces on a terrain. The tracker also cuts the
// frame into objects of one colour (sight.go), puts each changed pixel down to a piece, to scrolling
// or to the terrain (transition.go), and hands on the objects' ids along those moves (ids.go).
// The events (events.go) and the text (text.go) are told from that.

import (
	"slices"
	"strings"

	"arcparse/arc"
	"arcparse/internal/recent"
	"arcparse/learn"
	"arcparse/learn/rules"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Tracker follows the frames of one input in order. The zero value is ready
// for use, by one goroutine. What it returns is valid until its next call.
type Tracker struct {
	// Learning is what the learner of each run starts from.
	Learning learn.Options
	// Rules are those that each run starts with. With NoRules, none are learned or used, which is faster.
	Rules   []rules.Rule
	NoRules bool
	// TextSize is the size in bytes that [Record.AppendText] keeps to, or 0 for [DefaultTextSize].
	TextSize int

	record Record
	runs   recent.List[runState]
	run    *runState // of the last step

	// All runs share these. now is the last frame of run.
	now, before *sight
	change      transition
	linker      linker
	forms       forms
}

// Frame takes the next settled grid of a run about which nothing else is known.
func (t *Tracker) Frame(frame *pixels.Grid) *Scene {
	step := arc.Step{Grid: frame, Levels: arc.UnknownCount}
	return &t.Step(&step).Scene
}

// Step takes the next step. Each run is followed by itself, and nothing moves across
// the start of a run or a level. If the step has an animation, that is read too.
func (t *Tracker) Step(step *arc.Step) *Record {
	t.enter(&step.Header)
	r := &t.record
	r.Header = step.Header
	r.Empty = step.Grid == nil
	r.Changed = Nothing
	r.NewEpoch = false
	r.Opening = false
	r.Animation = nil
	r.Surprise = nil
	r.levelUp = false
	r.clearEvents()
	t.run.narrator.forgetStep()
	if r.Empty {
		return r
	}

	last := still{grid: &t.run.grid, world: t.run.world}
	r.levelUp = t.run.isLevelUp(&step.Header)
	opens := t.run.advance(&step.Header)
	next := still{grid: step.Grid, world: t.run.learner.Read(step.Grid)}
	if t.run.rules != nil {
		r.Surprise = t.run.rules.See(&step.Header, t.run.learner).Surprise
	}
	// Where no count of levels is given, the pixels must tell.
	isNewBoard := last.world == nil || step.Levels == arc.UnknownCount && next.world.Scene != last.world.Scene
	r.Opening = opens || isNewBoard
	if last.world != nil && len(step.Animation) > 0 {
		r.Animation = watch(t.run.learner.Animation(), step.Animation, last, next, r.Opening)
	}
	// A repeated frame leaves the scene as it is.
	if next.world != last.world || *next.grid != *last.grid {
		t.see(next.grid, next.world)
	}
	return r
}

// Predict returns what some actions would do after the last step, by the rules learned in its run.
func (t *Tracker) Predict(actions ...arc.Action) rules.Prediction {
	switch {
	case t.run == nil:
		return rules.Prediction{Unknown: rules.NoFrame}
	case t.NoRules:
		return rules.Prediction{Unknown: rules.NoneLearned}
	default:
		return t.run.rules.Predict(actions...)
	}
}

// enter makes the run of a step the current one.
func (t *Tracker) enter(h *arc.Header) {
	if t.run == nil {
		t.now = new(sight)
		t.before = new(sight)
	}
	t.record.tracker = t
	current := t.runs.Find(func(r *runState) bool { return h.SameRun(&r.header) })
	if current == nil {
		current = t.newRun()
		current.header = *h
		t.runs.Add(current, arc.MaxRuns)
	}
	if current == t.run {
		return
	}
	t.run = current
	if current.world == nil {
		t.record.Scene = Scene{}
		return
	}
	// The same frame gives the same objects in the same order.
	t.look(&current.grid, current.world)
	for i, id := range current.objects {
		t.now.labeling.objects[i].ID = id
	}
	t.now.finish()
	t.describe()
}

// look makes a frame the current sight.
func (t *Tracker) look(frame *pixels.Grid, w *world.World) {
	t.now, t.before = t.before, t.now
	t.now.read(frame, w)
	for i := range t.now.labeling.objects {
		o := &t.now.labeling.objects[i]
		o.Form = t.forms.of(o)
	}
}

// see takes the run's next frame, and works out what changed.
func (t *Tracker) see(frame *pixels.Grid, w *world.World) {
	s, run := &t.record.Scene, t.run
	t.look(frame, w)
	epoch := run.learner.Watch().Epoch()
	s.NewEpoch = epoch != run.epoch
	run.epoch = epoch
	s.Changed = Board
	if run.world != nil {
		changed := run.boardChanges(t.before.still, t.now.still)
		t.change.find(t.before.still, t.now.still, changed, run.learner.Changes())
		t.linker.link(t.before, t.now, &t.change)
		if *frame == run.grid {
			s.Changed = Nothing
		} else if changed.Empty() {
			s.Changed = BarOnly
		}
	}
	run.grid = *frame
	run.world = w
	run.number(t.now.labeling.objects)
	t.now.finish()
	if !s.Opening {
		s.tell(&t.change, t.before, t.now)
		run.noteMovers(&t.change)
	}
	t.describe()
}

// describe fills in what the current sight shows.
func (t *Tracker) describe() {
	s, w := &t.record.Scene, t.now.world
	s.Hash = Hash(t.run.learner.Watch().Hash())
	s.Epoch = t.run.epoch
	s.Lattice = w.Lattice
	if t.Learning.Strict {
		s.Unexplained = t.now.unexplained()
	}
	s.Bars = s.Bars[:0]
	for _, bar := range w.Bars {
		s.Bars = append(s.Bars, Bar{Box: bar.Box, Fill: bar.Fill, Color: bar.Color, Ticked: bar.Ticked})
	}
	s.Counters = s.Counters[:0]
	for _, counter := range w.Counters {
		s.Counters = append(s.Counters, Counter{Box: counter.Box, Art: strings.Fields(counter.Picture.String())})
	}
	s.Pieces = t.now.pieces
	s.Objects = t.now.labeling.objects
	var areas [pixels.Colors]int
	for i := range s.Objects {
		o := &s.Objects[i]
		areas[o.Color] += o.Area
		if t.run.movers[o.piece] {
			o.Thing = o.piece
		}
	}
	s.Background = slices.Index(areas[:], slices.Max(areas[:]))
}
