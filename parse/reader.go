package parse

import (
	"errors"
	"io"
	"iter"

	"arcparse/arc"
	"arcparse/pixels"
	"arcparse/recording"
)

// A Reader gives the records of one input, which holds either frames or the
// JSON of records. It serves one goroutine.
type Reader struct {
	// AllFrames makes each animation grid give a record too. It takes steps that
	// were opened with [recording.Options.Animation].
	AllFrames bool

	steps           *recording.Reader
	step            *arc.Step
	parser          *Parser
	stored          bool
	record, settled Record
	left            int // grids of the step that are yet to be given out
	frame           *pixels.Grid
	decoder         decoder
}

// NewReader returns a reader of the records of steps.
func (games Games) NewReader(steps *recording.Reader) *Reader {
	return &Reader{steps: steps, parser: games.NewParser(), decoder: decoder{games: games}}
}

// File yields the records of a file, or of a folder of pictures, with the
// embedded settings. The records are the caller's to keep and to change. An error
// is the last thing that it yields.
func File(path string) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		steps, err := recording.Open(path, recording.Options{Redraw: Default().Redraw})
		if err != nil {
			yield(nil, err)
			return
		}
		defer steps.Close()
		for r := Default().NewReader(steps); ; {
			record, err := r.Next()
			if err != nil && !errors.Is(err, io.EOF) {
				yield(nil, err)
			}
			if err != nil || !yield(Default().Clone(record), nil) {
				return
			}
		}
	}
}

// Next returns the next record, which is valid until the next call, or io.EOF
// after the last. Any other error is a [*recording.Error].
func (r *Reader) Next() (*Record, error) {
	if r.left == 0 {
		if err := r.nextStep(); err != nil {
			return nil, err
		}
	}
	if r.frame = r.step.Grid; r.frame == nil || !r.AllFrames {
		r.left = 0
		return &r.settled, nil
	}
	r.left--
	index := len(r.step.Animation) - r.left
	r.record = r.settled
	r.record.FrameIndex, r.record.FrameCount = new(index), len(r.step.Animation)+1
	if index < len(r.step.Animation) {
		r.frame = &r.step.Animation[index]
		r.parser.glance(r.frame, r.settled.World, &r.record)
	}
	return &r.record, nil
}

// Step returns the step behind the last record, or the last error that was about one.
func (r *Reader) Step() *arc.Step { return r.step }

// Stored reports whether the last record was read from its JSON, not from a frame.
func (r *Reader) Stored() bool { return r.stored }

// Frame returns the grid behind the last record, or nil if there was none.
func (r *Reader) Frame() *pixels.Grid { return r.frame }

func (r *Reader) nextStep() error {
	item, err := r.steps.NextItem()
	if r.step, r.frame = nil, nil; err != nil {
		return err
	}
	step := &item.Step
	r.step, r.stored = step, item.Record != ""
	if r.stored {
		err = r.decoder.decode(item.Record, &r.settled)
	} else {
		err = r.parser.Step(step, &r.settled)
	}
	if err != nil {
		return recording.Fault(step, err)
	}
	r.left = len(step.Animation) + 1
	return nil
}
