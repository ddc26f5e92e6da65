package pixels

import (
	"iter"
	"math/bits"
)

// This file works on one row of a [Mask]. A run is set bits side by side.
//
// Adding a bit to a run sends a carry to its far end, which clears the run from
// that bit on. That does the work of a loop over the columns in one step.

// Span returns the bits of width columns from left on. They must be on screen.
func Span(left, width int) uint64 { return ^uint64(0) >> uint(Size-width) << uint(left) }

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

// runsHolding returns the runs of within that hold a bit of seeds, which lie in
// them. Its plain form is to repeat this until nothing changes:
//
//	seeds |= (seeds<<1 | seeds>>1) & within
func runsHolding(seeds, within uint64) uint64 {
	// A carry only travels to the right of the screen, so the left takes a mirror.
	mirrored := toRunEnds(bits.Reverse64(seeds), bits.Reverse64(within))
	return toRunEnds(seeds, within) | bits.Reverse64(mirrored)
}

// toRunEnds extends each seed to the right end of its run.
func toRunEnds(seeds, within uint64) uint64 { return within&^(within+seeds) | seeds }
