package objects

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// shapeOf hashes rows of pixels that begin at a column.
func shapeOf(rows []uint64, left int) Hash {
	const seed, odd = 0x243f6a8885a308d3, 0x9e3779b97f4a7c15 // the digits of π and of the golden ratio
	hash := uint64(seed)
	for _, row := range rows {
		high, low := bits.Mul64(hash^row>>(uint(left)&63), odd)
		hash = high ^ low
	}
	return Hash(hash)
}

// forms remembers the form of each shape seen lately.
type forms map[Hash]Hash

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
	var level, upright pixels.Mask
	for row, set := range o.rows {
		level[row] = set >> o.Box.Left
	}
	upright = transposed(&level)
	form = min(leastMirrored(level[:o.Box.Height], o.Box.Width), leastMirrored(upright[:o.Box.Width], o.Box.Height))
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

// transposed swaps rows and columns, by swapping ever smaller blocks.
func transposed(m *pixels.Mask) pixels.Mask {
	t := *m
	for side, keep := 32, uint64(1<<32-1); side > 0; side, keep = side/2, keep^keep<<(side/2) {
		for row := 0; row < pixels.Size; row = (row + side + 1) &^ side {
			differ := (t[row]>>side ^ t[(row+side)%pixels.Size]) & keep
			t[row] ^= differ << side
			t[(row+side)%pixels.Size] ^= differ
		}
	}
	return t
}
