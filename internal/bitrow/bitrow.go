// Package bitrow works on one row of a mask: a word with a bit for each column, the
// leftmost in the lowest. A run is set bits side by side.
//
// Adding a bit to a run sends a carry to its far end, which clears the run from
// that bit on. That does the work of a loop over the columns in one step.
package bitrow

import (
	"iter"
	"math/bits"
)

// Width is the number of columns in a row.
const Width = 64

// Span returns the bits of width columns from left on. They must be on screen.
func Span(left, width int) uint64 { return ^uint64(0) >> uint(Width-width) << uint(left) }

// Runs yields the left column and the width of each run of set bits.
func Runs(set uint64) iter.Seq2[int, int] {
	return func(yield func(left, width int) bool) {
		for set != 0 {
			left := bits.TrailingZeros64(set)
			width := bits.TrailingZeros64(^(set >> left))
			if !yield(left, width) {
				return
			}
			set &= set + 1<<left // the carry clears this run
		}
	}
}

// RunsHolding returns the runs of within that hold a bit of seeds, which lie in
// them. Its plain form is to repeat this until nothing changes:
//
//	seeds |= (seeds<<1 | seeds>>1) & within
func RunsHolding(seeds, within uint64) uint64 {
	// A carry only travels to the right of the screen, so the left takes a mirror.
	mirrored := toRunEnds(bits.Reverse64(seeds), bits.Reverse64(within))
	return toRunEnds(seeds, within) | bits.Reverse64(mirrored)
}

// toRunEnds extends each seed to the right end of its run.
func toRunEnds(seeds, within uint64) uint64 { return within&^(within+seeds) | seeds }

// Split finds the border in a line of two colours, given a bit for each place
// that has the first and for each that has the second. It returns the n for
// which "first in the n lowest bits, second in the rest" holds in the most
// places, and the highest such n.
func Split(first, second uint64) int {
	best := bits.TrailingZeros64(second)
	if first>>best == 0 {
		return best // no place is on the wrong side
	}
	// score is how many more places agree with a border at n than with one at 0.
	score, bestScore := 0, 0
	for n := range Width + 1 {
		if score >= bestScore {
			best, bestScore = n, score
		}
		score += int(first >> n & 1)
		score -= int(second >> n & 1)
	}
	return best
}

// Shift moves a row's bits some columns to the right of the screen, or to the left if that is negative.
func Shift(set uint64, columns int) uint64 {
	if columns < 0 {
		return set >> uint(-columns)
	}
	return set << uint(columns)
}
