package hud

import "arcparse/pixels"

const (
	// fewestSure is the number of pixels from which a colour that has most of a cell is surely board.
	fewestSure = 5
	// rimCells is how many cells deep a display may lie.
	rimCells = 2
	// mostDetail is the number of pixels beyond which fine detail is a picture, and no display.
	mostDetail = 4 * pixels.Size
)

// A restorer paints the cells of a zoomed board over the displays in a frame.
type restorer struct {
	frame  *pixels.Grid
	edges  *edges
	bars   *pixels.Mask // pixels that say nothing of their cells
	board  *pixels.Grid // the frame with those covered
	colors uint16       // a bit for each colour that a whole cell has had
}

// A vote elects a colour for some pixels.
type vote struct {
	counts, weights [pixels.Colors]int
	total           int
	winner          pixels.Color
}

// count adds the pixels of a box that have one of some colours.
func (r *restorer) count(v *vote, box pixels.Box, colors uint16) {
	for row := box.Top; row < box.Bottom(); row++ {
		for col := box.Left; col < box.Right(); col++ {
			c := r.frame[row][col]
			if colors>>c&1 == 0 || r.bars[row]>>col&1 != 0 {
				continue
			}
			v.total++
			v.counts[c]++
			// Displays keep to the screen's side, so the deeper pixel breaks a tie.
			v.weights[c] += pixels.Size + min(row, col, pixels.Size-1-row, pixels.Size-1-col)
			if v.weights[c] > v.weights[v.winner] {
				v.winner = c
			}
		}
	}
}

const allColors = 1<<pixels.Colors - 1

// read restores the margin, and each cell that is not of one colour. It fails if that leaves too much for a display.
func (r restorer) read(z *zoom) (result reading, ok bool) {
	result.zoom = z
	result.board = *r.board
	mixed := z.strays(r.edges)
	mixed.Add(r.bars)
	r.paintMargin(z, &result.board)
	for _, side := range sidesRound(z.view()) {
		mixed.Clear(side)
	}
	var cells []pixels.Box
	for p, ok := mixed.First(); ok; p, ok = mixed.First() {
		cells = append(cells, z.cellAt(p))
		mixed.Clear(z.cellAt(p))
	}
	r.colors |= z.wholeColors(r.frame, cells)
	for _, cell := range cells {
		if color, ok := r.colorOf(cell, z.scale); ok {
			result.board.Fill(cell, color)
		}
	}
	result.colors = r.colors
	result.detail = result.board.Diff(r.frame)
	result.detail.Remove(r.bars)
	// Small cells come about by chance more easily, so their displays must keep closer to the side.
	beyondReach := pixels.Screen.Grow(-min(rimDepth, rimCells*z.scale))
	return result, result.detail.Count() <= mostDetail && result.detail.CountIn(beyondReach) == 0
}

// paintMargin gives the whole margin its commonest colour.
func (r *restorer) paintMargin(z *zoom, board *pixels.Grid) {
	sides := sidesRound(z.view())
	var margin vote
	for _, side := range sides {
		r.count(&margin, side, allColors)
	}
	if margin.total == 0 {
		return
	}
	for _, side := range sides {
		board.Fill(side, margin.winner)
	}
}

// colorOf returns the colour of a cell, unless nothing tells it.
func (r *restorer) colorOf(cell pixels.Box, scale int) (pixels.Color, bool) {
	var all, known vote
	r.count(&all, cell, allColors)
	most := all.counts[all.winner]
	hasThreeQuarters := 4*most >= 3*all.total
	if most >= fewestSure && hasThreeQuarters {
		return all.winner, true
	}
	// A display may cover most of a small cell, so only the board's own colours count. If it
	// covers all, the neighbours must tell.
	r.count(&known, cell, r.colors)
	if known.total == 0 {
		r.count(&known, cell.Grow(scale).Intersect(pixels.Screen), r.colors)
	}
	if known.total == 0 {
		return all.winner, all.total > 0
	}
	return known.winner, true
}

// sidesRound returns the parts of the screen above, below, left and right of a box.
func sidesRound(box pixels.Box) [4]pixels.Box {
	return [...]pixels.Box{
		{Height: box.Top, Width: pixels.Size},
		{Top: box.Bottom(), Height: pixels.Size - box.Bottom(), Width: pixels.Size},
		{Top: box.Top, Height: box.Height, Width: box.Left},
		{Top: box.Top, Left: box.Right(), Height: box.Height, Width: pixels.Size - box.Right()},
	}
}

// wholeColors returns a bit for the colour of each cell but some that are mixed.
func (z *zoom) wholeColors(frame *pixels.Grid, mixed []pixels.Box) (colors uint16) {
	var skip pixels.Mask
	for _, cell := range mixed {
		skip.Set(cell)
	}
	for row := z.offset.Row; row+z.scale <= pixels.Size; row += z.scale {
		for col := z.offset.Col; col+z.scale <= pixels.Size; col += z.scale {
			if skip[row]>>col&1 == 0 {
				colors |= 1 << frame[row][col]
			}
		}
	}
	return colors
}
