package hud

import "arcparse/pixels"

// Given a zoom, a frame is parted into board and detail. The margin gets its commonest colour, each
// cell of more than one colour gets the one that is likeliest its own (see zoom_vote.go), and the detail
// is whatever that changed.

const (
	// rimCells is how many cells deep a display may lie.
	rimCells = 2
	// mostDetail is the number of pixels beyond which fine detail is a picture, and no display.
	mostDetail = 4 * pixels.Size
)

// A restorer paints the cells of a zoomed board over the displays in a frame.
type restorer struct {
	frame *pixels.Grid
	edges *edges
	bars  *pixels.Mask // pixels that say nothing of their cells
	board *pixels.Grid // the frame with those covered
	known *zoomWatch   // what the earlier frames showed
}

// A reading is a frame as one zoom explains it.
type reading struct {
	zoom   *zoom
	board  pixels.Grid
	detail pixels.Mask
	colors colorSet
}

// read restores the margin, and each cell that is not of one colour. It fails if that leaves too much for a display.
func (r restorer) read(z *zoom) (result reading, ok bool) {
	past := new(history)
	if z == r.known.zoom {
		past = &r.known.history
	}
	result.zoom = z
	result.board = *r.board
	r.paintMargin(z, &result.board)

	mixed := z.strays(r.edges)
	mixed.Add(r.bars)
	mixed.Remove(&past.pieces)
	mixed = z.cellsWith(mixed)
	result.colors = r.known.colors | z.wholeColors(r.frame, &mixed)
	p := poll{frame: r.frame, zoom: z, silent: *r.bars, suspect: past.detail, mixed: mixed, colors: result.colors}
	p.paint(mixed, &result.board)
	if !r.findDetail(&result) {
		return result, false
	}

	// A block may cover whole cells, which then pass for board. So the vote is held again without it.
	blocks := r.blocksOf(&result)
	blocks.Remove(&past.pieces)
	if blocks.Empty() {
		return result, true
	}
	covered := z.cellsWith(blocks)
	p.silent.Add(&blocks)
	p.mixed.Add(&covered)
	p.colors = r.known.colors | z.wholeColors(r.frame, &p.mixed)
	p.paint(p.mixed, &result.board)
	result.colors = p.colors
	return result, r.findDetail(&result)
}

// findDetail fills in the detail of a reading, and reports whether that can be a display.
func (r *restorer) findDetail(result *reading) bool {
	result.detail = result.board.Diff(r.frame)
	result.detail.Remove(r.bars)
	return result.detail.Count() <= mostDetail && result.detail.CountIn(result.zoom.beyondReach()) == 0
}

// beyondReach returns the part of the screen that has no display. Small cells come about by chance
// more easily, so their displays must keep closer to the side.
func (z *zoom) beyondReach() pixels.Box {
	return z.view().Grow(-rimCells * z.scale).Union(middle)
}

// blocksOf returns the thin rectangles of one colour that are only partly detail. A piece that
// touches a display of its own colour seldom makes one.
func (r *restorer) blocksOf(result *reading) (blocks pixels.Mask) {
	if result.zoom.scale > maxThickness {
		return blocks
	}
	rest := result.detail
	for p, ok := rest.First(); ok; p, ok = rest.First() {
		same := r.frame.Mask(r.frame.At(p))
		part := same.Part(p)
		rest.Remove(&part)
		box := part.Bounds()
		isBlock := part.Count() == box.Area() && min(box.Height, box.Width) <= maxThickness
		if isBlock && result.detail.CountIn(box) < box.Area() && !box.Meets(result.zoom.beyondReach()) {
			blocks.Add(&part)
		}
	}
	return blocks
}

// paintMargin gives the whole margin its commonest colour.
func (r *restorer) paintMargin(z *zoom, board *pixels.Grid) {
	sides := sidesRound(z.view())
	var margin vote
	for _, side := range sides {
		margin.count(r.frame, side, r.bars, allColors)
	}
	if margin.total == 0 {
		return
	}
	for _, side := range sides {
		board.Fill(side, margin.winner)
	}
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

// cellsWith returns all of each cell that has a pixel of a mask. The margin has no cells.
func (z *zoom) cellsWith(m pixels.Mask) (cells pixels.Mask) {
	for _, side := range sidesRound(z.view()) {
		m.Clear(side)
	}
	for p, ok := m.First(); ok; p, ok = m.First() {
		cell := z.cellAt(p)
		cells.Set(cell)
		m.Clear(cell)
	}
	return cells
}

// wholeColors returns the colours of the cells that are not mixed.
func (z *zoom) wholeColors(frame *pixels.Grid, mixed *pixels.Mask) (colors colorSet) {
	for row := z.offset.Row; row+z.scale <= pixels.Size; row += z.scale {
		for col := z.offset.Col; col+z.scale <= pixels.Size; col += z.scale {
			if mixed[row]>>col&1 == 0 {
				colors |= 1 << frame[row][col]
			}
		}
	}
	return colors
}
