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
	// Reread draws each stored world, and reads that frame anew, so that it has the kinds of a game file.
	Reread bool

	items   *recording.Reader
	parser  *Parser  // for frames
	decoder *Decoder // for JSON

	step    *arc.Step
	stored  bool   // whether step came as JSON
	settled Record // of step
	left    int    // grids of step that are yet to be given out

	frame  *pixels.Grid // behind the last record
	record Record       // of frame, if all frames are read
}

// NewReader returns a reader of the records of steps.
func (games Games) NewReader(steps *recording.Reader) *Reader {
	return &Reader{items: steps, parser: games.NewParser(), decoder: games.NewDecoder()}
}

// File yields the records of a file, or of a folder of pictures, with the
// embedded settings. The records are the caller's to keep and to change. An error
// is the last thing that it yields.
func File(path string) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		games := Default()
		steps, err := recording.Open(path, recording.Options{Redraw: games.Redraw})
		if err != nil {
			yield(nil, err)
			return
		}
		defer steps.Close()
		records := games.NewReader(steps)
		for {
			record, err := records.Next()
			if errors.Is(err, io.EOF) {
				return
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(games.Clone(record), nil) {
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
	if r.left > 0 {
		return r.nextGrid(), nil
	}
	return &r.settled, nil
}

// Name returns the name of the input.
func (r *Reader) Name() string { return r.items.Name() }

// Step returns the step behind the last record, or the last error that was about one.
func (r *Reader) Step() *arc.Step { return r.step }

// Stored reports whether the last record was read from its JSON, not from a frame.
func (r *Reader) Stored() bool { return r.stored }

// Frame returns the grid behind the last record, or nil if there was none.
func (r *Reader) Frame() *pixels.Grid { return r.frame }

// nextStep makes the settled record of the next step.
func (r *Reader) nextStep() error {
	r.step, r.frame = nil, nil
	item, err := r.items.NextItem()
	if err != nil {
		return err
	}
	r.step = &item.Step
	r.stored = item.Record != ""
	if r.stored {
		err = r.readStored(item.Record)
	} else {
		err = r.parser.Step(r.step, &r.settled)
	}
	if err != nil {
		return recording.Fault(r.step, err)
	}
	r.frame = r.step.Grid
	if r.AllFrames && r.frame != nil {
		r.left = len(r.step.Animation) + 1
	}
	return nil
}

func (r *Reader) readStored(text string) error {
	err := r.decoder.Decode(text, &r.settled)
	stored := r.settled
	if err != nil || !r.Reread || !stored.Settled() || stored.Unexplained > 0 {
		return err
	}
	if Incomplete(stored.World) {
		return ErrIncomplete
	}
	step := arc.Step{Header: stored.Header}
	if stored.World != nil {
		step.Grid = r.decoder.game.Frame(stored.World)
	}
	return r.parser.Step(&step, &r.settled)
}

// nextGrid returns the record of the step's next grid. The settled one comes
// last, though it was read first: it tells what the animation leads to.
func (r *Reader) nextGrid() *Record {
	count := len(r.step.Animation) + 1
	index := count - r.left
	r.left--

	r.record = r.settled
	r.record.FrameIndex = &index
	r.record.FrameCount = count
	r.frame = r.step.Grid
	if index < len(r.step.Animation) {
		r.frame = &r.step.Animation[index]
		r.record.Surprise = nil
		r.parser.readAnimation(r.frame, &r.record)
	}
	return &r.record
}
