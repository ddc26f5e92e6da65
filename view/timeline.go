package view

import (
	"slices"

	"arcparse/arc"
)

// A place is what the timeline needs of a step.
type place struct {
	line      int // of the store
	run       int
	levels    arc.Count
	action    arc.ActionID
	state     arc.State
	failed    bool
	fullReset bool
}

type runKey struct {
	source string
	run    int
}

func (r *Replay) addPlace(line int, h *arc.Header, failed bool) {
	key := runKey{h.Source, h.Run}
	if _, ok := r.runs[key]; !ok {
		r.runs[key] = len(r.runs)
	}
	r.places = append(r.places, place{
		line: line, run: r.runs[key], levels: h.Levels, action: h.Action, state: h.State,
		failed: failed, fullReset: h.FullReset,
	})
}

// layOut fills the index. Runs that were interleaved come one after another, so
// that each step is shown against the one before it in its own run.
func (r *Replay) layOut() {
	slices.SortStableFunc(r.places, func(a, b place) int { return a.run - b.run })
	var last place
	for at, p := range r.places {
		mark := func(kind string, holds bool) {
			if holds {
				r.index.Marks[kind] = append(r.index.Marks[kind], at)
			}
		}
		newRun := at == 0 || p.run != last.run
		if newRun {
			last = place{}
		}
		// The winning screen counts one more level, but still shows the last.
		otherLevel := p.levels != last.levels && p.state != arc.Win
		if newRun || p.fullReset || otherLevel {
			r.index.Levels = append(r.index.Levels, level{at, p.levels})
		}
		mark("failure", p.failed)
		mark("reset", p.action == arc.Reset && at > 0)
		mark("loss", p.state == arc.GameOver && last.state != p.state)
		mark("win", p.state == arc.Win && last.state != p.state)
		r.index.Steps = append(r.index.Steps, p.line)
		last = p
	}
}
