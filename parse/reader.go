package parse

import (
	"errors"
	"io"
	"iter"

	"arcparse/pixels"
	"arcparse/recording"
)

// A Reader gives the records of one input, which holds either frames or the
// JSON of records. It serves one goroutine.
type Reader struct {
	steps           *recording.Reader
	step            *recording.Step
	parser          *Parser
	record, settled Record
	shown           int // grids of the step that were given out
	frame           *pixels.Grid
	decoder         decoder
}

// NewReader returns a reader of the records of steps. If steps was opened with
// [recording.Options.Animation], each animation grid gives a record too.
func (games Games) NewReader(steps *recording.Reader) *Reader {
	return &Reader{steps: steps, parser: games.NewParser(), decoder: decoder{games: games}}
}

// File yields the records of a file, or of a folder of pictures, with the
// embedded settings. The records are the caller's to keep. An error is the last
// thing that it yields.
func File(path string) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		steps, err := recording.Open(path, recording.Options{})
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
			if err != nil || !yield(new(*record), nil) {
				return
			}
		}
	}
}

// Next returns the next record, which is valid until the next call, or io.EOF
// after the last. Any other error is a [*recording.Error].
func (r *Reader) Next() (*Record, error) {
	if r.step == nil || r.shown > len(r.step.Animation) {
		if err := r.nextStep(); err != nil {
			return nil, err
		}
	}
	index := r.shown
	r.shown++
	if r.frame = r.step.Grid; r.frame == nil || !r.steps.ReadsAnimation() {
		return &r.settled, nil
	}
	r.record = r.settled
	r.record.FrameIndex, r.record.FrameCount = new(index), len(r.step.Animation)+1
	if index < len(r.step.Animation) {
		r.frame = &r.step.Animation[index]
		r.parser.glance(r.frame, r.settled.World, &r.record)
	}
	return &r.record, nil
}

// Step returns the step behind the last record.
func (r *Reader) Step() *recording.Step { return r.step }

// Frame returns the grid behind the last record, or nil if there was none.
func (r *Reader) Frame() *pixels.Grid { return r.frame }

func (r *Reader) nextStep() error {
	step, err := r.steps.Next()
	if r.step, r.shown = nil, 0; err != nil {
		return err
	}
	if step.Record != "" {
		err = r.decoder.decode(step.Record, &r.settled)
	} else {
		err = r.parser.Step(step, &r.settled)
	}
	if err != nil {
		return step.Fault(err)
	}
	r.step = step
	return nil
}
