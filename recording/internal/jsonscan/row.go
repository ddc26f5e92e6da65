package jsonscan

import (
	"errors"
	"fmt"

	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
	"arcparse/recording/internal/window"
)

// errNeedMore says that the text ends before the row does.
var errNeedMore = errors.New("the row is cut off")

// inValue holds the bytes that do not end a value. It is not just the digits,
// so that an error can quote all of a bad cell.
var inValue = func() (table [256]bool) {
	for c := '!'; c <= '~'; c++ {
		table[c] = true
	}
	for _, c := range ",[]{}" {
		table[c] = false
	}
	return table
}()

// scanRowPortable reads the numbers of a JSON array, from just after its '['
// to its ']', and returns the length of that text.
func scanRowPortable(text []byte, row *[pixels.Size]pixels.Color) (int, error) {
	at := window.LeadingSpace(text)
	if at < len(text) && text[at] == ']' {
		return 0, gridcheck.WrongCells(0)
	}
	for col := 0; ; col++ {
		start := at
		for at < len(text) && inValue[text[at]] {
			at++
		}
		end := at
		// The comma nearly always comes at once.
		if at < len(text) && text[at] != ',' {
			at += window.LeadingSpace(text[at:])
		}
		if at == len(text) {
			return 0, errNeedMore
		}
		after := text[at]
		if after == '{' {
			return 0, errNextObject
		}
		color, ok := gridcheck.ParseColor(text[start:end])
		if !ok {
			// Where the value is missing, the error shows the byte in its place.
			end = max(end, start+1)
			return 0, gridcheck.NotAColor(col, string(text[start:end]))
		}
		// A row that is too long wraps round, and is read on to count its cells.
		row[col%pixels.Size] = color
		at++
		switch after {
		case ',':
			at += window.LeadingSpace(text[at:])
		case ']':
			if col+1 != pixels.Size {
				return 0, gridcheck.WrongCells(col + 1)
			}
			return at, nil
		default:
			return 0, fmt.Errorf("has %q after column %d, where a comma belongs", after, col)
		}
	}
}

// compareBlock is the number of bytes that are compared at a time. commonBlocksAVX2 has it built in.
const compareBlock = 64

// commonPrefixPortable returns the length of the text with which both a and b begin.
func commonPrefixPortable(a, b []byte) int {
	n := min(len(a), len(b))
	same := 0
	// The second loop alone gives the same answer, but the runtime compares a block faster.
	for same+compareBlock <= n && string(a[same:same+compareBlock]) == string(b[same:same+compareBlock]) {
		same += compareBlock
	}
	for same < n && a[same] == b[same] {
		same++
	}
	return same
}
