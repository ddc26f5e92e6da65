package recording

import (
	"bytes"
	"errors"
	"fmt"

	"arcparse/pixels"
)

// longString is the length past which a string is not kept, unless it is wanted.
const longString = 4096

// An objectScanner finds the end of a JSON object, reads the grids in it, and
// leaves all the rest for a JSON library.
type objectScanner struct {
	gridScanner
	keepAnimation, keepStrings bool

	heads heads

	rest      []byte // the object with "[]" in place of its frame
	frames    int    // the number of frame and board keys in it
	settled   *pixels.Grid
	animation []pixels.Grid
	bad       error // what is wrong with the frame
}

// structural holds the bytes at which scanObject has something to do.
var structural = [256]bool{'"': true, '{': true, '}': true, '[': true, ']': true, '\n': true}

// scanObject reads an object from its '{' on.
func (s *objectScanner) scanObject() error {
	s.rest, s.frames, s.settled, s.animation, s.bad = s.rest[:0], 0, nil, s.animation[:0], nil
	firstLine, depth := s.lineNo, s.skipHead()
	frameDepth := max(depth, 1)
	for {
		text := s.buf[:min(len(s.buf), longString)]
		at := shortStrings(text)
		s.rest = append(s.rest, text[:at]...)
		s.skip(at)
		if len(s.rest) > MaxFields {
			return fmt.Errorf("what is not frames is longer than the limit of %d MiB", MaxFields>>20)
		}
		if !s.need(1) {
			return s.ended()
		}
		c := s.buf[0]
		switch {
		case c == '"':
			if err := s.scanString(); err != nil {
				return err
			}
			continue
		case c == '[' && depth == frameDepth && (s.afterKey(`"frame"`) || s.afterKey(`"board"`)):
			s.learnHead(depth, firstLine)
			if err := s.takeFrame(); err != nil {
				return err
			}
			continue
		case c == '{' || c == '[':
			if depth++; depth > MaxNesting {
				return fmt.Errorf("the JSON is nested deeper than the limit of %d", MaxNesting)
			}
			if depth == 2 && c == '{' && s.afterKey(`"data"`) {
				frameDepth = 2
			}
		case c == '}' || c == ']':
			depth--
			frameDepth = min(frameDepth, depth)
		case c == '\n':
			// A pretty-printed object never begins its second line this way.
			if s.lineNo == firstLine && s.startsWith("\n{") {
				return errCutOff
			}
			s.lineNo++
		}
		s.rest = append(s.rest, c)
		if s.skip(1); depth == 0 {
			return nil
		}
	}
}

// shortStrings returns the length of the text before the next bracket or line
// end, or before a string that is long, has escapes or does not end in view.
func shortStrings(text []byte) int {
	for at := 0; at < len(text); at++ {
		if !structural[text[at]] {
			continue
		}
		if text[at] != '"' {
			return at
		}
		start := at
		for at++; at < len(text) && at < start+48 && !endsString[text[at]]; {
			at++
		}
		if at == len(text) || text[at] != '"' {
			return start
		}
	}
	return len(text)
}

var endsString = [256]bool{'"': true, '\\': true, '\n': true}

// scanString reads a string of any length from its opening quote on.
func (s *objectScanner) scanString() error {
	keep, start, length := s.keepStrings || s.afterKey(`"npy"`), len(s.rest), 0
	s.rest = append(s.rest, '"')
	s.skip(1)
	for escaped := false; ; {
		if !s.need(1) {
			return s.ended()
		}
		n := bytes.IndexByte(s.buf, '"')
		atQuote := n >= 0
		if !atQuote {
			n = len(s.buf)
		}
		if bytes.IndexByte(s.buf[:n], '\n') >= 0 {
			return errCutOff
		}
		slashes := n - len(bytes.TrimRight(s.buf[:n], `\`))
		escaped = (slashes%2 == 1) != (escaped && slashes == n)
		if atQuote {
			n++
		}
		if length += n; length <= longString || keep && length < MaxFields/2 {
			s.rest = append(s.rest, s.buf[:n]...)
		} else {
			s.rest = append(s.rest[:start], `"(a text too long to keep)"`...)
		}
		if s.skip(n); atQuote && !escaped {
			return nil
		}
		escaped = escaped && !atQuote
	}
}

// afterKey reports whether the value that comes next has the given key.
func (s *objectScanner) afterKey(quoted string) bool {
	text, ok := bytes.CutSuffix(trimSpace(s.rest), []byte{':'})
	text = trimSpace(text)
	start := len(text) - len(quoted)
	return ok && start > 0 && text[start-1] != '\\' && bytes.EqualFold(text[start:], []byte(quoted))
}

func trimSpace(text []byte) []byte {
	for len(text) > 0 && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	return text
}

// takeFrame reads a frame. If it is bad but its end can be found, the object
// is still read to its end, so that the next one can be.
func (s *objectScanner) takeFrame() (err error) {
	s.frames++
	s.rest = append(s.rest, "[]"...)
	var earlier *[]pixels.Grid
	if s.keepAnimation {
		earlier = &s.animation
	}
	if s.settled, err = s.scanFrame(earlier, true); err == nil {
		return nil
	}
	if errors.Is(err, errCutOff) || s.err != nil && errors.Is(err, s.err) {
		return err
	}
	located, ok := errors.AsType[*Error](err)
	if !ok {
		located = &Error{Line: s.lineNo, Err: err}
	}
	for s.jumpToLastGrid() {
		s.skip(1)
	}
	if len(s.buf) == 0 {
		return located
	}
	if s.buf[0] == '"' {
		s.rest = append(s.rest, ',')
	}
	s.bad = located
	return nil
}
