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

// readLabelledRow is readRow for a line that may begin with its row's number.
func readLabelledRow(line []byte, cells *[pixels.Size]pixels.Color) (kind lineKind, label int, err error) {
	// A first cell looks just like a label, so the line is tried as it stands first.
	kind, err = readRow(line, cells)
	isGoodRow := kind != titleLine && err == nil
	if isGoodRow || len(line) <= pixels.Size {
		return kind, noLabel, err
	}
	match := rowLabel().FindSubmatch(line[:longestLabel])
	if match == nil {
		return kind, noLabel, err
	}
	// A table may close each row with a bar.
	rest := bytes.TrimRight(line[len(match[0]):], "| ")
	restKind, restErr := readRow(rest, cells)
	if restKind == titleLine || restErr != nil {
		return kind, noLabel, err
	}
	label, _ = strconv.Atoi(string(match[1])) // two digits at most
	return restKind, label, nil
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
