package recording

// Agents that play in parallel often write to one log, so the steps of several
// runs may come in any order. A run is known by its game and its guid. A step
// that lacks either belongs to the latest run that agrees with what it has.

import (
	"cmp"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"arcparse/arc"
	"arcparse/internal/recent"
)

// mostClosed bounds the runs that are remembered by name after [arc.MaxRuns] others came.
const mostClosed = 1 << 16

var errTooManyRuns = fmt.Errorf("more than the limit of %d runs are interleaved; split the file by guid", arc.MaxRuns)

// A run is what a reader remembers of one.
type run struct {
	number      int
	game, guid  string
	levels      arc.Count // of its last step with a frame
	over        bool      // whether that step won or lost the game
	first, last int       // its steps
	missedByAny int       // the table's count, at its last step
	resets      resetEvidence
}

// agrees reports whether nothing that the step says rules the run out.
func (r *run) agrees(step *Item) bool {
	return (step.GUID == "" || step.GUID == r.guid) && (step.Game == "" || step.Game == r.game)
}

// mayGoOn also allows for a run whose steps so far had no game or no guid.
func (r *run) mayGoOn(step *Item) bool {
	fits := func(now, before string) bool { return now == before || now == "" || before == "" }
	return fits(step.GUID, r.guid) && fits(step.Game, r.game)
}

// endedBefore reports whether a frame cannot follow the run's last, so that it is of a new run of the game.
func (r *run) endedBefore(step *Item) bool {
	wentBack := step.Levels != arc.UnknownCount && step.Levels < r.levels
	return step.Grid != nil && step.Action != arc.Reset && (wentBack || r.over && step.State == arc.NotFinished)
}

// A runTable tells which run each step belongs to.
type runTable struct {
	open        recent.List[run]
	current     *run
	count       int
	missedByAny int             // steps without frames that may have been any run's
	closed      map[uint64]bool // by the hash of the guid
}

// place makes the run of a step the current one, and fills in what the step takes from it.
func (t *runTable) place(step *Item) error {
	r := t.find(step)
	if r == nil {
		if t.closed[xxhash.Sum64String(step.Game+step.GUID)] && !step.FullReset {
			return errTooManyRuns
		}
		r = t.begin(step.Header.Step)
	}
	t.missedByAny += step.missedByAny
	step.Missed += t.missedByAny - r.missedByAny
	r.missedByAny, r.last = t.missedByAny, step.Header.Step
	t.current = r
	r.guid = cmp.Or(step.GUID, r.guid)
	r.game = cmp.Or(step.Game, r.game)
	step.Run = r.number
	if step.Grid == nil && step.Record == "" {
		// An empty reply's own counters are wrong.
		step.Levels, step.GUID, step.Game = r.levels, r.guid, r.game
	} else {
		r.levels = step.Levels
		r.over = step.State == arc.Win || step.State == arc.GameOver
	}
	return nil
}

func (t *runTable) find(step *Item) *run {
	if step.Grid == nil && step.GUID == "" {
		// Only a game that is over sends an empty reply, and it may leave the
		// guid out. A run that ended before the current one began is past that.
		r := t.open.Find(func(r *run) bool { return r.over && r.agrees(step) && r.last >= t.current.first })
		if r != nil {
			return r
		}
	}
	r := t.open.Find(func(r *run) bool { return r.agrees(step) })
	if r != nil && r != t.current && r.guid == "" && r.endedBefore(step) {
		return nil
	}
	if r == nil && t.current != nil && t.current.mayGoOn(step) {
		return t.current
	}
	return r
}

func (t *runTable) begin(step int) *run {
	r := &run{number: t.count, levels: arc.UnknownCount, first: step, missedByAny: t.missedByAny}
	t.count++
	dropped := t.open.Add(r, arc.MaxRuns)
	if dropped == nil {
		return r
	}
	if t.closed == nil || len(t.closed) == mostClosed {
		t.closed = map[uint64]bool{}
	}
	t.closed[xxhash.Sum64String(dropped.game+dropped.guid)] = true
	return r
}
