package recording

import (
	"bytes"
	"errors"
	"io"
)

// linesForm reads JSON of one step to a line, and never waits past a line's end.
type linesForm struct {
	*window
	json *jsonForm
}

func (f *linesForm) next(step *Step) error {
	f.startItem()
	if _, ok := f.peek(); !ok {
		return f.err
	}
	length := 0
	for end := -1; end < 0 && f.need(length+1); length += end + 1 {
		if end = bytes.IndexByte(f.buf[length:], '\n'); end < 0 {
			length = len(f.buf)
		}
		if length > MaxFields {
			return &Error{Line: f.lineNo, Err: errLongLine}
		}
	}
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
