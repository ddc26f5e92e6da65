package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/tidwall/gjson"

	"arcparse/recording/internal/window"
)

var errLongLine = fmt.Errorf("a line that is to be answered is longer than the limit of %d MiB", MaxFields>>20)

// jsonLinesFormat reads JSON of one step to a line, for [Options.PerLine]. It
// hands each line to a jsonFormat as if it were the whole input. So it never
// waits past a line's end, and a bad line cannot harm the next.
type jsonLinesFormat struct {
	in   *window.Window
	json *jsonFormat
	opts *Options
}

func (f *jsonLinesFormat) next(item *Item) error {
	for {
		f.in.StartItem()
		if _, ok := f.in.SkipSpace(); !ok {
			return f.in.Err()
		}
		length, fits := f.peekLine()
		if !fits {
			return f.refuseLine()
		}
		line := f.in.Bytes()[:length]
		number := f.in.Line()
		f.in.SkipLines(length)
		request, isRequest := asRequest(line, number)
		if isRequest && request.Err != nil {
			// It has other keys, so it may be a step with a field of the agent's own.
			if err := f.readLine(item, line, number); !errors.Is(err, ErrNoFrames) {
				return err
			}
		}
		switch {
		case f.opts.Predict != nil && isRequest && request.Key == "predict":
			f.opts.Predict(readQuestion(request))
		case f.opts.Request != nil && isRequest && request.Key != "predict":
			f.opts.Request(request)
		case f.opts.Echo != nil && isEcho(line):
			f.opts.Echo(bytes.TrimSpace(line))
		default:
			return f.readLine(item, line, number)
		}
	}
}

// isEcho reports whether a line is {"echo": NUMBER}.
func isEcho(line []byte) bool {
	const longest = 64 // so that steps are not parsed twice
	if len(line) > longest || !gjson.ValidBytes(line) {
		return false
	}
	keys := gjson.ParseBytes(line).Map()
	return len(keys) == 1 && keys["echo"].Type == gjson.Number
}

func (f *jsonLinesFormat) readLine(item *Item, line []byte, number int) error {
	in := window.Of(line, number)
	f.json.scanner.Reset(in)
	err := f.json.next(item)
	if located, ok := errors.AsType[*Error](err); ok {
		return badStep(number, located.Err)
	}
	if errors.Is(err, io.EOF) {
		return badStep(number, ErrNoFrames)
	}
	if _, ok := in.SkipSpace(); ok {
		return badStep(number, errors.New("the line holds more than one step"))
	}
	return nil
}

// peekLine brings the next line into view with its end, unless it is too long.
func (f *jsonLinesFormat) peekLine() (length int, fits bool) {
	for length <= MaxFields && f.in.Need(length+1) {
		text := f.in.Bytes()
		rest := bytes.IndexByte(text[length:], '\n')
		if rest >= 0 {
			length += rest
			return length + 1, length <= MaxFields
		}
		length = len(text)
	}
	return length, length <= MaxFields
}

// refuseLine passes over a line that is too long, so that the one after it is still answered.
func (f *jsonLinesFormat) refuseLine() error {
	number := f.in.Line()
	for f.in.Need(1) {
		text := f.in.Bytes()
		end := bytes.IndexByte(text, '\n')
		if end >= 0 {
			f.in.SkipLines(end + 1)
			return badStep(number, errLongLine)
		}
		f.in.Skip(len(text))
		// Nothing of it is held, so it may have any length.
		f.in.StartItem()
	}
	return &Error{Line: number, Err: f.in.CutOff()}
}
