package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// The limits on one item: a line, a step of a pretty-printed file, an array or
// a picture file. Sizes are those after decompression.
const (
	MaxItem       = 128 << 20 // bytes
	MaxWhole      = 48 << 20  // bytes of one that is held whole: a picture file, or a piped .npz
	MaxFields     = 32 << 20  // bytes of JSON that are neither grids nor long strings
	MaxNesting    = 512       // levels of JSON
	MaxZstdWindow = 128 << 20 // bytes, which is what zstd --long and --ultra take
	MaxGrids      = 8192      // in a step whose animation is read
)

// ErrNoFrames is the cause when an input holds nothing that looks like a step.
var ErrNoFrames = errors.New("no frames found")

var (
	errCutOff   = errors.New("the line is cut off")
	errTooLarge = fmt.Errorf("a picture file, or an .npz that is piped, is larger than the limit of %d MiB", MaxWhole>>20)
	errLongLine = fmt.Errorf("a line that is to be answered is longer than the limit of %d MiB", MaxFields>>20)
	errTooLong  = fmt.Errorf("one item is longer than the limit of %d MiB", MaxItem>>20)
)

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

// badStep is an error after which the rest of the input can still be read.
func badStep(line int, err error) error { return &Error{Line: line, Err: err, Resumable: true} }

// largeItem is the size from which one item calls for [Options.Large].
const largeItem = 4 << 20

// readWhole reads an input that cannot be streamed. A small one goes into buffer,
// which is emptied first. For any other it calls large, and takes new memory.
func readWhole(src io.Reader, buffer *bytes.Buffer, large func()) ([]byte, error) {
	buffer.Reset()
	n, err := buffer.ReadFrom(io.LimitReader(src, largeItem))
	if n < largeItem || err != nil {
		return buffer.Bytes(), noEOF(err)
	}
	large()
	// Growing step by step would leave three times as much behind.
	whole := bytes.NewBuffer(make([]byte, 0, MaxWhole+1+bytes.MinRead))
	n, err = whole.ReadFrom(io.LimitReader(io.MultiReader(buffer, src), MaxWhole+1))
	if n > MaxWhole {
		return nil, errTooLarge
	}
	return whole.Bytes(), noEOF(err)
}
