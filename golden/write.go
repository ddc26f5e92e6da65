package golden

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"arcparse/parse"
)

// An InexactError is the cause when a record that does not draw back exactly was to be an answer.
type InexactError struct {
	Step int
	Flaw string // see [parse.Record.Flaw]
}

func (e *InexactError) Error() string {
	return fmt.Sprintf("step %d has %s, so it is no answer", e.Step, e.Flaw)
}

// Write writes records as the answers of their recording, and returns how many there were.
func Write(ctx context.Context, w io.Writer, records *parse.Reader) (steps int, err error) {
	var line []byte
	var encoder parse.Encoder
	for ctx.Err() == nil {
		record, err := records.Next()
		if errors.Is(err, io.EOF) {
			return steps, nil
		}
		if err != nil {
			return steps, err
		}
		if record.Fails() {
			return steps, &InexactError{Step: record.Step, Flaw: record.Flaw()}
		}
		record.Source = filepath.Base(record.Source) // the same wherever the folder is
		record.Surprise = nil                        // which tells of the rules so far, not of the world
		line = append(encoder.Append(line[:0], record), '\n')
		if _, err := w.Write(line); err != nil {
			return steps, err
		}
		steps++
	}
	return steps, ctx.Err()
}
