// Package batch runs jobs on several cores, and prints what they write in the order
// of the jobs, in bounded memory.
//
// The jobs take turns. The one whose turn it is prints at once. Any later one holds
// its output back, and its core goes on to the next job; only when too much is held
// does a job wait.
package batch

import (
	"context"
	"io"
	"runtime"
	"sync/atomic"
)

// mostJobs bounds the jobs that run at once, and with them the memory.
const mostJobs = 8

// A Batch says where some jobs print, and how they run.
type Batch struct {
	Data     io.Writer    // takes their data
	Message  func(string) // takes their messages
	Parallel bool         // whether several may run at once
}

// A Job does the work with an index. An error that it returns ends the whole batch.
type Job func(ctx context.Context, i int, out *Output) error

// A run is a batch at work.
type run struct {
	Batch
	ctx    context.Context
	cancel context.CancelCauseFunc

	// turns[i] is closed once all jobs before i have printed.
	turns       []chan struct{}
	taken       atomic.Int64 // jobs that have begun
	held        atomic.Int64 // bytes that wait for their turn
	writeFailed atomic.Bool
}

// Run calls job for each index below n. At the first error of a job, in writing
// the data, or of ctx, it starts no further job, and cancels the context of those
// that run. It returns that error.
func (b Batch) Run(ctx context.Context, n int, job Job) error {
	r := &run{Batch: b, turns: make([]chan struct{}, n+1)}
	r.ctx, r.cancel = context.WithCancelCause(ctx)
	defer r.cancel(nil)
	for i := range r.turns {
		r.turns[i] = make(chan struct{})
	}
	close(r.turns[0])

	if b.Parallel {
		// The caller's own goroutine is one of the workers.
		for range min(runtime.GOMAXPROCS(0), n, mostJobs) - 1 {
			go r.work(n, job)
		}
	}
	r.work(n, job)
	<-r.turns[n]
	return context.Cause(r.ctx)
}

// work takes jobs until none is left.
func (r *run) work(n int, job Job) {
	for {
		i := int(r.taken.Add(1)) - 1
		if i >= n {
			return
		}
		out := &Output{Data: newChunk(), run: r, turn: r.turns[i]}
		// A job that is not run must still pass its turn on.
		if r.ctx.Err() == nil {
			if err := job(r.ctx, i, out); err != nil {
				r.cancel(err)
			}
		}
		out.finish(r.turns[i+1])
	}
}

// write is called only by the job whose turn it is.
func (r *run) write(data []byte) {
	// Data after a failed write would leave a hole in the output.
	if r.writeFailed.Load() {
		return
	}
	if _, err := r.Data.Write(data); err != nil {
		r.cancel(&OutputError{err})
		r.writeFailed.Store(true)
	}
}
