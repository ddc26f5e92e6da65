package recording

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"

	"arcparse/pixels"
)

// errShort asks for more text.
var errShort = errors.New("the row is cut off")

// scanRowPortable reads the numbers of a JSON array, from just after its '['
// to its ']', and returns the length of that text.
func scanRowPortable(text []byte, row *[pixels.Size]pixels.Color) (int, error) {
	at, cells := spaces(text), 0
	for {
		if at == len(text) {
			return 0, errShort
		}
		if cells == 0 && text[at] == ']' {
			return 0, wrongCells(0)
		}
		start := at
		for at < len(text) && inNumber[text[at]] {
			at++
		}
		end := at
		if at < len(text) && text[at] != ',' {
			at += spaces(text[at:])
		}
		if at == len(text) {
			return 0, errShort
		}
		if text[at] == '{' {
			return 0, errCutOff // and here is the next line
		}
		c, ok := colorOf(text[start:end])
		if !ok {
			return 0, notAColor(cells, string(text[start:max(end, start+1)]))
		}
		row[cells%pixels.Size] = c
		cells++
		switch at++; text[at-1] {
		case ',':
			at += spaces(text[at:])
		case ']':
			if cells != pixels.Size {
				return 0, wrongCells(cells)
			}
			return at, nil
		default:
			return 0, fmt.Errorf("has %q after column %d, where a comma belongs", text[at-1], cells-1)
		}
	}
}

// sameStartPortable returns the length of the text with which both a and b begin.
func sameStartPortable(a, b []byte) (same int) {
	const block = 64 // which the runtime compares faster than a loop can
	n := min(len(a), len(b))
	for same+block <= n && string(a[same:same+block]) == string(b[same:same+block]) {
		same += block
	}
	for same < n && a[same] == b[same] {
		same++
	}
	return same
}

// inNumber holds the bytes that do not end a value.
var inNumber = func() (table [256]bool) {
	for c := '!'; c <= '~'; c++ {
		table[c] = c != ',' && c != ']' && c != '[' && c != '{' && c != '}'
	}
	return table
}()

// colorOf also takes 5.0 and 5.000e+00, as which Python and NumPy write floats.
func colorOf(number []byte) (pixels.Color, bool) {
	switch len(number) {
	case 1:
		return number[0] - '0', number[0]-'0' < 10
	case 2:
		return 10 + number[1] - '0', number[0] == '1' && number[1]-'0' < pixels.Colors-10
	}
	n, err := strconv.ParseFloat(string(number), 64)
	return pixels.Color(n), err == nil && n >= 0 && n < pixels.Colors && n == math.Trunc(n) && bytes.ContainsAny(number, ".eE")
}

func notAColor(col int, value any) error {
	return fmt.Errorf("has %.20s in column %d, which is not a colour from 0 to 15", fmt.Sprint(value), col)
}

func wrongCells(n int) error { return fmt.Errorf("has %d cells, want %d", n, pixels.Size) }

func wrongRows(n int) error { return fmt.Errorf("the grid has %d rows, want %d", n, pixels.Size) }

// inRow names the row in an error of the two kinds above.
func inRow(row int, err error) error { return fmt.Errorf("row %d %w", row, err) }
