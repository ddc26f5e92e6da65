package recording

import (
	"bytes"
	"errors"
	"fmt"

	"arcparse/pixels"
)

const (
	plainGrid = (4*pixels.Size + 8) * pixels.Size // the longest in a JSON line
	// The text of a row and of a grid is bounded, however it is indented, so
	// that memory is flat and time linear.
	maxRowText  = 64 << 10
	maxGridText = 1 << 20
)

// A gridScanner reads grids from JSON text. Most rows are as they were in the
// grid before, or like the row above, and to compare text is faster than to read it.
type gridScanner struct {
	*window
	grid pixels.Grid
	// ends says where each row of the last grid ends in the text that the window keeps.
	ends      [pixels.Size]int
	multiline bool
}

// scanRows reads 64 rows. They stay in the window until the last is read.
func (s *gridScanner) scanRows() (err error) {
	at, from, multiline := 0, 0, false // where the row begins now, and where it began
	for row := 0; row < pixels.Size; {
		if first := row; len(s.kept) > 0 {
			end, moved := from+sameStart(s.buf[at:], s.kept[from:]), at-from
			for ; row < pixels.Size && s.ends[row] <= end; row++ {
				from, at = s.ends[row], s.ends[row]+moved
				s.ends[row] = at
			}
			multiline = multiline || s.multiline && row > first
		}
		if row < pixels.Size {
			var n int
			if n, err = s.measureRow(at, row, &s.grid[row]); err != nil {
				break
			}
			multiline = multiline || bytes.IndexByte(s.buf[at:at+n], '\n') >= 0
			// The rows of a piece are often alike. The first row has no comma before it.
			for text, again := s.buf[at:at+n], true; again; {
				from, at = s.ends[row], at+n
				s.ends[row] = at
				if row++; row > 1 && row < pixels.Size && bytes.HasPrefix(s.buf[at:], text) {
					s.grid[row] = s.grid[row-1]
				} else {
					again = false
				}
			}
		}
	}
	if s.kept, s.multiline = s.buf[:at], multiline; err != nil {
		s.kept = nil
	}
	if multiline {
		s.skipLines(at)
	} else {
		s.skip(at)
	}
	return err
}

// scanGrid reads a grid from its '[' on.
func (s *gridScanner) scanGrid() error {
	if err := s.expect('[', "a grid"); err != nil {
		return err
	}
	if err := s.scanRows(); err != nil {
		return err
	}
	if len(s.buf) > 0 && s.buf[0] == ']' {
		s.skip(1)
		return nil
	}
	for rows := pixels.Size; ; rows++ {
		n, err := s.measureRow(0, rows, new([pixels.Size]pixels.Color))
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
func (s *gridScanner) measureRow(at, row int, cells *[pixels.Size]pixels.Color) (int, error) {
	for {
		n, err := rowAfterComma(s.buf[at:], row, cells)
		switch {
		case err == nil || !errors.Is(err, errShort):
			return n, err
		case len(s.buf)-at > maxRowText:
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
