package pixels

import "arcparse/internal/bitrow"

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
	full := bitrow.Split(g.RowMask(b.Row, b.Full), g.RowMask(b.Row, b.Spent))
	return max(b.Length-full, 0)
}

// Draw paints the bar with some of its pixels spent.
func (b Bar) Draw(g *Grid, spent int) {
	g.Fill(b.Box(), b.Full)
	g.Fill(Box{Top: b.Row, Left: b.Length - spent, Height: 1, Width: spent}, b.Spent)
}
