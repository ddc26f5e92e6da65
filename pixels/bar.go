package pixels

import "math/bits"

// A Bar is a counter one pixel high. It begins at the screen's left edge, and
// is spent from its right end.
type Bar struct {
	Row, Length int
	Full, Spent Color
}

// Box returns the place of the whole bar.
func (b Bar) Box() Box { return Box{Top: b.Row, Height: 1, Width: b.Length} }

// Read returns the number of spent pixels, in spite of a stray one.
func (b Bar) Read(g *Grid) (spent int) {
	full := Split(g.RowMask(b.Row, b.Full), g.RowMask(b.Row, b.Spent))
	return max(b.Length-full, 0)
}

// Draw paints the bar with some of its pixels spent.
func (b Bar) Draw(g *Grid, spent int) {
	g.Fill(b.Box(), b.Full)
	g.Fill(Box{Top: b.Row, Left: b.Length - spent, Height: 1, Width: spent}, b.Spent)
}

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
	for n := range Size + 1 {
		if score >= bestScore {
			best, bestScore = n, score
		}
		score += int(first >> n & 1)
		score -= int(second >> n & 1)
	}
	return best
}
