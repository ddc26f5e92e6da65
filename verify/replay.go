package verify

import (
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

// mostUnseen bounds the presses in a row that change nothing, which a video cannot show.
const mostUnseen = 6

// replay holds a step against every state that the run may be in.
func (r *run[W, S, P]) replay(record *parse.Record, w *W, v *Verdict) {
	if record.Time != nil && r.before != nil {
		r.allowUnseen()
	}
	r.paths = r.paths[:0]
	for _, h := range r.states {
		for _, a := range r.actions(record.Taken()) {
			r.try(record, w, h, a, P(h.state).Step(a))
		}
		// The game may ignore a key that it has no use for. A clip may repeat a picture.
		if record.Action != arc.Reset && !slices.Contains(r.possible, arc.Press(record.Action)) && (record.Action != arc.UnknownAction || record.Time != nil) {
			r.try(record, w, h, record.Taken(), h.state)
		}
		r.tryRepeat(record, w, h)
	}
	fitting := slices.IndexFunc(r.paths, func(p path[S]) bool { return p.fits })
	switch {
	case fitting >= 0:
		r.agree(record, w, v)
	case r.isFullReset(record, w):
		r.startAfresh()
		r.seek(record, w, v)
	case slices.ContainsFunc(r.paths, func(p path[S]) bool { return !p.shaky && p.next != nil }) && !r.astray(w):
		r.disagree(record, w, v)
	default:
		r.lose(record)
		r.seek(record, w, v)
	}
}

// lose gives up the held states, none of which can be blamed on the run.
func (r *run[W, S, P]) lose(record *parse.Record) {
	r.states = nil
	switch {
	case record.Action == arc.Reset:
		r.why = noOpening
	case r.why != lostTrack && r.why != stepsMissed:
		r.why = tooManyStates
	}
}

// tryRepeat adds the path on which a record only repeats the last one, if that fits.
func (r *run[W, S, P]) tryRepeat(record *parse.Record, w *W, h held[S]) {
	wouldRestart := P(h.state).Fresh() || r.won
	if !wouldRestart || !r.mayRepeat(record) {
		return
	}
	shown := P(h.state).Shows(w)
	if shown != nil {
		r.paths = append(r.paths, path[S]{held: h, action: record.Taken(), next: shown, fits: true, repeat: true})
	}
}

// astray reports whether the engine is what is wrong, as it has not got over a fault.
func (r *run[W, S, P]) astray(w *W) bool {
	const mostInARow = 3
	onBoard := func(h held[S]) bool { return !h.shaky && r.engine.SameBoard(P(h.state).World(nil), w) }
	return r.faults >= mostInARow || r.faults > 0 && !slices.ContainsFunc(r.states, onBoard)
}

// allowUnseen adds the states that presses with no effect on screen lead to.
func (r *run[W, S, P]) allowUnseen() {
	for from, round := 0, 0; from < len(r.states) && round < mostUnseen; round++ {
		todo := r.states[from:]
		from = len(r.states)
		for _, h := range todo {
			for _, a := range r.actions(arc.Action{}) {
				if s := P(h.state).Step(a); s != nil {
					r.states = r.hold(r.states, P(s).Shows(r.before), h.shaky)
				}
			}
		}
	}
}

// try adds a path, and works out whether it fits the record.
func (r *run[W, S, P]) try(record *parse.Record, w *W, h held[S], a arc.Action, next *S) {
	p := path[S]{held: h, action: a, next: next}
	if next != nil && r.counters(record, &p, false) == nil {
		if shown := P(next).Shows(w); shown != nil {
			p.next, p.fits = shown, true
		}
	}
	if !p.fits && r.mayOpen(record, w, &p) {
		var err error
		p.opens, err = r.engine.Open(w)
		p.fits = err == nil
	}
	r.paths = append(r.paths, p)
}

// mayOpen reports whether a path may end at the opening of another level.
func (r *run[W, S, P]) mayOpen(record *parse.Record, w *W, p *path[S]) bool {
	if p.action.ID != arc.Reset {
		// A clip may show the cleared level before the next one.
		return p.next != nil && P(p.next).Status() == model.Cleared && !r.won && r.counters(record, p, true) == nil
	}
	if r.counters(record, p, true) != nil {
		return false
	}
	restarts := (record.FullReset || P(p.state).Fresh() || P(p.state).Status() == model.Cleared) && r.levels != 0 && record.Levels <= 0
	if restarts && r.first != nil {
		first, _ := r.engine.Open(r.first)
		return P(first[0]).Shows(w) != nil
	}
	// A level whose opening was never seen can restart with any.
	return restarts || p.next == nil && (r.before == nil || r.engine.SameBoard(r.before, w))
}

// counters holds the recorded state and count of levels against a path, which
// either opens another level or stays in its own.
func (r *run[W, S, P]) counters(record *parse.Record, p *path[S], opens bool) *model.Mismatch {
	state, levels := arc.NotFinished, r.levels
	switch {
	case p.action.ID == arc.Reset && opens && (p.next != nil || record.Levels == 0):
		levels = 0
	case p.action.ID == arc.Reset:
	case P(p.next).Status() == model.Lost:
		state = arc.GameOver
	case P(p.next).Status() == model.Cleared:
		if !opens {
			state = arc.Win
		}
		if P(p.state).Status() == model.Playing {
			levels++
		}
	}
	unplayed := record.State >= arc.NotPlayed && p.action.ID == arc.Reset
	if record.State != arc.UnknownState && record.State != state && !unplayed {
		return model.Want("state", state, record.State)
	}
	if !r.counts(record) {
		return nil
	}
	return model.Want("levels_completed", levels, record.Levels)
}

// agree goes on with the paths that fit.
func (r *run[W, S, P]) agree(record *parse.Record, w *W, v *Verdict) {
	v.Engine.Result = True
	r.paths = slices.DeleteFunc(r.paths, func(p path[S]) bool { return !p.fits })
	// Staying in the level is the simpler account, where there are two.
	if slices.ContainsFunc(r.paths, func(p path[S]) bool { return p.opens == nil }) {
		r.paths = slices.DeleteFunc(r.paths, func(p path[S]) bool { return p.opens != nil })
	}
	r.states = r.states[:0]
	for i := range r.paths {
		p := &r.paths[i]
		if record.Action == arc.UnknownAction && p.action.ID != arc.UnknownAction && !slices.Contains(v.Inferred, p.action.ID) {
			v.Inferred = append(v.Inferred, p.action.ID)
		}
		if p.opens == nil {
			r.states = r.hold(r.states, p.next, p.shaky && p.action.ID != arc.Reset && !r.bridged)
		} else if p.action.ID == arc.Reset {
			p.next = p.opens[0]
		}
	}
	slices.Sort(v.Inferred)
	// The rules speak of actions that were taken.
	v.MayRepeat = slices.ContainsFunc(r.paths, func(p path[S]) bool { return p.repeat })
	r.paths = slices.DeleteFunc(r.paths, func(p path[S]) bool { return p.repeat })
	v.Repeat = len(r.paths) == 0 || v.MayRepeat && r.won
	if v.Repeat {
		return
	}
	p := &r.paths[0]
	v.Status = P(p.next).Status()
	r.judgePaths(record, w, v)
	if r.won = record.State == arc.Win; p.opens != nil {
		r.open(record, w, p.opens, v)
	}
	v.Opening = v.Opening || record.Action == arc.Reset
}

// judgePaths applies the rules along the paths.
func (r *run[W, S, P]) judgePaths(record *parse.Record, w *W, v *Verdict) {
	p := &r.paths[0]
	if r.before == nil || p.action.ID == arc.UnknownAction || p.action.ID != arc.Reset && P(p.state).Status() != model.Playing {
		return
	}
	if r.doubtful && p.opens == nil && !r.engine.SameBoard(r.before, w) {
		return // the parser has corrected the board, so the two worlds do not compare
	}
	counted := r.counts(record)
	r.judge(w, counted && record.Levels > r.levels || !counted && P(p.next).Status() == model.Cleared, counted, v)
}

// disagree reports a mismatch, and then holds every account of it open: that
// the world was recorded wrongly, that the action was, that a step was dropped,
// or that the game really did what is seen.
func (r *run[W, S, P]) disagree(record *parse.Record, w *W, v *Verdict) {
	v.Engine.Result = False
	r.paths = slices.DeleteFunc(r.paths, func(p path[S]) bool { return p.next == nil })
	failure, closest := r.mismatch(record, w)
	v.fail(failure)
	var states []held[S]
	for _, p := range r.paths {
		states = r.hold(states, p.next, p.shaky || P(p.next).Status() == model.Cleared && record.State != arc.Win)
	}
	for _, h := range r.states {
		states = r.hold(states, P(h.state).Shows(w), h.shaky) // a step was written twice
		for _, a := range r.actions(arc.Action{}) {
			other := P(h.state).Step(a)
			if other == nil {
				continue
			}
			states = r.hold(states, P(other).Shows(w), h.shaky)
			if record.Action != arc.UnknownAction && record.Action != arc.Reset {
				states = r.hold(states, P(P(other).Step(record.Taken())).Shows(w), h.shaky)
			}
		}
	}
	states = r.hold(states, P(closest.next).Adopt(w), true)
	opening, _ := r.engine.Open(w)
	for _, s := range append(opening, r.engine.Resume(w, arc.Action{})...) {
		states = r.hold(states, s, true)
	}
	r.paths = append(r.paths[:0], closest)
	r.judgePaths(record, w, v)
	r.states, r.why, r.won = states, lostTrack, record.State == arc.Win
}
