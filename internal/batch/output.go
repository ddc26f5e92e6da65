package batch

import (
	"context"
	"io"
	"sync"
)

const (
	// chunkSize is a pipe's capacity, so that one write seldom waits.
	chunkSize = 64 << 10
	// chunkRoom also holds the record that fills a chunk.
	chunkRoom = chunkSize + chunkSize/4
	// mostHeld bounds the output that waits for earlier jobs.
	mostHeld = 24 << 20
)

var chunks = sync.Pool{New: func() any { return new(make([]byte, 0, chunkRoom)) }}

func newChunk() []byte { return *chunks.Get().(*[]byte) }

func freeChunk(chunk []byte) { chunks.Put(new(chunk[:0])) }

// An OutputError says that output could not be made. It is no fault of the input.
type OutputError struct{ Err error }

func (e *OutputError) Error() string { return e.Err.Error() }
func (e *OutputError) Unwrap() error { return e.Err }

// An Output is one job's way to print. It serves one goroutine.
type Output struct {
	// Data takes the job's output. Call [Output.Wrote] after appending to it.
	Data []byte

	run     *run
	turn    chan struct{} // closed once all earlier jobs have printed
	pending []part

	file    io.Writer // or nil if the data goes to the batch's writer
	fileErr error
}

// A part is data, or a message, that waits for its turn.
type part struct {
	data    []byte
	message string
}

func (p part) size() int64 { return int64(cap(p.data) + len(p.message)) }

// Redirect sends the data to a file of the job's own.
func (o *Output) Redirect(file io.Writer) { o.file = file }

// Wrote is [Output.Flush] if there is enough data for that to pay.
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
		o.holdData()
	}
	o.hold(part{message: message})
	o.printInTurn()
}

// Flush passes Data on. If any write so far has failed, it returns an [*OutputError].
func (o *Output) Flush() error {
	if len(o.Data) > 0 {
		o.passOn()
	}
	if o.run.writeFailed.Load() {
		return context.Cause(o.run.ctx)
	}
	return o.fileErr
}

func (o *Output) passOn() {
	switch {
	case o.file != nil:
		o.writeFile()
		o.Data = o.Data[:0]
	case len(o.pending) == 0 && o.hasTurn():
		o.run.write(o.Data)
		o.Data = o.Data[:0]
	default:
		o.holdData()
		o.printInTurn()
	}
}

func (o *Output) writeFile() {
	if o.fileErr != nil {
		return
	}
	if _, err := o.file.Write(o.Data); err != nil {
		o.fileErr = &OutputError{err}
	}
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

func (o *Output) holdData() {
	if len(o.Data) > 0 {
		o.hold(part{data: o.Data})
		o.Data = newChunk()
	}
}

func (o *Output) hold(p part) {
	o.pending = append(o.pending, p)
	o.run.held.Add(p.size())
}

// printInTurn prints what is pending if it is the job's turn, and waits for that
// if too much is held. It reports whether it printed.
func (o *Output) printInTurn() bool {
	if o.run.held.Load() <= mostHeld && !o.hasTurn() {
		return false
	}
	o.waitAndPrint()
	return true
}

func (o *Output) waitAndPrint() {
	o.WaitForTurn()
	for _, p := range o.pending {
		if p.data == nil {
			o.run.Message(p.message)
		} else {
			o.run.write(p.data)
			freeChunk(p.data)
		}
		o.run.held.Add(-p.size())
	}
	o.pending = o.pending[:0]
}

// finish prints the rest, and then gives the next job its turn.
func (o *Output) finish(next chan struct{}) {
	_ = o.Flush() // Run returns a failure of the shared output; a job checks its own file
	freeChunk(o.Data)
	if o.printInTurn() {
		close(next)
		return
	}
	// The worker need not wait for the turn, and can begin another job.
	go func() {
		o.waitAndPrint()
		close(next)
	}()
}
