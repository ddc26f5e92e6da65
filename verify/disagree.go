package verify

// When no path fits a step, something is wrong, but the recording does not say what.
// The step fails, and each explanation of the fault gives candidates, until later steps
// decide. So one fault is one failed step, and not the rest of the level.

import (
	"errors"
	"fmt"
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

// mostCompared bounds the paths among which the closest is looked for, as comparing worlds is slow.
const mostCompared = 32

// disagree fails a step that no path fits.
func (f *engineFollower) disagree(record *parse.Record, paths []path, v *Verdict) {
	v.Engine.Result = False
	paths = slices.DeleteFunc(paths, leadsNowhere)
	closest := f.closestMiss(record, paths)
	v.fail(f.engineFailure(record, &closest))
	f.judgeReplayed(record, []path{closest.path}, v)

	f.candidates = f.statesAfterFault(record, paths, closest.path.to)
	f.setback = setback{kind: afterFault}
	f.won = record.State == arc.Win
}

// statesAfterFault returns the states that the run may be in after a step that failed.
func (f *engineFollower) statesAfterFault(record *parse.Record, paths []path, closest state) candidates {
	var next candidates
	w := record.World

	// The world was recorded wrongly, and the engine is right.
	for _, p := range paths {
		// The next level is one that the engine does not know.
		next.add(p.to, p.from.guessed || leadsToNextLevel(p, record))
	}
	for _, from := range f.candidates {
		// The step before was written twice.
		next.add(from.state.Shows(w), from.guessed)
		for _, action := range f.allActions {
			other := from.state.Step(action)
			// The action was recorded wrongly.
			next.add(showing(other, w), from.guessed)
			// A step before this one was dropped.
			if other != nil && record.Action.IsPlay() {
				next.add(showing(other.Step(record.Taken()), w), from.guessed)
			}
		}
	}

	// The game really did what is seen. Its hidden state can then only be guessed.
	next.add(closest.Adopt(w), guessed)
	opening, _ := f.engine.Open(w) // or none, if w cannot be one
	next.addAll(opening, guessed)
	next.addAll(f.engine.Resume(w, arc.Action{}), guessed)
	return next
}

// leadsToNextLevel reports whether a path clears its level in a game that goes on.
func leadsToNextLevel(p path, record *parse.Record) bool {
	return p.to.Status() == model.Cleared && record.State != arc.Win
}

// A miss is a path that does not fit, and the fields in which it does not.
type miss struct {
	path     path
	expected parse.World
	fields   []model.Mismatch
}

// closestMiss returns the path with the fewest wrong fields, of the first mostCompared.
// A sure path comes before a guessed one.
func (f *engineFollower) closestMiss(record *parse.Record, paths []path) miss {
	closest := f.measureMiss(record, paths[0])
	for _, p := range paths[1:min(len(paths), mostCompared)] {
		if p.from.guessed {
			continue
		}
		other := f.measureMiss(record, p)
		if closest.path.from.guessed || len(other.fields) < len(closest.fields) {
			closest = other
		}
	}
	return closest
}

func (f *engineFollower) measureMiss(record *parse.Record, p path) miss {
	w := record.World
	m := miss{path: p, expected: p.to.World(w)}
	end := inSameLevel
	if leadsToNextLevel(p, record) && !f.engine.SameBoard(m.expected, w) {
		end = atOtherOpening
	}

	counters := f.wrongCounters(record, &p, end)
	if counters != nil {
		m.fields = append(m.fields, *counters)
	}
	if end == inSameLevel {
		m.fields = append(m.fields, differences(m.expected, w)...)
		return m
	}
	// Of the next level, all that can be expected is that it begins with an opening.
	if _, err := f.engine.Open(w); err != nil {
		m.expected = w
		m.fields = append(m.fields, whyNoOpening(err))
	}
	return m
}

func whyNoOpening(err error) model.Mismatch {
	if mismatch, ok := errors.AsType[*model.Mismatch](err); ok {
		return *mismatch
	}
	return model.Mismatch{Field: "world", Expected: "a level's opening", Seen: err.Error()}
}

// engineFailure words how a record departs from the path that comes closest to it.
func (f *engineFollower) engineFailure(record *parse.Record, closest *miss) Failure {
	failure := Failure{
		Action:     closest.path.action.ID,
		Check:      engineCheck,
		Message:    "the engine comes to another world",
		Mismatches: firstFew(closest.fields),
		Expected:   closest.expected,
	}
	if record.Action == arc.UnknownAction {
		failure.Message = "no action explains the step"
	}
	if f.openedAt != noStep {
		failure.Message += fmt.Sprintf(", from the level's opening at step %d", f.openedAt)
	}
	if len(closest.fields) > 0 {
		failure.Picture = compare(f.game, "expected", closest.expected, record.World, closest.fields[0].Field)
	}
	return failure
}
