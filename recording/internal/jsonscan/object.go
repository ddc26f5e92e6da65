package jsonscan

// An object is not parsed here. It is copied to Value.Fields, while brackets are
// counted to find its end. Strings are passed as a whole, as they may hold brackets.
//
// Very long strings are dropped (string.go), and a timestamp may be masked (head.go).
//
// The frame is not copied either. It is a list under the key "frame" or
// "board", in the object itself or in the object under its key "data". It is read
// as grids, and "[]" stands in its place. Such a key anywhere deeper is left alone,
// as an agent's reasoning may quote a frame. No keys are tracked on the way: where
// one matters, it is looked for at the end of the copy.

import (
	"bytes"
	"errors"
	"fmt"

	"arcparse/recording/internal/window"
)

// The depths of brackets at which a frame may stand.
const (
	topDepth  = 1 // in the object itself
	dataDepth = 2 // in the object under "data"
)

var (
	errLongFields = fmt.Errorf("what is not frames is longer than the limit of %d MiB", MaxFields>>20)
	errTooDeep    = fmt.Errorf("the JSON is nested deeper than the limit of %d", MaxNesting)
)

// An objectState says where the scanner is in an object.
type objectState struct {
	depth  int  // the brackets that are open
	inData bool // whether those take in the object under "data"
}

// frameDepth returns the depth at which a frame may stand here.
func (o *objectState) frameDepth() int {
	if o.inData {
		return dataDepth
	}
	return topDepth
}

// scanObject reads an object from its '{' on.
func (s *Scanner) scanObject() error {
	depth := s.skipKnownHead()
	// A head ends at a frame, so its depth tells whether that is in "data".
	s.object = objectState{depth: depth, inData: depth == dataDepth}
	for {
		s.copyPlainText()
		if len(s.value.Fields) > MaxFields {
			return errLongFields
		}
		if !s.in.Need(1) {
			return s.in.CutOff()
		}
		var err error
		c := s.in.Bytes()[0]
		switch {
		case c == '"':
			err = s.copyString()
		case c == '[' && s.atFrame():
			s.rememberHead()
			err = s.takeFrame()
		default:
			err = s.copyByte(c)
		}
		if err != nil {
			return err
		}
		if s.object.depth == 0 {
			s.markIfRepeatable()
			return nil
		}
	}
}

// copyPlainText copies what needs no attention in one go, which is only faster
// than to leave it to copyByte and copyString.
func (s *Scanner) copyPlainText() {
	const mostAtOnce = 4096 // bytes between two checks of MaxFields
	text := s.in.Bytes()
	text = text[:min(len(text), mostAtOnce)]
	n := s.object.passPlainText(text)
	s.value.Fields = append(s.value.Fields, text[:n]...)
	s.in.Skip(n)
}

// shortString is the length up to which passPlainText passes a string byte by
// byte. It has room for a guid or a timestamp.
const shortString = 48

var (
	stopsPlainText   = [256]bool{'"': true, '{': true, '}': true, '[': true, ']': true, '\n': true}
	stopsPlainString = [256]bool{'"': true, '\\': true, '\n': true}
)

// passPlainText returns the length of the text before the next thing that needs
// attention: a line end, a bracket that is not deeper than a frame's, or a string
// that is long, has escapes or does not end in view. It counts the brackets that it passes.
func (o *objectState) passPlainText(text []byte) int {
	frameDepth := o.frameDepth()
	for at := 0; at < len(text); at++ {
		if !stopsPlainText[text[at]] {
			continue
		}
		switch text[at] {
		case '"':
			end, isPlain := plainStringEnd(text, at)
			if !isPlain {
				return at
			}
			at = end
		case '{', '[':
			if o.depth <= frameDepth || o.depth == MaxNesting {
				return at
			}
			o.depth++
		case '}', ']':
			if o.depth <= frameDepth {
				return at
			}
			o.depth--
		default:
			return at
		}
	}
	return len(text)
}

// plainStringEnd returns where the string that opens at a quote closes, if it is short and has no escapes.
func plainStringEnd(text []byte, quote int) (end int, isPlain bool) {
	limit := min(len(text), quote+shortString)
	end = quote + 1
	for end < limit && !stopsPlainString[text[end]] {
		end++
	}
	return end, end < len(text) && text[end] == '"'
}

// copyByte copies c, which is next and in no string, and keeps count of brackets and lines.
func (s *Scanner) copyByte(c byte) error {
	object := &s.object
	switch c {
	case '{', '[':
		object.depth++
		if object.depth > MaxNesting {
			return errTooDeep
		}
		if c == '{' && object.depth == dataDepth && s.afterKey(`"data"`) {
			object.inData = true
		}
	case '}', ']':
		object.depth--
		if object.depth < dataDepth {
			object.inData = false
		}
	case '\n':
		// Printers indent an object's second line. One that begins with a brace is taken
		// for the next object of a JSON Lines file, in which this one was cut off.
		if s.onFirstLine() && s.in.StartsWith("\n{") {
			return window.ErrCutOff
		}
		s.in.CountLine()
	}
	s.value.Fields = append(s.value.Fields, c)
	s.in.Skip(1)
	return nil
}

// onFirstLine reports whether the object has had no line end so far.
func (s *Scanner) onFirstLine() bool { return s.in.Line() == s.value.Line }

// atFrame reports whether the list that comes next is the object's frame.
func (s *Scanner) atFrame() bool {
	if s.object.depth != s.object.frameDepth() {
		return false
	}
	return s.afterKey(`"frame"`) || s.afterKey(`"board"`)
}

// afterKey reports whether the value that comes next has the given key, ignoring case.
func (s *Scanner) afterKey(quotedKey string) bool {
	text, ok := bytes.CutSuffix(trimEnd(s.value.Fields), []byte{':'})
	if !ok {
		return false
	}
	text = trimEnd(text)
	start := len(text) - len(quotedKey)
	// A quote after a backslash is inside a longer key, as in "my \"frame".
	if start <= 0 || text[start-1] == '\\' {
		return false
	}
	return bytes.EqualFold(text[start:], []byte(quotedKey))
}

// trimEnd drops spaces and control characters from the end of text.
func trimEnd(text []byte) []byte {
	for len(text) > 0 && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	return text
}

// takeFrame reads the object's frame. A bad one is no error if its end can be
// found: the object is then still read to its end, so that the next one can be.
func (s *Scanner) takeFrame() error {
	s.value.Frames++
	s.value.Fields = append(s.value.Fields, "[]"...)
	mode := jumpToSettledGrid
	if s.opts.Animation {
		mode = readEveryGrid
	}
	err := s.scanFrame(mode)
	if err == nil || s.ranOut(err) {
		return err
	}
	bad := atLine(s.in.Line(), err)
	if !s.skipBadFrame() {
		return bad
	}
	s.value.BadFrame = bad
	return nil
}

// ranOut reports whether err says that the text stopped, and not that it is bad.
func (s *Scanner) ranOut(err error) bool {
	// The window's own error is nil while it can read on, and err never is.
	return errors.Is(err, window.ErrCutOff) || errors.Is(err, s.in.Err())
}

// skipBadFrame skips to the key or the '}' after a frame, and reports whether there is one.
func (s *Scanner) skipBadFrame() bool {
	s.skipRestOfList()
	text := s.in.Bytes()
	if len(text) == 0 {
		return false
	}
	if text[0] == '"' {
		// The comma before this key was skipped with the frame.
		s.value.Fields = append(s.value.Fields, ',')
	}
	return true
}
