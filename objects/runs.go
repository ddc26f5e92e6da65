package objects

import (
	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/rules"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// mostRemembered bounds the sets that a run keeps. At that size they start afresh.
const mostRemembered = 1 << 12

// A runState is all that a tracker remembers of one run.
type runState struct {
	header  arc.Header // of its last step
	played  bool       // whether it has had an action other than RESET
	learner *learn.Learner
	rules   *rules.Model // or nil if none are learned
	epoch   int          // of its last frame

	// These are of its last frame. The world is nil before the first.
	grid    pixels.Grid
	world   *world.World
	objects []int // their ids

	lastID   int          // of objects
	movers   map[int]bool // the ids of the pieces that have moved
	narrator narrator
}

func (t *Tracker) newRun() *runState {
	run := &runState{learner: learn.New(t.Learning), movers: map[int]bool{}}
	if !t.NoRules {
		run.rules = rules.New(rules.Options{Rules: t.Rules})
	}
	return run
}

// advance takes the header of the run's next step, and reports whether that opens a level.
func (r *runState) advance(h *arc.Header) (opens bool) {
	last := r.header
	r.header = *h
	r.played = r.played || h.Action.IsPlay()
	// One recorder saves every action as RESET, so a string of them with nothing else proves nothing.
	isReset := h.Action == arc.Reset && (r.played || last.Action != arc.Reset)
	// The frame of a win shows the last level, solved.
	isNextLevel := h.Levels != last.Levels && h.State != arc.Win
	return h.FullReset || isReset || isNextLevel
}

// isLevelUp reports whether the run's next step has a higher count of levels than the last.
func (r *runState) isLevelUp(h *arc.Header) bool {
	return r.header.Levels != arc.UnknownCount && h.Levels > r.header.Levels
}

// boardChanges returns the pixels in which the board changed, once the learner has read now.
func (r *runState) boardChanges(before, now still) pixels.Mask {
	if !r.learner.Watch().BoardChanged() {
		return pixels.Mask{}
	}
	changed := now.boardChanges(before)
	if changed.Empty() && now.displays() == before.displays() {
		// The board can change where it shows between the marks of a counter.
		changed = now.grid.Diff(before.grid)
		for _, bar := range now.world.Bars {
			changed.Clear(bar.Box)
		}
	}
	return changed
}

// number gives new ids to the objects of the run's last frame that have none, and remembers all their ids.
func (r *runState) number(objects []Object) {
	r.objects = r.objects[:0]
	for i := range objects {
		o := &objects[i]
		if o.ID == 0 {
			r.lastID++
			o.ID = r.lastID
		}
		r.objects = append(r.objects, o.ID)
	}
}

// noteMovers remembers the pieces that did more than scroll with the view.
func (r *runState) noteMovers(change *transition) {
	if len(r.movers) >= mostRemembered {
		clear(r.movers)
	}
	for _, f := range change.fates {
		if change.hasOwnMove(&f) {
			r.movers[f.Now.ID] = true
		}
	}
}
