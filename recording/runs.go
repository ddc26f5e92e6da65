package recording

// Agents that play in parallel often write to one log, so the steps of several
// runs may come in any order. A run is known by its game and its guid. A step
// that lacks either belongs to the latest run that agrees with what it has.
//
// Only the runs that were used last are kept. Of those that were dropped, a hash
// stays, so that a step of one is an error and does not pass for a new run.

import (
	"cmp"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"arcparse/arc"
	"arcparse/internal/recent"
)

// mostDropped bounds the runs that are remembered by name after [arc.MaxRuns] others came.
const mostDropped = 1 << 16

var errTooManyRuns = fmt.Errorf("more than the limit of %d runs are interleaved; split the file by guid", arc.MaxRuns)

// A run is what a reader remembers of one.
type run struct {
	number              int
	game, guid          string
	firstStep, lastStep int
	levels              arc.Count // of its last step with a frame
	over                bool      // whether that step won or lost the game
	missedByAny         int       // the table's count, at its last step
	resets              resetEvidence
}

// agrees reports whether nothing that the step says rules the run out.
func (r *run) agrees(step *arc.Step) bool {
	guidAgrees := step.GUID == "" || step.GUID == r.guid
	return guidAgrees && (step.Game == "" || step.Game == r.game)
}

// mayGoOn also allows for a run whose steps so far had no game or no guid.
func (r *run) mayGoOn(step *arc.Step) bool {
	fits := func(now, before string) bool { return now == before || now == "" || before == "" }
	return fits(step.GUID, r.guid) && fits(step.Game, r.game)
}

// endedBefore reports whether a frame cannot follow the run's last, so that it is of a new run of the game.
func (r *run) endedBefore(step *arc.Step) bool {
	if step.Grid == nil || step.Action == arc.Reset {
		return false
	}
	lostLevels := step.Levels != arc.UnknownCount && step.Levels < r.levels
	playsOnAfterEnd := r.over && step.State == arc.NotFinished
	return lostLevels || playsOnAfterEnd
}

// follow notes how the game stands after a step.
func (r *run) follow(step *arc.Step) {
	r.levels = step.Levels
	r.over = step.State.IsOver()
}

// fillIn completes an empty reply, whose own counters are wrong.
func (r *run) fillIn(step *arc.Step) {
	step.Levels = r.levels
	step.GUID = r.guid
	step.Game = r.game
}

// A runTable tells which run each step belongs to.
type runTable struct {
	open        recent.List[run]
	current     *run            // of the last step
	count       int             // of all runs so far
	missedByAny int             // steps without frames that may have been any run's
	dropped     map[uint64]bool // by runHash
}

func runHash(game, guid string) uint64 { return xxhash.Sum64String(game + guid) }

// place returns the run of a step, and sets the step's Run and Missed.
// missedByAny is the number of steps just before it that had neither frames nor a guid.
func (t *runTable) place(step *arc.Step, missedByAny int) (*run, error) {
	r := t.find(step)
	if r == nil {
		// A full reset needs nothing of what was forgotten.
		if t.dropped[runHash(step.Game, step.GUID)] && !step.FullReset {
			return nil, errTooManyRuns
		}
		r = t.begin(step.Step)
	}
	t.current = r
	r.lastStep = step.Step
	r.guid = cmp.Or(step.GUID, r.guid)
	r.game = cmp.Or(step.Game, r.game)
	step.Run = r.number

	// Each run is told of those that came since its own last step.
	t.missedByAny += missedByAny
	step.Missed += t.missedByAny - r.missedByAny
	r.missedByAny = t.missedByAny
	return r, nil
}

// find returns the open run of a step, or nil if the step begins one.
func (t *runTable) find(step *arc.Step) *run {
	if step.Grid == nil && step.GUID == "" {
		// Only a game that is over sends an empty reply, and it may leave the
		// guid out. A run that ended before the current one began is past that.
		ended := t.open.Find(func(r *run) bool {
			return r.over && r.agrees(step) && r.lastStep >= t.current.firstStep
		})
		if ended != nil {
			return ended
		}
	}
	r := t.open.Find(func(r *run) bool { return r.agrees(step) })
	if r == nil {
		if t.current != nil && t.current.mayGoOn(step) {
			return t.current
		}
		return nil
	}
	// Without a guid, only the play shows whether a game that comes back is the same run.
	cameBackUnnamed := r != t.current && r.guid == ""
	if cameBackUnnamed && r.endedBefore(step) {
		return nil
	}
	return r
}

func (t *runTable) begin(firstStep int) *run {
	r := &run{number: t.count, levels: arc.UnknownCount, firstStep: firstStep, missedByAny: t.missedByAny}
	t.count++
	oldest := t.open.Add(r, arc.MaxRuns)
	if oldest == nil {
		return r
	}
	if t.dropped == nil || len(t.dropped) == mostDropped {
		t.dropped = map[uint64]bool{}
	}
	t.dropped[runHash(oldest.game, oldest.guid)] = true
	return r
}
