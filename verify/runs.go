package verify

// Steps are numbered through a whole input, not within a run. So a gap in the
// numbers may hide steps of any run that is under way, and each run allows for
// all the gaps since its own last step.

import (
	"arcparse/arc"
	"arcparse/internal/recent"
)

// A checkedRun is what a checker remembers of one run.
type checkedRun struct {
	game     string
	learned  bool
	follower follower // or nil before the run's first frame
	tally    *GameReport
	last     arc.Header
	failed   bool // whether last did
	gaps     int  // its source's count, at last
}

// A source is an input that records came from. Those of several can come down one pipe.
type source struct {
	name     string
	lastStep int
	gaps     int // the step numbers that were left out so far
}

// A runTable finds the run of each record.
type runTable struct {
	runs    recent.List[checkedRun]
	sources recent.List[source]
}

// place returns a record's run, and the number of steps that the input lacks
// just before the record, and since the run's last one.
func (t *runTable) place(h *arc.Header) (run *checkedRun, justBefore, sinceLast int) {
	from := t.sources.Find(func(s *source) bool { return s.name == h.Source })
	if from == nil {
		from = &source{name: h.Source, lastStep: h.Step}
		t.sources.Add(from, arc.MaxRuns)
	}
	if h.Step == 0 || h.Step < from.lastStep {
		// The numbers begin again, so this is another input of the same name.
		t.runs.Drop(func(r *checkedRun) bool { return r.last.Source == h.Source })
	}
	justBefore = max(h.Step-from.lastStep-1, 0)
	from.lastStep = h.Step
	from.gaps += justBefore

	run = t.runs.Find(func(r *checkedRun) bool { return r.isOf(h) })
	if run == nil {
		run = &checkedRun{last: *h, gaps: from.gaps}
		t.runs.Add(run, arc.MaxRuns)
	}
	sinceLast = from.gaps - run.gaps
	run.gaps = from.gaps
	return run, justBefore, sinceLast
}

func (r *checkedRun) isOf(h *arc.Header) bool {
	return h.SameRun(&r.last) && (h.Game == r.game || h.Game == "" || r.game == "")
}
