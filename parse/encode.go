package parse

import (
	"arcparse/arc"
	"arcparse/internal/recent"
	"arcparse/learn/world"
)

// An Encoder writes records as parse world does: a learned world leaves out what earlier
// records of its run have sent. The zero value is ready for use, by one goroutine.
// A world must not be changed once it is written.
type Encoder struct {
	runs runStates[world.Encoder]
}

// Append appends the JSON of the next record, without a line end.
func (e *Encoder) Append(dst []byte, r *Record) []byte {
	learned, ok := r.World.(*world.World)
	if !ok {
		return r.AppendJSON(dst)
	}
	dst = r.appendHead(dst)
	dst = e.runs.of(&r.Header).Append(dst, learned)
	return r.appendTail(dst)
}

// runStates holds a T for each of the runs that were used last. An encoder and a decoder
// of the same records drop the same runs, so a run that comes back begins anew for both.
type runStates[T any] struct {
	list recent.List[runState[T]]
}

type runState[T any] struct {
	last  arc.Header
	state T
}

// of returns the state of a record's run. That is the zero value if the run is new.
func (s *runStates[T]) of(h *arc.Header) *T {
	run := s.list.Find(func(run *runState[T]) bool { return h.SameRun(&run.last) })
	if run == nil {
		run = new(runState[T])
		s.list.Add(run, arc.MaxRuns)
	}
	// Steps never count down in a run, so this is another input of the same name.
	if h.Step < run.last.Step {
		*run = runState[T]{}
	}
	run.last = *h
	return &run.state
}
