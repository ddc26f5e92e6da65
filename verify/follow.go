package verify

import (
	"errors"
	"slices"

	"arcparse/parse"
	"arcparse/recording"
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
	tally     GameReport
	possible  []recording.Action // the keys and RESET
	recorded  [1]recording.Action

	states []held[S]
	why    string // why there are none
	paths  []path[S]

	before   *W // the last world, or nil after a fault
	doubtful bool
	levels   recording.Count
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
	action recording.Action
	next   *S
	// opens lists the states of the level that the step opens, if it does.
	opens []*S
	fits  bool
}

func (g *game[W, S, P]) newFollower(published bool) follower {
	r := &run[W, S, P]{game: g, published: published, tally: GameReport{Game: g.sight.Name}}
	r.possible = append(slices.Clone(g.engine.Actions()), recording.Reset)
	for _, rule := range g.rules {
		r.tally.Rules = append(r.tally.Rules, RuleReport{Name: rule.Name, Statement: rule.Statement})
	}
	return r
}

func (r *run[W, S, P]) report() *GameReport { return &r.tally }

func (r *run[W, S, P]) follow(record *parse.Record, missing int, newRun bool, v *Verdict) {
	w, _ := any(record.World).(*W)
	if newRun {
		r.states, r.why, r.before, r.first, r.won, r.openedAt = nil, firstFrame, nil, nil, false, -1
		r.levels = recording.UnknownCount
	} else if missing > 0 {
		r.bridge(missing)
	}
	if w == nil {
		r.emptyReply(record, v)
		return
	}
	if len(r.states) > 0 {
		r.replay(record, w, v)
	} else {
		r.seek(record, w, v)
	}
	if v.Opening {
		r.openedAt = record.Step
	}
	if r.before == nil || v.Opening || record.Action == recording.Reset {
		r.earlier = r.earlier[:0]
	} else {
		r.earlier = append(r.earlier[max(0, len(r.earlier)-mostEarlier+1):], model.Moment[W]{World: r.before, Action: record.Action})
	}
	r.before, r.doubtful, r.levels = w, len(record.Unsettled)+len(record.Assumed) > 0, record.Levels
	if len(v.Failures) > 0 && v.Engine.Result != True {
		r.before = nil // or the next step would fail against it too
	}
}

// actions returns those that a step with a recorded action may have had.
func (r *run[W, S, P]) actions(recorded recording.Action) []recording.Action {
	if recorded != recording.UnknownAction {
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
func (r *run[W, S, P]) advance(recorded recording.Action, shaky bool) {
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

func (r *run[W, S, P]) bridge(missing int) {
	if r.why, r.before = stepsMissed, nil; missing > mostMissing {
		r.states = nil
	}
	for i := 0; i < missing && len(r.states) > 0; i++ {
		r.advance(recording.UnknownAction, true)
	}
	r.levels = recording.UnknownCount
}

func (r *run[W, S, P]) skip(h *recording.Header) {
	r.advance(h.Action, false)
	r.why, r.levels = lostTrack, h.Levels
}

// emptyReply checks that the game was over.
func (r *run[W, S, P]) emptyReply(record *parse.Record, v *Verdict) {
	switch over := func(h held[S]) bool { return P(h.state).Status() != model.Playing }; {
	case len(r.states) == 0:
		v.Engine = notApplicable(r.why)
	case record.Action != recording.Reset && slices.ContainsFunc(r.states, over):
		v.Engine.Result = True
	default:
		v.Engine.Result = False
		v.fail(Failure{Check: "engine", Message: "the reply is empty, which it is only for a key after the game's end"})
		unmoved := r.states
		r.advance(record.Action, false)
		for _, h := range unmoved {
			r.states = r.hold(r.states, h.state, h.shaky)
		}
	}
}

// seek checks what it can of a step that the engine cannot replay, and starts
// the engine if the step allows.
func (r *run[W, S, P]) seek(record *parse.Record, w *W, v *Verdict) {
	v.Engine = notApplicable(r.why)
	if r.why == firstFrame {
		r.why = noOpening
	}
	counted := r.levels != recording.UnknownCount && record.Levels != recording.UnknownCount
	cleared := counted && record.Levels > r.levels
	doubtful := r.doubtful || len(record.Unsettled)+len(record.Assumed) > 0
	otherBoard := r.before != nil && !doubtful && !r.engine.SameBoard(r.before, w)
	opens := record.Action == recording.Reset || cleared && record.State != recording.Win || !counted && otherBoard
	r.won = record.State == recording.Win

	opening, err := r.engine.Open(w)
	mismatch, _ := errors.AsType[*model.Mismatch](err)
	switch {
	case opens && mismatch != nil && r.before != nil:
		v.fail(Failure{Check: "engine", Message: "this should be a level's opening", Mismatches: []model.Mismatch{*mismatch}})
	case !opens && otherBoard && (record.Action != recording.UnknownAction || err != nil):
		v.fail(r.changedBoard(w))
	case err != nil && mismatch == nil && opens:
		r.why = err.Error()
	}
	if r.before != nil && !doubtful {
		r.paths = r.paths[:0]
		for _, a := range r.actions(record.Action) {
			r.paths = append(r.paths, path[S]{action: a, fits: true})
		}
		r.judge(w, cleared || !counted && otherBoard, counted, v)
	}
	if opens && err == nil {
		r.open(record, w, opening, v)
		return
	}
	// With no word of the action, a frame that looks like an opening is offered as one.
	v.Opening = err == nil && record.Action == recording.UnknownAction && (r.before == nil && r.openedAt < 0 || otherBoard)
	if r.before == nil || otherBoard || r.why == lostTrack {
		after := record.Action
		if after == recording.Reset {
			after = recording.UnknownAction // as it was none
		}
		for _, s := range r.engine.Resume(w, after) {
			r.states = r.hold(r.states, s, len(record.Assumed) > 0 || r.why == lostTrack || r.why == stepsMissed)
		}
	}
}

// open starts the engine at a level's opening.
func (r *run[W, S, P]) open(record *parse.Record, w *W, opening []*S, v *Verdict) {
	r.states, v.Opening = r.states[:0], true
	for _, s := range opening {
		r.states = r.hold(r.states, s, false)
	}
	if record.Levels == 0 {
		r.first = w
	}
}
