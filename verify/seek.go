package verify

import (
	"errors"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

// seek checks what it can of a step that the engine cannot replay, and starts
// the engine if the step allows.
func (r *run[W, S, P]) seek(record *parse.Record, w *W, v *Verdict) {
	v.Engine = notApplicable(r.why)
	if r.won && r.before != nil && r.mayRepeat(record) && len(differences(r.before, w)) == 0 {
		v.Repeat, v.MayRepeat = true, true
		return
	}
	first := r.why == firstFrame
	if first {
		r.why = noOpening
	}
	counted := r.counts(record)
	cleared := counted && record.Levels > r.levels
	doubtful := r.doubtful || inDoubt(record)
	otherBoard := r.before != nil && !doubtful && !r.engine.SameBoard(r.before, w)
	opens := record.Action == arc.Reset || cleared && record.State != arc.Win || !counted && otherBoard
	r.won = record.State == arc.Win

	opening, err := r.engine.Open(w)
	mismatch, _ := errors.AsType[*model.Mismatch](err)
	switch {
	case opens && mismatch != nil && r.before != nil:
		v.fail(Failure{Check: "engine", Message: "this should be a level's opening", Mismatches: []model.Mismatch{*mismatch}})
	case !opens && otherBoard && (record.Action != arc.UnknownAction || err != nil):
		v.fail(r.changedBoard(w))
	case err != nil && mismatch == nil && opens:
		r.why = err.Error()
	}
	if r.before != nil {
		r.paths = r.paths[:0]
		for _, a := range r.actions(record.Taken()) {
			r.paths = append(r.paths, path[S]{action: a, fits: true})
		}
		r.judge(w, cleared || !counted && otherBoard, counted, v)
	}
	if opens && err == nil {
		r.open(record, w, opening, v)
		return
	}
	// Only in the first level does a recorded key rule out a level-up.
	v.MayOpen = err == nil && (record.Action == arc.UnknownAction || record.Levels != 0) && (first || otherBoard)
	if r.before == nil || otherBoard || r.why == lostTrack {
		after := record.Action
		if after == arc.Reset {
			after = arc.UnknownAction // as it was none
		}
		for _, s := range r.engine.Resume(w, arc.Press(after)) {
			r.states = r.hold(r.states, s, r.why == lostTrack)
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
