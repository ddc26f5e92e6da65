package verify

import (
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

const (
	// mostStates bounds the states that are held open.
	mostStates = 512
	// mostMissing is the longest gap in a run that is bridged by trying every action.
	mostMissing = 2
	// mostEarlier is the length of [model.Transition.Earlier].
	mostEarlier = 32
)

// A run follows a game through its records. It holds every state that agrees
// with all of them, as the screen does not show everything.
type run[W, S any, P model.State[W, S]] struct {
	*game[W, S, P]
	published bool
	possible  []arc.Action // the keys and RESET
	recorded  [1]arc.Action

	states  []held[S]
	why     string // why there are none
	paths   []path[S]
	bridged bool // whether the states are shaky only for the gap just before this step
	faults  int  // steps in a row, up to the last, with which the engine disagreed

	shown    arc.Header // of the last reply with a frame
	before   *W         // the last world, or nil after a fault
	doubtful bool
	levels   arc.Count
	won      bool // the game, not just a level
	first    *W   // the opening of the game's first level
	openedAt int  // the step of this level's opening, or -1
	earlier  []model.Moment[W]

	transition model.Transition[W, S]
	rulings    []Ruling // scratch
}

// A held state is one that the run may be in. A shaky one was made up to fit a
// step that failed, so that the engine does not blame the run when it is wrong.
type held[S any] struct {
	state *S
	shaky bool
}

// A path is an action from a held state, and what it leads to.
type path[S any] struct {
	held[S]
	action arc.Action
	next   *S
	// opens lists the states of the level that the step opens, if it does.
	opens []*S
	fits  bool
	// repeat says that no action was taken, and the last reply was sent again.
	repeat bool
}

func (g *game[W, S, P]) newFollower(published bool) follower {
	r := &run[W, S, P]{game: g, published: published}
	r.possible = append(slices.Clone(g.engine.Actions()), arc.Press(arc.Reset))
	r.startAfresh()
	return r
}

func (g *game[W, S, P]) newTally() *GameReport {
	tally := &GameReport{Game: g.sight.Name}
	for _, rule := range g.rules {
		tally.Rules = append(tally.Rules, RuleReport{Name: rule.Name, Statement: rule.Statement})
	}
	return tally
}

// startAfresh forgets all steps so far.
func (r *run[W, S, P]) startAfresh() {
	r.states, r.why = nil, firstFrame
	r.before, r.first, r.won, r.openedAt = nil, nil, false, -1
	r.levels, r.shown = arc.UnknownCount, arc.Header{}
}

// isFullReset reports whether a record is a full reset, and looks like one.
func (r *run[W, S, P]) isFullReset(record *parse.Record, w *W) bool {
	if !record.FullReset || record.Action > arc.Reset {
		return false
	}
	_, err := r.engine.Open(w)
	return err == nil
}

// mayRepeat reports whether a record may be the last reply, sent again. In
// competition mode the toolkit does that in place of a RESET that would restart
// the game: at a level's opening, or after the win.
func (r *run[W, S, P]) mayRepeat(record *parse.Record) bool {
	last := &r.shown
	return record.Action > arc.Reset && record.Action == last.Action && record.State == last.State && record.Levels == last.Levels
}

func (r *run[W, S, P]) follow(record *parse.Record, missing int, v *Verdict) {
	w, _ := any(record.World).(*W)
	if missing > 0 {
		r.bridge(missing)
	}
	defer func() {
		r.bridged = false
		if r.faults++; v.Engine.Result != False {
			r.faults = 0
		}
	}()
	if w == nil {
		r.emptyReply(record, v)
		return
	}
	switch {
	case len(r.states) > 0:
		r.replay(record, w, v)
	case r.isFullReset(record, w):
		r.startAfresh()
		r.seek(record, w, v)
	default:
		r.seek(record, w, v)
	}
	r.shown = record.Header
	if v.Repeat {
		return
	}
	if v.Opening {
		r.openedAt = record.Step
	}
	if r.before == nil || v.Opening || record.Action == arc.Reset {
		r.earlier = r.earlier[:0]
	} else {
		r.earlier = append(r.earlier[max(0, len(r.earlier)-mostEarlier+1):], model.Moment[W]{World: r.before, Action: record.Taken()})
	}
	r.before, r.doubtful, r.levels = w, inDoubt(record), record.Levels
	if len(v.Failures) > 0 && v.Engine.Result != True {
		r.before, r.levels = nil, arc.UnknownCount // or the next step would fail against them too
	}
}

func inDoubt(record *parse.Record) bool { return len(record.Unsettled)+len(record.Assumed) > 0 }

// counts reports whether the levels completed are known both before a step and after it.
func (r *run[W, S, P]) counts(record *parse.Record) bool {
	return r.levels != arc.UnknownCount && record.Levels != arc.UnknownCount
}

// actions returns those that a step with a recorded action may have had.
func (r *run[W, S, P]) actions(recorded arc.Action) []arc.Action {
	if recorded.ID != arc.UnknownAction {
		r.recorded[0] = recorded
		return r.recorded[:]
	}
	return r.possible
}

// hold adds a state, unless it is there already.
func (r *run[W, S, P]) hold(states []held[S], s *S, shaky bool) []held[S] {
	if s == nil {
		return states
	}
	for i := range states {
		if P(s).Equal(states[i].state) {
			states[i].shaky = states[i].shaky && shaky
			return states
		}
	}
	if len(states) == mostStates { // so the right one may be lost
		for i := range states {
			states[i].shaky = true
		}
		return states
	}
	return append(states, held[S]{s, shaky})
}

// advance takes every held state through a step that was not seen.
func (r *run[W, S, P]) advance(recorded arc.Action, shaky bool) {
	var next []held[S]
	for _, h := range r.states {
		for _, a := range r.actions(recorded) {
			next = r.hold(next, P(h.state).Step(a), shaky || h.shaky)
		}
	}
	// What comes after a level's end is not known without the next one's opening.
	if slices.ContainsFunc(next, func(h held[S]) bool { return P(h.state).Status() == model.Cleared }) {
		next = nil
	}
	r.states, r.before = next, nil
}

// bridge tries every action for the steps that are missing, and none, as they
// may have been another run's. They may have restarted the game, so the states
// are shaky until the next step agrees.
func (r *run[W, S, P]) bridge(missing int) {
	if r.why, r.before, r.levels = stepsMissed, nil, arc.UnknownCount; missing > mostMissing {
		r.states = nil
	}
	r.bridged = !slices.ContainsFunc(r.states, func(h held[S]) bool { return h.shaky })
	for i := 0; i < missing && len(r.states) > 0; i++ {
		unmoved := r.states
		r.advance(arc.Action{}, true)
		for i := 0; i < len(unmoved) && len(r.states) > 0; i++ {
			r.states = r.hold(r.states, unmoved[i].state, true)
		}
		r.bridged = r.bridged && len(r.states) < mostStates
	}
}

func (r *run[W, S, P]) skip(h *arc.Header) {
	r.advance(h.Taken(), false)
	r.why, r.levels = lostTrack, h.Levels
}

// emptyReply checks that the game was over.
func (r *run[W, S, P]) emptyReply(record *parse.Record, v *Verdict) {
	switch over := func(h held[S]) bool { return P(h.state).Status() != model.Playing }; {
	case len(r.states) == 0:
		v.Engine = notApplicable(r.why)
	case record.Action != arc.Reset && slices.ContainsFunc(r.states, over):
		v.Engine.Result = True
	default:
		v.Engine.Result = False
		v.fail(Failure{Check: "engine", Message: "the reply is empty, which it is only for a key after the game's end"})
		unmoved := r.states
		r.levels = arc.UnknownCount
		if r.advance(record.Taken(), false); len(r.states) == 0 {
			r.why, unmoved = lostTrack, nil
		}
		for _, h := range unmoved {
			r.states = r.hold(r.states, h.state, h.shaky)
		}
	}
}
