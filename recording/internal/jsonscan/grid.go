package jsonscan

// Most rows of a grid are as they were in the grid before, or like the row above,
// and to compare text is faster than to read it. So each grid is read over the one
// before, whose text the window keeps:
//
//  1. The new text is compared with the old. Rows that end before the first
//     difference have the right cells already.
//  2. The row with the difference is read, and copied to those after it that have its text.
//  3. The comparison goes on from the start of the next row in both texts.
//
// The plain form is to call peekRow 64 times. FuzzGridEqualsEncodingJSON, in
// package recording, holds the result against encoding/json.

import (
	"bytes"
	"errors"
	"fmt"

	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
	"arcparse/recording/internal/window"
)

var errLongRow = fmt.Errorf("is longer than the limit of %d KiB", gridcheck.MaxRowText>>10)

// A lastGrid is the grid that was read last, and the layout of its text. The next
// is read over it in place, row by row.
type lastGrid struct {
	grid pixels.Grid
	// rowEnds holds where each row's text ends. During a scan, the rows before the
	// cursor have their offsets in the new text, and the others still those in the old.
	rowEnds   [pixels.Size]int
	multiline bool // whether the text may hold line ends
}

// A rowCursor is at the start of a row's text, which takes in the comma before the row.
type rowCursor struct {
	row       int
	newAt     int  // the offset in the window's view
	oldAt     int  // the offset in the text of the grid before
	multiline bool // whether the new text so far may hold line ends
}

// scanGrid reads a grid from its '[' on.
func (s *Scanner) scanGrid() error {
	if err := s.expect('[', "a grid"); err != nil {
		return err
	}
	if err := s.scanRows(); err != nil {
		return err
	}
	text := s.in.Bytes()
	if len(text) > 0 && text[0] == ']' {
		s.in.Skip(1)
		return nil
	}
	return s.scanGridEnd()
}

// scanRows reads 64 rows. They stay in view until the last is read, so that the
// window can keep their text in one piece.
func (s *Scanner) scanRows() (err error) {
	var cursor rowCursor
	for cursor.row < pixels.Size && err == nil {
		s.passUnchangedRows(&cursor)
		if cursor.row < pixels.Size {
			err = s.readChangedRow(&cursor)
		}
	}
	if err == nil {
		s.in.Keep(s.in.Bytes()[:cursor.newAt])
	} else {
		// The cells are now a mix of two grids, which no text stands for.
		s.in.Keep(nil)
	}
	s.last.multiline = cursor.multiline
	// A grid on one line is spared a second pass to count line ends.
	if cursor.multiline {
		s.in.SkipLines(cursor.newAt)
	} else {
		s.in.Skip(cursor.newAt)
	}
	return err
}

// passUnchangedRows moves the cursor past the rows that have the same text as in the grid before.
func (s *Scanner) passUnchangedRows(cursor *rowCursor) {
	oldText := s.in.Kept()
	if len(oldText) == 0 {
		return
	}
	newText := s.in.Bytes()
	difference := cursor.oldAt + commonPrefix(newText[cursor.newAt:], oldText[cursor.oldAt:])
	// Colours have one digit or two, so the rows above may have changed in length.
	shift := cursor.newAt - cursor.oldAt
	rowEnds := &s.last.rowEnds
	row := cursor.row
	for row < pixels.Size && rowEnds[row] <= difference {
		rowEnds[row] += shift
		row++
	}
	if row == cursor.row {
		return
	}
	cursor.row = row
	cursor.newAt = rowEnds[row-1]
	cursor.oldAt = cursor.newAt - shift
	cursor.multiline = cursor.multiline || s.last.multiline
}

// readChangedRow reads the row at the cursor, and moves past it and those that repeat it.
func (s *Scanner) readChangedRow(cursor *rowCursor) error {
	grid := &s.last.grid
	row := cursor.row
	length, err := s.peekRow(cursor.newAt, row, &grid[row])
	if err != nil {
		return err
	}
	text := s.in.Bytes()
	rowText := text[cursor.newAt:][:length]
	cursor.multiline = cursor.multiline || bytes.IndexByte(rowText, '\n') >= 0
	s.passRow(cursor, length)
	if row == 0 {
		// It has no comma before it, so a row with the same text would be an error.
		return nil
	}
	for cursor.row < pixels.Size && bytes.HasPrefix(text[cursor.newAt:], rowText) {
		grid[cursor.row] = grid[row]
		s.passRow(cursor, length)
	}
	return nil
}

// passRow moves the cursor past one row, whose new text has the given length.
func (s *Scanner) passRow(cursor *rowCursor, length int) {
	cursor.oldAt = s.last.rowEnds[cursor.row]
	cursor.newAt += length
	s.last.rowEnds[cursor.row] = cursor.newAt
	cursor.row++
}

// scanGridEnd reads the ']' after the last row. Any rows that come first are
// read too, so that the error can say how many there are.
func (s *Scanner) scanGridEnd() error {
	var surplus [pixels.Size]pixels.Color
	for row := pixels.Size; ; row++ {
		length, err := s.peekRow(0, row, &surplus)
		if end, ok := errors.AsType[gridEnd](err); ok && row == pixels.Size {
			s.in.SkipLines(end.length)
			return nil
		}
		if err != nil {
			return err
		}
		s.in.SkipLines(length)
	}
}

// A gridEnd is the ']' that came in place of a row. It is an error unless 64 rows came before.
type gridEnd struct {
	rows   int
	length int // of the text up to and with the ']'
}

func (e gridEnd) Error() string { return gridcheck.WrongRows(e.rows).Error() }

// peekRow reads the row at an offset in the view, and returns the length of its
// text without skipping it.
func (s *Scanner) peekRow(at, row int, cells *[pixels.Size]pixels.Color) (int, error) {
	for {
		text := s.in.Bytes()[at:]
		length, err := scanCommaAndRow(text, row, cells)
		if err == nil || !errors.Is(err, errNeedMore) {
			return length, err
		}
		if len(text) > gridcheck.MaxRowText {
			return 0, gridcheck.InRow(row, errLongRow)
		}
		if !s.in.More() {
			return 0, s.in.CutOff()
		}
	}
}

// scanCommaAndRow reads a row and the comma before it, and returns the length of their text.
func scanCommaAndRow(text []byte, row int, cells *[pixels.Size]pixels.Color) (int, error) {
	at := window.LeadingSpace(text)
	wantsComma := row > 0
	if wantsComma && at < len(text) && text[at] == ',' {
		wantsComma = false
		at++
		at += window.LeadingSpace(text[at:])
	}
	switch {
	case at == len(text):
		return 0, errNeedMore
	case text[at] == ']':
		return 0, gridEnd{rows: row, length: at + 1}
	case text[at] == '{':
		return 0, errNextObject
	case text[at] != '[' || wantsComma:
		return 0, gridcheck.InRow(row, fmt.Errorf("is not a list of colours, but begins with %q", text[at]))
	}
	at++
	length, err := scanRow(text[at:], cells)
	switch {
	case err == nil:
		return at + length, nil
	case errors.Is(err, errNeedMore), errors.Is(err, errNextObject):
		return 0, err
	}
	return 0, gridcheck.InRow(row, err)
}
