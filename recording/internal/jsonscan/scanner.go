// Package jsonscan cuts a stream of JSON into values, and reads the grids in them.
//
// Nearly all bytes of a recording are grids, so this package reads those itself.
// The rest of an object it only copies, for a JSON library to check and read.
// Each file deals with one level, and calls on the next:
//
//	scanner.go  the stream: objects, grids, and arrays of either
//	object.go   an object, in which it finds the frame (helped by string.go and head.go)
//	frame.go    a frame: one grid, or a list of them of which the last is the settled one
//	grid.go     a grid, of which it reads only the rows that changed
//	row.go      a row
//
// The files that end in _amd64 hold vector twins of two loops. The tag purego leaves them out.
package jsonscan

import (
	"errors"
	"fmt"
	"io"

	"arcparse/pixels"
	"arcparse/recording/internal/window"
)

// The limits on one object.
const (
	MaxFields  = 32 << 20 // bytes that are neither grids nor long strings
	MaxNesting = 512      // levels
)

// BOM is the byte order mark in UTF-8.
const BOM = "\xef\xbb\xbf"

// Options says what a [Scanner] keeps. The zero value is the fastest.
type Options struct {
	Animation   bool // the grids of a frame before its last
	LongStrings bool // strings of more than a few KiB
}

// A Value is an object, or a frame that stands by itself.
type Value struct {
	// Line is where it begins.
	Line int
	// Grid is the last grid of its frame, or nil if there is none.
	Grid *pixels.Grid
	// Animation holds the grids before that, if they were asked for.
	Animation []pixels.Grid

	// Fields is the text of an object with "[]" in place of its frame, or empty
	// if the value is no object. It has not been checked to be JSON.
	Fields []byte
	// Frames is the number of frames that were taken out of Fields.
	Frames int
	// BadFrame says what is wrong with the frame of an object whose end was found all the same.
	BadFrame *Error
	// MayRepeat says that Fields is short and likely to come again, so that what
	// it means is worth remembering. The digits of its timestamp are then masked.
	MayRepeat bool
}

// An Error says on which line the text is bad.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// A Scanner reads JSON values one after another.
type Scanner struct {
	in    *window.Window
	opts  Options
	value Value

	inArray    bool // whether the values stand in an array
	wantsComma bool // before the next value of that array

	object objectState
	heads  headCache
	last   lastGrid
}

// New returns a scanner of in.
func New(in *window.Window, opts Options) *Scanner { return &Scanner{in: in, opts: opts} }

// Reset makes the scanner start on other text. It keeps the memory that it has.
func (s *Scanner) Reset(in *window.Window) {
	s.in = in
	s.inArray = false
}

// Begins skips white space, and reports whether what follows is JSON that a
// [Scanner] reads. A lone list of numbers is not: it may be a row of a text dump.
func Begins(in *window.Window) bool {
	in.SkipSpace()
	brackets, next := peekBrackets(in, gridBrackets)
	return next == '{' || brackets == gridBrackets || isEmptyList(brackets, next)
}

// Next returns the next value, which is valid until the next call, or io.EOF
// after the last. Any other error is an [*Error], and ends the stream.
func (s *Scanner) Next() (*Value, error) {
	s.in.StartItem()
	first, err := s.skipToValue()
	s.value = Value{Line: s.in.Line(), Animation: s.value.Animation[:0], Fields: s.value.Fields[:0]}
	switch {
	case err != nil:
	case first == '{':
		err = s.scanObject()
	default:
		err = s.scanFrame(readEveryGrid)
	}
	switch {
	case err == nil:
		return &s.value, nil
	case errors.Is(err, io.EOF):
		return nil, err
	case s.value.BadFrame != nil:
		// It came first, and may be why the object's end was not found.
		return nil, s.value.BadFrame
	case errors.Is(err, window.ErrCutOff), errors.Is(err, window.ErrTooLong):
		// These are faults of the whole value, and not of the line that was reached.
		return nil, atLine(s.value.Line, err)
	}
	return nil, atLine(s.in.Line(), err)
}

// atLine gives an error a line, unless it has one.
func atLine(line int, err error) *Error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	return &Error{Line: line, Err: err}
}

// skipToValue skips to the next object or frame, into and out of arrays of
// them, and returns its first byte.
func (s *Scanner) skipToValue() (byte, error) {
	for {
		c, ok := s.in.SkipSpace()
		if !ok {
			return 0, s.endOfStream()
		}
		// Files that were joined may each have brought one.
		if c == BOM[0] && s.in.StartsWith(BOM) {
			s.in.Skip(len(BOM))
			continue
		}
		switch {
		case s.inArray && c == ']':
			s.inArray = false
		case s.inArray && s.wantsComma:
			if c != ',' {
				return 0, fmt.Errorf("want ',' or ']' after a step, got %q", c)
			}
			s.wantsComma = false
		case c == '[' && !s.inArray && !s.atGrid():
			s.inArray = true
			s.wantsComma = false
		case c == '[' || c == '{':
			s.wantsComma = true
			return c, nil
		default:
			return 0, fmt.Errorf("not JSON: want '{' or '[', got %q", c)
		}
		s.in.Skip(1)
	}
}

// endOfStream returns what it means that the input ends between two values.
func (s *Scanner) endOfStream() error {
	switch {
	case !s.in.AtEOF():
		return s.in.CutOff()
	case s.inArray:
		return errors.New("the array of steps is cut off")
	}
	return io.EOF
}

// atGrid reports whether a single grid comes next, as opposed to a list of grids or of objects.
func (s *Scanner) atGrid() bool {
	brackets, _ := peekBrackets(s.in, gridListBrackets)
	return brackets == gridBrackets
}

// expect skips white space and then the byte want, which errors call what.
func (s *Scanner) expect(want byte, what string) error {
	c, ok := s.in.SkipSpace()
	switch {
	case !ok:
		return s.in.CutOff()
	case c == '{':
		return errNextObject
	case c != want:
		return fmt.Errorf("want %s, got %q", what, c)
	}
	s.in.Skip(1)
	return nil
}

// errNextObject is the error for a '{' inside a frame. It is taken for the start
// of the next line's object, which a recorder wrote after it was interrupted.
var errNextObject = window.ErrCutOff
