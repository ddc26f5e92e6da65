package recording

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"arcparse/arc"
)

// A Reader reads the steps of one input, for one goroutine.
type Reader struct {
	name    string
	opts    Options
	closers []io.Closer

	open   func() (format, error) // is called at the first read
	format format
	runs   runTable
	resets resetFilter

	item    Item // the one that is being read
	count   int  // of the items so far, bad ones too
	skipped Skipped
	// These two tell [Reader.IsBehind] what came after the last item.
	framelessBefore int
	lostStep        bool
	err             error // that ended the input
}

// NewReader returns a reader of src. Records and errors call it name.
func NewReader(src io.Reader, name string, opts Options) *Reader {
	if opts.Large == nil {
		opts.Large = func() {}
	}
	r := &Reader{name: name, opts: opts}
	mayWait := !isFileOrMemory(src)
	r.open = func() (format, error) {
		return r.detect(&hookedReader{src: src, opts: &r.opts, mayWait: mayWait}, src)
	}
	// With PerLine, answers must come in the order of the lines, and Echo would overtake a held step.
	r.resets = resetFilter{read: r.read, note: r.note, mayHold: !mayWait && !opts.PerLine}
	return r
}

// isFileOrMemory reports whether all of src is there already, as opposed to a pipe.
func isFileOrMemory(src io.Reader) bool {
	if file, ok := src.(fs.File); ok {
		info, err := file.Stat()
		return err == nil && info.Mode().IsRegular()
	}
	_, inMemory := src.(io.Seeker)
	return inMemory
}

// A hookedReader calls [Options.Waiting] and [Options.Progress] round each read.
type hookedReader struct {
	src     io.Reader
	opts    *Options
	mayWait bool
}

func (h *hookedReader) Read(p []byte) (int, error) {
	if h.mayWait && h.opts.Waiting != nil {
		h.opts.Waiting()
	}
	n, err := h.src.Read(p)
	if h.opts.Progress != nil {
		h.opts.Progress(n)
	}
	return n, err
}

// Name returns the name of the input.
func (r *Reader) Name() string { return r.name }

// IsBehind reports whether the game went on after the last item, by steps that were bad or had no frames.
func (r *Reader) IsBehind() bool { return r.lostStep || r.skipped.frameless > r.framelessBefore }

// Close frees what the reader holds, and closes the file if it opened one.
func (r *Reader) Close() error {
	var err error
	for _, c := range slices.Backward(r.closers) {
		err = errors.Join(err, c.Close())
	}
	r.closers = nil
	r.err = os.ErrClosed
	return err
}

// Next returns the next step, which is valid until the next call, or io.EOF
// after the last. Any other error is an [*Error]; an input without any step
// gives one too, and so does a world record.
func (r *Reader) Next() (*arc.Step, error) {
	item, err := r.NextItem()
	if err != nil {
		return nil, err
	}
	if item.Record != "" {
		return nil, Fault(&item.Step, ErrRecords)
	}
	return &item.Step, nil
}

// NextItem is [Reader.Next] for a caller that also takes world records.
func (r *Reader) NextItem() (*Item, error) { return r.resets.next() }

// read takes the next item through all stages but the last, and returns it with its run.
// A world record has none.
func (r *Reader) read() (*Item, *run, error) {
	if r.format == nil && r.err == nil {
		r.format, r.err = r.open()
		if r.err != nil {
			r.err = r.locate(r.err)
		}
	}
	if r.err != nil {
		return nil, nil, r.err
	}
	item := &r.item
	*item = Item{Step: blankStep()}
	if err := r.format.next(item); err != nil {
		return nil, nil, r.fail(err)
	}
	r.framelessBefore = r.skipped.frameless
	r.lostStep = false
	step := &item.Step
	step.Step = r.count
	step.Source = r.name
	step.Schema = arc.Schema
	if item.Record != "" {
		// A record names its own run, and says nothing of those among the frames.
		r.count++
		return item, nil, nil
	}
	run, err := r.runs.place(step, item.missedByAny)
	if err != nil {
		return nil, nil, r.fail(badStep(step.Line, err))
	}
	if step.Grid == nil {
		run.fillIn(step)
	} else {
		run.follow(step)
	}
	r.count++
	return item, run, nil
}

// fail returns the error that the caller sees for err, and ends the input unless reading can go on.
func (r *Reader) fail(err error) error {
	if errors.Is(err, io.EOF) {
		r.err = r.finish()
		return r.err
	}
	located := r.locate(err)
	if located.Resumable {
		// The step is lost, but those after it keep their numbers.
		r.count++
		r.lostStep = r.lostStep || !errors.Is(err, ErrNoFrames)
	} else {
		r.err = located
	}
	return located
}

// finish returns what ends an input that was read whole.
func (r *Reader) finish() error {
	if r.count == 0 {
		return r.locate(r.skipped.whyNoSteps())
	}
	switch {
	case r.skipped == Skipped{}:
	case r.opts.Skipped != nil:
		r.opts.Skipped(r.skipped)
	default:
		r.note("skipped what is not a step: %s", r.skipped)
	}
	return io.EOF
}

// locate gives an error the name of the input, unless it names a file already.
func (r *Reader) locate(err error) *Error {
	located, ok := errors.AsType[*Error](err)
	if !ok {
		return fileError(r.name, err)
	}
	if located.Source == "" {
		located.Source = r.name
	}
	return located
}

func (r *Reader) note(message string, args ...any) {
	if r.opts.Note != nil {
		r.opts.Note(r.name + ": " + fmt.Sprintf(message, args...))
	}
}
