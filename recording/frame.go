package recording

import (
	"bytes"
	"errors"
	"fmt"

	"arcparse/pixels"
)

var errTooManyGrids = fmt.Errorf("the step has more than the limit of %d grids", MaxGrids)

// depth counts, up to most, the '[' that come next, and returns the byte after them.
func (w *window) depth(most int) (depth int, next byte) {
	for at := 0; at < maxRowText && w.need(at+1); at++ {
		if spaces(w.buf[at:at+1]) == 1 {
			continue
		}
		if next = w.buf[at]; next != '[' || depth == most {
			return depth, next
		}
		depth++
	}
	return depth, 0
}

// scanFrame reads a grid or a list of grids, returns the last and appends the
// others to earlier. If that is nil and mayJump is set, which takes a list inside
// an object, the others are neither read nor checked.
func (s *gridScanner) scanFrame(earlier *[]pixels.Grid, mayJump bool) (*pixels.Grid, error) {
	switch depth, next := s.depth(3); {
	case depth == 1 && next == ']':
		s.skip(1)
		return nil, s.expect(']', "']'")
	case depth < 3:
		return &s.grid, s.scanGrid()
	}
	s.skip(1)
	for {
		err := s.scanGrid()
		if err == nil {
			if c, _ := s.peek(); c == ']' {
				s.skip(1)
				return &s.grid, nil
			}
			err = s.expect(',', "',' or ']' after a grid")
		}
		switch {
		case earlier == nil && mayJump && !errors.Is(err, errCutOff):
			line := s.lineNo
			if !s.jumpToLastGrid() {
				return nil, s.noLastGrid(line, err)
			}
		case err != nil:
			return nil, err
		case earlier != nil && len(*earlier) == MaxGrids:
			return nil, errTooManyGrids
		case earlier != nil:
			*earlier = append(*earlier, s.grid)
		}
	}
}

func (s *gridScanner) noLastGrid(line int, err error) error {
	switch {
	case len(s.buf) == 0:
		return s.ended()
	case err == nil:
		err = errors.New("want a grid after the comma")
	}
	return &Error{Line: line, Err: err}
}

// jumpToLastGrid skips to the last grid of the list that the window is in. If
// no other grid begins, it skips to the first byte that cannot be in the list.
func (s *gridScanner) jumpToLastGrid() bool {
	for scanned := 0; ; {
		end := scanned + listLength(s.buf[scanned:])
		if end < len(s.buf) || len(s.buf) > windowSize/2 {
			start := lastGrid(s.buf[:end])
			switch {
			case end < len(s.buf) && start >= 0:
				s.skipLines(start)
				return true
			case end < len(s.buf):
				s.skipLines(end)
				return false
			case start < 0 || end-start > maxGridText:
				start = max(0, end-maxRowText)
			}
			s.skipLines(start)
		}
		if scanned = len(s.buf); !s.more() {
			s.skipLines(len(s.buf))
			return false
		}
	}
}

// listLength returns how much of text can belong to a list of grids that is a
// value in an object.
func listLength(text []byte) int {
	for _, stop := range [...]byte{'"', '}'} {
		if i := bytes.IndexByte(text, stop); i >= 0 {
			text = text[:i]
		}
	}
	return len(text)
}

// lastGrid returns where the last "[[" begins, white space aside, or -1.
func lastGrid(text []byte) int {
	for reach := plainGrid; ; reach *= 4 {
		found := -1
		for at := max(0, len(text)-reach); ; {
			i := bytes.IndexByte(text[at:], '[')
			if i < 0 {
				break
			}
			at += i + 1
			if next := at + spaces(text[at:]); next < len(text) && text[next] == '[' {
				found = at - 1
			}
		}
		if found >= 0 || reach >= len(text) {
			return found
		}
	}
}
