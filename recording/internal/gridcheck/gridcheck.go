// Package gridcheck holds what all formats ask of a grid, and the words in which
// they say what is wrong with one.
package gridcheck

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"arcparse/pixels"
)

const (
	// MaxRowText is the limit on the bytes of one row, however it is indented. It
	// keeps memory flat and time linear.
	MaxRowText = 64 << 10
	// MaxGrids is the limit on the grids of a step whose animation is read.
	MaxGrids = 8192
)

// ErrTooManyGrids says that a step went past [MaxGrids].
var ErrTooManyGrids = fmt.Errorf("the step has more than the limit of %d grids", MaxGrids)

// IsColor reports whether n is a whole number from 0 to 15.
func IsColor(n float64) bool { return n >= 0 && n < pixels.Colors && n == math.Trunc(n) }

// ParseColor reads a colour in decimal. It also takes 5.0 and 5.000e+00, as which
// Python and NumPy write floats.
func ParseColor(number []byte) (color pixels.Color, ok bool) {
	// A byte below '0' wraps round, so one comparison checks both ends of a digit's range.
	switch len(number) {
	case 1:
		units := number[0] - '0'
		return units, units < 10
	case 2:
		units := number[1] - '0'
		return 10 + units, number[0] == '1' && units < pixels.Colors-10
	}
	n, err := strconv.ParseFloat(string(number), 64)
	// ParseFloat alone would let 007 pass.
	isFloat := err == nil && bytes.ContainsAny(number, ".eE")
	return pixels.Color(n), isFloat && IsColor(n)
}

// WrongRows is the error for a grid of n rows.
func WrongRows(n int) error { return fmt.Errorf("the grid has %d rows, want %d", n, pixels.Size) }

// InRow puts the row's number before an error that goes on from there, as in "row 3 has 63 cells".
func InRow(row int, err error) error { return fmt.Errorf("row %d %w", row, err) }

// WrongCells is the error for a row of n cells, to be given to [InRow].
func WrongCells(n int) error { return fmt.Errorf("has %d cells, want %d", n, pixels.Size) }

// NotAColor is the error for a row with a bad cell, to be given to [InRow].
func NotAColor(col int, value any) error {
	return fmt.Errorf("has %.20s in column %d, which is not a colour from 0 to 15", fmt.Sprint(value), col)
}
