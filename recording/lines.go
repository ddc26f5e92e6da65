package recording

import (
	"bytes"
	"errors"
	"io"

	"github.com/tidwall/gjson"
)

// linesForm reads JSON of one step to a line, and never waits past a line's end.
type linesForm struct {
	*window
	json *jsonForm
	echo func(line []byte)
}

func (f *linesForm) next(step *Item) error {
	for {
		f.startItem()
		if _, ok := f.peek(); !ok {
			return f.err
		}
		length, fits := f.lineLength()
		if !fits {
			return f.refuseLine()
		}
		if f.echo == nil || !isEcho(f.buf[:length]) {
			return f.readLine(step, length)
		}
		f.echo(bytes.TrimSpace(f.buf[:length]))
		f.skipLines(length)
	}
}

// isEcho reports whether a line is {"echo": NUMBER}.
func isEcho(line []byte) bool {
	const longest = 64
	if len(line) > longest || !gjson.ValidBytes(line) {
		return false
	}
	keys := gjson.ParseBytes(line).Map()
	return len(keys) == 1 && keys["echo"].Type == gjson.Number
}

// refuseLine reports a line that is too long.
func (f *linesForm) refuseLine() error {
	line := f.lineNo
	if err := f.skipLine(); err != nil {
		return &Error{Line: line, Err: err}
	}
	return badStep(line, errLongLine)
}

func (f *linesForm) readLine(step *Item, length int) error {
	line := f.lineNo
	f.json.window, f.json.inArray = &window{buf: f.buf[:length], err: io.EOF, lineNo: line}, false
	f.skipLines(length)
	err := f.json.next(step)
	if _, more := f.json.peek(); err == nil && more {
		err = errors.New("the line holds more than one step")
	}
	switch located, ok := errors.AsType[*Error](err); {
	case err == nil:
		return nil
	case ok:
		err = located.Err
	case errors.Is(err, io.EOF):
		err = ErrNoFrames
	}
	return badStep(line, err)
}

// lineLength brings the next line into view with its end, unless it is too long.
func (f *linesForm) lineLength() (length int, fits bool) {
	for length <= MaxFields && f.need(length+1) {
		end := bytes.IndexByte(f.buf[length:], '\n')
		if end >= 0 {
			return length + end + 1, length+end <= MaxFields
		}
		length = len(f.buf)
	}
	return length, length <= MaxFields
}

// skipLine passes over a line of any length, so that the one after it is still answered.
func (f *linesForm) skipLine() error {
	for f.need(1) {
		end := bytes.IndexByte(f.buf, '\n')
		if end >= 0 {
			f.skipLines(end + 1)
			return nil
		}
		f.skip(len(f.buf))
		f.startItem()
	}
	return f.ended()
}
