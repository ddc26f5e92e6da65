// Package batch runs jobs on several cores, and prints what they write in the order
// of the jobs, in bounded memory.
package batch

import (
	"io"
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// chunkSize is a pipe's capacity, so that one write seldom waits.
	chunkSize = 64 << 10
	// mostHeld bounds the output that waits for earlier jobs.
	mostHeld = 24 << 20
	// mostJobs bounds the jobs that run at once, and with them the memory.
	mostJobs = 8
)

var chunks = sync.Pool{New: func() any { return new(make([]byte, 0, chunkSize+chunkSize/4)) }}

// An Output is one job's way to print. It serves one goroutine.
type Output struct {
	// Data takes the job's output. Call [Output.Wrote] after appending to it.
	Data []byte

	run     *run
	file    io.Writer
	err     error
	turn    chan struct{} // closed once all earlier jobs have printed
	pending []part
}

// A part is data, or a message, that waits for its turn.
type part struct {
	data    []byte
	message string
}

type run struct {
	data    io.Writer
	message func(string)
	held    atomic.Int64
	failure atomic.Pointer[error]
}

// Run calls job for each index below n. It returns the first error in writing
// to data, after which no further job starts.
func Run(n int, parallel bool, data io.Writer, message func(string), job func(i int, out *Output)) error {
	cores := 1
	if parallel {
		cores = min(runtime.GOMAXPROCS(0), n, mostJobs)
	}
	r := &run{data: data, message: message}
	turns := make([]chan struct{}, n+1)
	for i := range turns {
		turns[i] = make(chan struct{})
	}
	close(turns[0])
	var taken atomic.Int64
	work := func() {
		for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
			out := &Output{Data: *chunks.Get().(*[]byte), run: r, turn: turns[i]}
			if r.failure.Load() == nil {
				job(i, out)
			}
			out.finish(turns[i+1])
		}
	}
	for range cores - 1 {
		go work()
	}
	work()
	<-turns[n]
	if err := r.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// Redirect sends the data to a file of the job's own.
func (o *Output) Redirect(file io.Writer) { o.file = file }

// Wrote passes Data on if there is enough of it, and returns any error so far.
func (o *Output) Wrote() error {
	if len(o.Data) < chunkSize {
		return nil
	}
	return o.Flush()
}

// Write implements [io.Writer].
func (o *Output) Write(p []byte) (int, error) {
	o.Data = append(o.Data, p...)
	return len(p), o.Wrote()
}

// Say prints a message after the data so far.
func (o *Output) Say(message string) {
	if o.file == nil {
		o.hold()
	}
	o.pending = append(o.pending, part{message: message})
	o.run.held.Add(int64(len(message)))
	o.printInTurn()
}

// Flush passes Data on, and returns any error so far.
func (o *Output) Flush() error {
	switch {
	case len(o.Data) == 0:
	case o.file != nil:
		if o.err == nil {
			_, o.err = o.file.Write(o.Data)
		}
		o.Data = o.Data[:0]
	case len(o.pending) == 0 && o.hasTurn():
		o.run.write(o.Data)
		o.Data = o.Data[:0]
	default:
		o.hold()
		o.printInTurn()
	}
	if err := o.run.failure.Load(); err != nil {
		return *err
	}
	return o.err
}

// WaitForTurn returns once all earlier jobs have ended. Jobs that call it before
// they take much memory never do so at the same time.
func (o *Output) WaitForTurn() { <-o.turn }

func (o *Output) hasTurn() bool {
	select {
	case <-o.turn:
		return true
	default:
		return false
	}
}

func (o *Output) hold() {
	if len(o.Data) > 0 {
		o.pending = append(o.pending, part{data: o.Data})
		o.run.held.Add(int64(cap(o.Data)))
		o.Data = *chunks.Get().(*[]byte)
	}
}

// printInTurn prints what is pending if it may, or waits to if too much is held.
func (o *Output) printInTurn() bool {
	if o.run.held.Load() <= mostHeld && !o.hasTurn() {
		return false
	}
	o.print()
	return true
}

func (o *Output) print() {
	<-o.turn
	for _, p := range o.pending {
		if p.data == nil {
			o.run.message(p.message)
		} else {
			o.run.write(p.data)
			chunks.Put(new(p.data[:0]))
		}
		o.run.held.Add(-int64(cap(p.data) + len(p.message)))
	}
	o.pending = o.pending[:0]
}

func (o *Output) finish(next chan struct{}) {
	_ = o.Flush() // Run returns a failure of the shared output; a job checks its own file
	chunks.Put(new(o.Data[:0]))
	if o.printInTurn() {
		close(next)
		return
	}
	go func() {
		o.print()
		close(next)
	}()
}

func (r *run) write(data []byte) {
	if r.failure.Load() == nil {
		if _, err := r.data.Write(data); err != nil {
			r.failure.Store(&err)
		}
	}
}
