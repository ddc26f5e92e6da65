// Package recording turns what people saved of a game into steps of 64×64
// grids: JSON in its many forms, text dumps, NumPy arrays, pictures and video,
// plain or compressed. The form is told from the content. Reading is streamed,
// in memory that does not grow with the input.
package recording

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"arcparse/arc"
	"arcparse/pixels"
)

// Options adjusts a [Reader]. The zero value is the fastest.
type Options struct {
	Animation bool // read every grid of a step, not just the settled one
	Reasoning bool // keep the agent's text, however long
	// PerLine holds JSON to one step a line, for a program that waits for each
	// answer: any other line is an error, after which reading can go on.
	PerLine bool
	// Echo, with PerLine, is called with each line {"echo": NUMBER}, which is no step. A
	// program that was interrupted sends one to find its place among the answers.
	Echo func(line []byte)
	// Frames names the array to read, where a .npz file has several that hold grids.
	Frames string
	// Scale is the number of pixels to a cell in pictures, or 0 to work that out.
	Scale float64
	// Palettes are those that pictures may be in. If nil, they are the embedded ones.
	Palettes map[string]pixels.Palette
	// Redraw is [picture.Reader.Redraw]. It must be safe for concurrent use.
	Redraw func(grid, drawn *pixels.Grid) bool
	// Settle is how long a video must show a grid for it to be a step. If 0, it
	// is worked out from the clip.
	Settle time.Duration
	// Waiting is called before each read that may have to wait for input.
	Waiting func()
	// Large is called before the reader takes more than a few MiB, for a long line or
	// a large picture. It may wait, so that readers in parallel take turns at that.
	Large func()
	// Note is called with what a user should know of an input that can be read.
	Note func(message string)
	// Progress is called with the number of bytes just taken from a file.
	Progress func(n int)
}

// Skipped counts the items of an input that are not steps.
type Skipped struct {
	Others    int // footers, token logs and analyses
	Errors    int // error replies
	Frameless int // steps that were saved without frames

	scenes bool // whether some of the others are objects records
}

// A form reads one format. next fills a step that starts out blank.
type form interface {
	next(step *Item) error
}

// A Reader reads the steps of one input, for one goroutine.
type Reader struct {
	name    string
	opts    Options
	open    func() (form, error)
	form    form
	closers []io.Closer
	inZstd  bool
	skipped Skipped
	resets  resetWatch
	step    Item
	runs    runTable
	count   int
	err     error
}

// NewReader returns a reader of src. Records and errors call it name.
func NewReader(src io.Reader, name string, opts Options) *Reader {
	r := &Reader{name: name, opts: opts}
	if opts.Large == nil {
		r.opts.Large = func() {}
	}
	fromFile := isFile(src)
	r.resets.mayHold = fromFile && !opts.PerLine // whose answers come in the order of its lines
	r.open = func() (form, error) { return r.detect(&watched{src, &r.opts, fromFile}, src) }
	return r
}

func isFile(src io.Reader) bool {
	if file, ok := src.(fs.File); ok {
		info, err := file.Stat()
		return err == nil && info.Mode().IsRegular()
	}
	_, inMemory := src.(io.Seeker)
	return inMemory
}

// watched tells the caller's hooks of each read.
type watched struct {
	src    io.Reader
	opts   *Options
	isFile bool
}

func (w *watched) Read(p []byte) (int, error) {
	if !w.isFile && w.opts.Waiting != nil {
		w.opts.Waiting()
	}
	n, err := w.src.Read(p)
	if w.opts.Progress != nil {
		w.opts.Progress(n)
	}
	return n, err
}

// Name returns the name of the input.
func (r *Reader) Name() string { return r.name }

// Skipped counts what was passed over so far.
func (r *Reader) Skipped() Skipped { return r.skipped }

// Close frees what the reader holds, and closes the file if it opened one.
func (r *Reader) Close() error {
	var err error
	for _, c := range slices.Backward(r.closers) {
		err = errors.Join(err, c.Close())
	}
	r.closers, r.err = nil, os.ErrClosed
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
func (r *Reader) NextItem() (*Item, error) { return r.resets.next(r) }

func (r *Reader) read() (*Item, error) {
	if r.form == nil && r.err == nil {
		if r.form, r.err = r.open(); r.err != nil {
			r.err = r.locate(r.err)
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	step := &r.step
	*step = blankItem()
	err := r.form.next(step)
	if err == nil {
		err = r.number(step)
	}
	if err == nil {
		return step, nil
	}
	if errors.Is(err, io.EOF) {
		r.err = r.finish()
		return nil, r.err
	}
	located := r.locate(err)
	if located.Resumable {
		r.count++
	} else {
		r.err = located
	}
	return nil, located
}

func (r *Reader) locate(err error) *Error {
	located, ok := errors.AsType[*Error](err)
	if !ok {
		located = &Error{Err: withoutPath(err)}
	}
	if located.Source == "" {
		located.Source = r.name
	}
	return located
}

// withoutPath drops what an [Error] says already.
func withoutPath(err error) error {
	if failed, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one is about another file
		return failed.Err
	}
	return err
}

// number gives a step its place in the input and in its run.
func (r *Reader) number(step *Item) error {
	step.Header.Step, step.Source, step.Schema = r.count, r.name, arc.Schema
	if err := r.runs.place(step); err != nil {
		return badStep(step.Line, err)
	}
	r.count++
	return nil
}

// finish returns what ends an input that was read whole.
func (r *Reader) finish() error {
	switch s := r.skipped; {
	case r.count == 0 && s.Frameless > 0:
		return r.locate(fmt.Errorf("its %d steps were saved without frames, so there is nothing to read", s.Frameless))
	case r.count == 0 && s.scenes:
		return r.locate(fmt.Errorf("%w: objects records keep no pixels; give the recording that they came from", ErrNoFrames))
	case r.count == 0 && s.Errors > 0:
		return r.locate(fmt.Errorf("%w, only error replies (%d)", ErrNoFrames, s.Errors))
	case r.count == 0 && s.Others > 0:
		return r.locate(fmt.Errorf(`%w: no object has a "frame", "board" or "world" key of its own`, ErrNoFrames))
	case r.count == 0:
		return r.locate(ErrNoFrames)
	case s != Skipped{}:
		r.note("skipped what is not a step: %s", s)
	}
	return io.EOF
}

func (r *Reader) note(format string, args ...any) {
	if r.opts.Note != nil {
		r.opts.Note(r.name + ": " + fmt.Sprintf(format, args...))
	}
}

func (s Skipped) String() (text string) {
	for i, n := range [...]int{s.Others, s.Errors, s.Frameless} {
		if n > 0 {
			text += fmt.Sprintf(", %d × %s", n, [...]string{"footer, log or other item", "error reply", "step saved without frames"}[i])
		}
	}
	return text[min(len(text), 2):]
}
