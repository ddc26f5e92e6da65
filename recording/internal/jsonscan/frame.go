package jsonscan

// A frame is a grid, or a list of grids. In a list, the last is the settled one,
// and those before it are an animation, which is often not wanted.
//
// Inside an object, the last grid can be found without reading the others. The
// list holds no '"' and no '}', and one of those must follow it. So the last "[["
// before either begins the last grid. The first grid is read all the same, as it
// may be the only one.

import (
	"bytes"
	"errors"

	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
	"arcparse/recording/internal/window"
)

// The number of '[' with which each begins.
const (
	gridBrackets     = 2
	gridListBrackets = 3
)

const (
	// usualGridText is the most that a grid takes up in a JSON line: "15, " for
	// each cell, and some room for the brackets of each row.
	usualGridText = (4*pixels.Size + 8) * pixels.Size
	// maxGridText bounds the text that is kept in view for a grid that may be the last.
	maxGridText = 1 << 20
)

// A frameMode says what becomes of the grids of a list before its last.
type frameMode uint8

const (
	readEveryGrid     frameMode = iota // they are checked, and kept if the options say so
	jumpToSettledGrid                  // they may be bad; this is only for a list inside an object
)

// peekBrackets counts, up to most, the '[' that come next, and returns the byte
// after them, or 0 if it finds none. It looks past white space, and skips nothing.
func peekBrackets(in *window.Window, most int) (brackets int, next byte) {
	for at := 0; at < gridcheck.MaxRowText && in.Need(at+1); at++ {
		c := in.Bytes()[at]
		if window.IsSpace(c) {
			continue
		}
		if c != '[' || brackets == most {
			return brackets, c
		}
		brackets++
	}
	return brackets, 0
}

// isEmptyList reports whether what peekBrackets found is "[]".
func isEmptyList(brackets int, next byte) bool { return brackets == 1 && next == ']' }

// scanFrame reads a frame, from its first '[' on, into the value.
func (s *Scanner) scanFrame(mode frameMode) error {
	brackets, next := peekBrackets(s.in, gridListBrackets)
	if isEmptyList(brackets, next) {
		s.value.Grid = nil
		s.in.Skip(1)
		return s.expect(']', "']'")
	}
	s.value.Grid = &s.last.grid
	if brackets < gridListBrackets {
		return s.scanGrid()
	}
	s.in.Skip(1)
	for {
		isLast, err := s.scanGridInList()
		switch {
		case isLast:
			return nil
		case mode == jumpToSettledGrid && !errors.Is(err, window.ErrCutOff):
			err = s.skipAnimation(err)
		case err == nil && s.opts.Animation:
			err = s.addToAnimation()
		}
		if err != nil {
			return err
		}
	}
}

// scanGridInList reads a grid, and the comma or the end of the list after it.
func (s *Scanner) scanGridInList() (isLast bool, err error) {
	if err := s.scanGrid(); err != nil {
		return false, err
	}
	c, _ := s.in.SkipSpace()
	if c == ']' {
		s.in.Skip(1)
		return true, nil
	}
	return false, s.expect(',', "',' or ']' after a grid")
}

func (s *Scanner) addToAnimation() error {
	if len(s.value.Animation) == gridcheck.MaxGrids {
		return gridcheck.ErrTooManyGrids
	}
	s.value.Animation = append(s.value.Animation, s.last.grid)
	return nil
}

// skipAnimation goes on to the last grid of the list. gridErr is what was wrong
// with the grid just read, if anything. It counts only if no other grid follows.
func (s *Scanner) skipAnimation(gridErr error) error {
	line := s.in.Line()
	switch {
	case s.jumpToLastGrid():
		return nil
	case len(s.in.Bytes()) == 0:
		return s.in.CutOff()
	case gridErr == nil:
		return &Error{Line: line, Err: errors.New("want a grid after the comma")}
	}
	return &Error{Line: line, Err: gridErr}
}

// jumpToLastGrid skips to the last grid of the list that the window is in. If no
// other grid begins, it skips to the first byte that cannot be in the list, or to
// the end of the input, and returns false.
func (s *Scanner) jumpToLastGrid() bool {
	searched := 0
	for {
		text := s.in.Bytes()
		end := searched + listLength(text[searched:])
		if end < len(text) {
			start := lastGridStart(text[:end])
			if start < 0 {
				s.in.SkipLines(end)
				return false
			}
			s.in.SkipLines(start)
			return true
		}
		// A long animation must not make the window grow.
		if len(text) > window.Size/2 {
			s.in.SkipLines(needlessLength(text))
		}
		searched = len(s.in.Bytes())
		if !s.in.More() {
			s.in.SkipLines(searched)
			return false
		}
	}
}

// skipRestOfList skips to the first byte that cannot be in the list that the window is
// in. jumpToLastGrid does that once no grid is left, so each that it finds is stepped into.
func (s *Scanner) skipRestOfList() {
	for s.jumpToLastGrid() {
		s.in.Skip(1)
	}
}

// listLength returns how much of text can belong to a list of grids that is a
// value in an object.
func listLength(text []byte) int {
	// This is bytes.IndexAny(text, `"}`), but IndexByte has vector code.
	for _, stop := range [...]byte{'"', '}'} {
		at := bytes.IndexByte(text, stop)
		if at >= 0 {
			text = text[:at]
		}
	}
	return len(text)
}

// needlessLength returns how much of an unfinished list is of no use for reading its last grid.
func needlessLength(list []byte) int {
	start := lastGridStart(list)
	if start >= 0 && len(list)-start <= maxGridText {
		return start
	}
	// The end may hold the first of a grid's two brackets.
	return max(0, len(list)-gridcheck.MaxRowText)
}

// lastGridStart returns where the last "[[" begins, white space aside, or -1.
func lastGridStart(text []byte) int {
	// Only a search forwards has vector code, so it is made in ever longer ends of the text.
	const growth = 4
	for reach := usualGridText; ; reach *= growth {
		start := lastGridStartFrom(text, max(0, len(text)-reach))
		if start >= 0 || reach >= len(text) {
			return start
		}
	}
}

func lastGridStartFrom(text []byte, at int) int {
	start := -1
	for {
		gap := bytes.IndexByte(text[at:], '[')
		if gap < 0 {
			return start
		}
		bracket := at + gap
		at = bracket + 1
		next := at + window.LeadingSpace(text[at:])
		if next < len(text) && text[next] == '[' {
			start = bracket
		}
	}
}
