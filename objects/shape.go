package objects

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// shapeOf hashes rows of pixels that begin at a column.
func shapeOf(rows []uint64, left int) Hash {
	const (
		seed       = 0x243f6a8885a308d3 // the fraction of π
		multiplier = 0x9e3779b97f4a7c15 // the fraction of the golden ratio
	)
	hash := uint64(seed)
	for _, row := range rows {
		row >>= uint(left) % pixels.Size // the remainder spares the shift a range check
		high, low := bits.Mul64(hash^row, multiplier)
		hash = high ^ low
	}
	return Hash(hash)
}

// forms remembers the form of each shape seen lately.
type forms map[Hash]Hash

// mostForms bounds the memory of a long input. At that many, all are forgotten.
const mostForms = 1 << 14

// of returns the least of the shapes that o has when turned and mirrored.
func (known *forms) of(o *Object) Hash {
	form, ok := (*known)[o.Shape]
	if ok {
		return form
	}
	if len(*known) == mostForms || *known == nil {
		*known = forms{}
	}
	var level pixels.Mask
	for row, set := range o.rows {
		level[row] = set >> o.Box.Left
	}
	upright := level.Transposed()
	// The mirrorings of a shape and of its transpose are all eight ways to turn and mirror it.
	form = leastMirrored(level[:o.Box.Height], o.Box.Width)
	form = min(form, leastMirrored(upright[:o.Box.Width], o.Box.Height))
	(*known)[o.Shape] = form
	return form
}

// leastMirrored tries the four mirrorings of rows, which it leaves changed.
func leastMirrored(rows []uint64, width int) Hash {
	least := ^Hash(0)
	for range 2 {
		least = min(least, shapeOf(rows, 0))
		slices.Reverse(rows)
		least = min(least, shapeOf(rows, 0))
		for i, row := range rows {
			rows[i] = bits.Reverse64(row) >> (pixels.Size - width)
		}
	}
	return least
}
