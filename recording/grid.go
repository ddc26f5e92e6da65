package recording

import (
	"bytes"
	"errors"
	"fmt"

	"arcparse/pixels"
)

const (
	plainRow  = 4*pixels.Size + 8 // the longest row of a JSON line, with the comma before it
	plainGrid = plainRow * pixels.Size
	// The text of a row and of a grid is bounded, however it is indented, so
	// that memory is flat and time linear.
	maxRowText  = 64 << 10
	maxGridText = 1 << 20
)

// A gridScanner reads grids from JSON text. Most rows are as they were in the
// grid before, so it first compares their text, which is faster than reading it.
type gridScanner struct {
	*window
	grid pixels.Grid
	rows [pixels.Size]struct {
		text [plainRow]byte
		n    int
	}
}

// scanGrid reads a grid from its '[' on.
func (s *gridScanner) scanGrid() error {
	if err := s.expect('[', "a grid"); err != nil {
		return err
	}
	for row := range s.rows {
		last := &s.rows[row]
		if last.n > 0 && len(s.buf) >= last.n && string(s.buf[:last.n]) == string(last.text[:last.n]) {
			s.skip(last.n)
			continue
		}
		last.n = 0
		n, err := s.measureRow(row, &s.grid[row])
		if err != nil {
			return err
		}
		if n > plainRow || bytes.IndexByte(s.buf[:n], '\n') >= 0 {
			s.skipLines(n)
			continue
		}
		last.n = copy(last.text[:], s.buf[:n])
		s.skip(n)
	}
	if len(s.buf) > 0 && s.buf[0] == ']' {
		s.skip(1)
		return nil
	}
	for rows := pixels.Size; ; rows++ {
		n, err := s.measureRow(rows, new([pixels.Size]pixels.Color))
		if err == nil {
			s.skipLines(n)
			continue
		}
		if end, ok := errors.AsType[gridEnd](err); ok && rows == pixels.Size {
			s.skipLines(end.length)
			return nil
		}
		return err
	}
}

// A gridEnd is the ']' that came in place of a row.
type gridEnd struct{ rows, length int }

func (e gridEnd) Error() string { return wrongRows(e.rows).Error() }

// measureRow reads a row and the comma before it, and returns the length of
// their text without skipping it.
func (s *gridScanner) measureRow(row int, cells *[pixels.Size]pixels.Color) (int, error) {
	for {
		n, err := rowAfterComma(s.buf, row, cells)
		switch {
		case err == nil || !errors.Is(err, errShort):
			return n, err
		case len(s.buf) > maxRowText:
			return 0, inRow(row, fmt.Errorf("is longer than the limit of %d KiB", maxRowText>>10))
		case !s.more():
			return 0, s.ended()
		}
	}
}

func rowAfterComma(text []byte, row int, cells *[pixels.Size]pixels.Color) (int, error) {
	at := spaces(text)
	parted := row > 0 && at < len(text) && text[at] == ','
	if parted {
		at += 1 + spaces(text[at+1:])
	}
	switch {
	case at == len(text):
		return 0, errShort
	case text[at] == ']':
		return 0, gridEnd{row, at + 1}
	case text[at] == '{':
		return 0, errCutOff
	case text[at] != '[' || row > 0 && !parted:
		return 0, inRow(row, fmt.Errorf("is not a list of colours, but begins with %q", text[at]))
	}
	n, err := scanRow(text[at+1:], cells)
	if err != nil && !errors.Is(err, errShort) && !errors.Is(err, errCutOff) {
		err = inRow(row, err)
	}
	return at + 1 + n, err
}

func (s *gridScanner) expect(want byte, what string) error {
	switch c, ok := s.peek(); {
	case !ok:
		return s.ended()
	case c == '{':
		return errCutOff
	case c != want:
		return fmt.Errorf("want %s, got %q", what, c)
	}
	s.skip(1)
	return nil
}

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
			return nil, fmt.Errorf("the step has more than the limit of %d grids", MaxGrids)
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
