package recording

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"arcparse/pixels"
)

// rowLabel matches what people put before a row, such as "07 ", "7: ", "R07 | " or "[row 7] ".
var rowLabel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i)[\[(]?(?:row|r|y)?[ =_]?(\d{1,2})[\]).:|\s]+`)
})

const (
	// noLabel is the label of a row that has none.
	noLabel = -1
	// longestLabel bounds the text that is searched for one.
	longestLabel = 16
)

// A textRow is what a line of a dump turns out to be.
type textRow struct {
	isRow   bool
	letters bool // whether its cells are letters that are yet to be spelt
	label   int
}

// readLabelledRow is readTextRow for a line that may begin with its row's number.
func readLabelledRow(line []byte, cells *[pixels.Size]pixels.Color) (textRow, error) {
	isRow, letters, err := readTextRow(line, cells)
	if isRow && err == nil || len(line) <= pixels.Size {
		return textRow{isRow, letters, noLabel}, err
	}
	match := rowLabel().FindSubmatch(line[:longestLabel])
	if match == nil {
		return textRow{isRow, letters, noLabel}, err
	}
	label, _ := strconv.Atoi(string(match[1])) // two digits at most
	restIsRow, restLetters, restErr := readTextRow(bytes.TrimRight(line[len(match[0]):], "| "), cells)
	if !restIsRow || restErr != nil {
		return textRow{isRow, letters, noLabel}, err
	}
	return textRow{true, restLetters, label}, nil
}

// checkLabel holds a row's label against that of its grid's first row. Rows count from 0 or from 1.
func checkLabel(row, label, first int) error {
	switch {
	case first == noLabel && label == noLabel:
		return nil
	case first == noLabel || first > 1:
		return fmt.Errorf("begins with %d, which is neither one of %d cells nor the row's number", label, pixels.Size)
	case label != first+row:
		return fmt.Errorf("is not numbered %d, as the rows before it would have it", first+row)
	}
	return nil
}

// A titleWatch keeps a grid in a spelling that is not read from passing for titles.
type titleWatch struct {
	sensor gridSensor
	first  int // the line at which the rows may begin
}

func (w *titleWatch) take(line []byte, number int) error {
	if w.sensor.rows == 0 {
		w.first = number
	}
	w.sensor.take(line)
	w.sensor.endStretch()
	if w.sensor.rows >= fewestRows {
		return &Error{Line: w.first, Err: errUnreadRows}
	}
	return nil
}

var errUnreadRows = fmt.Errorf("these lines look like a grid, but a row is %d hex digits, Duck's letters or numbers, after at most its own number", pixels.Size)
