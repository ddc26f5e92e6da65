package recording

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"arcparse/arc"
)

// ErrNoFrames is the cause when an input holds nothing that looks like a step.
var ErrNoFrames = errors.New("no frames found")

// ErrRecords is the cause when frames are asked for, and the input holds world records.
var ErrRecords = errors.New("this holds world records, not frames; give the recording that they came from")

// An Error says where an input is bad.
type Error struct {
	Source string
	Line   int // from 1, or 0 if there is none to give
	Err    error
	// Resumable is set if only this step is lost, so that reading can go on.
	Resumable bool
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("%s: line %d: %v", e.Source, e.Line, e.Err)
	}
	return fmt.Sprintf("%s: %v", e.Source, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Fault returns an error that places err at a step, after which reading can go on.
func Fault(step *arc.Step, err error) *Error {
	return &Error{Source: filepath.Join(step.Source, step.File), Line: step.Line, Err: err, Resumable: true}
}

// badStep is an error after which the rest of the input can still be read.
func badStep(line int, err error) error { return &Error{Line: line, Err: err, Resumable: true} }

// fileError is an error about a file as a whole.
func fileError(path string, err error) *Error {
	// The path would be said twice.
	if failed, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one is about another file
		err = failed.Err
	}
	return &Error{Source: path, Err: err}
}

// noEOF keeps a file that ends too early from passing as one that was read whole.
func noEOF(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file is cut off")
	}
	return err
}
