package hud

import "arcparse/pixels"

// A cell that a display lies on has several colours, and its pixels vote on which is its own. A clear
// majority settles it. But a display may cover most of a small cell, or all, so failing that the vote is
// kept to the pixels that are likeliest to be board, and in the end left to the neighbours.

// A colorSet has a bit for each of some colours.
type colorSet uint16

const (
	allColors colorSet = 1<<pixels.Colors - 1
	// fewestSure is the number of pixels from which a colour that has three quarters of a cell is surely board.
	fewestSure = 5
)

// A vote elects a colour for some pixels.
type vote struct {
	counts, weights [pixels.Colors]int
	total           int
	winner          pixels.Color
}

// count adds the pixels of a box that have one of some colours, but for those to skip.
func (v *vote) count(frame *pixels.Grid, box pixels.Box, skip *pixels.Mask, colors colorSet) {
	for row := box.Top; row < box.Bottom(); row++ {
		for col := box.Left; col < box.Right(); col++ {
			c := frame[row][col]
			if colors>>c&1 == 0 || skip[row]>>col&1 != 0 {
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

// isClear reports whether the winner is beyond doubt.
func (v *vote) isClear() bool {
	most := v.counts[v.winner]
	return most >= fewestSure && 4*most >= 3*v.total
}

// isUnopposed reports whether half a cell or more has a vote, and all of that has one colour.
func (v *vote) isUnopposed(cell pixels.Box) bool {
	return v.counts[v.winner] == v.total && 2*v.total >= cell.Area()
}

// colors returns those that have a vote.
func (v *vote) colors() (set colorSet) {
	for c, n := range v.counts {
		if n > 0 {
			set |= 1 << c
		}
	}
	return set
}

// A poll holds the votes in one frame.
type poll struct {
	frame   *pixels.Grid
	zoom    *zoom
	silent  pixels.Mask // pixels that are display, and have no vote
	suspect pixels.Mask // pixels that have been display
	mixed   pixels.Mask // the cells that a display lies on
	colors  colorSet    // those that a whole cell has had
}

// paint gives each of some cells its own colour on a board, unless nothing tells it.
func (p *poll) paint(cells pixels.Mask, board *pixels.Grid) {
	p.suspect.Add(&p.silent)
	for at, ok := cells.First(); ok; at, ok = cells.First() {
		cell := p.zoom.cellAt(at)
		cells.Clear(cell)
		v := p.voteOn(cell)
		if v.total > 0 {
			board.Fill(cell, v.winner)
		}
	}
}

// voteOn returns the best vote there is on the colour of a cell.
func (p *poll) voteOn(cell pixels.Box) vote {
	var all vote
	all.count(p.frame, cell, &p.silent, allColors)
	if all.isClear() || all.isUnopposed(cell) {
		return all
	}
	around := cell.Grow(p.zoom.scale).Intersect(pixels.Screen)
	var neighbours vote
	neighbours.count(p.frame, around, &p.mixed, p.colors)
	rounds := [...]struct {
		box    pixels.Box
		skip   *pixels.Mask
		colors colorSet
	}{
		// First the pixels that were never display: in a colour that goes round the rest, even a new one, or
		// that a neighbour has, or that any cell has had.
		{cell, &p.suspect, p.surrounding(cell)},
		{cell, &p.suspect, neighbours.colors()},
		{cell, &p.suspect, p.colors},
		// Then the cell's other pixels, the whole cells round it, and the mixed ones.
		{cell, &p.silent, p.colors},
		{around, &p.mixed, p.colors},
		{around, &p.silent, p.colors},
	}
	for _, round := range rounds {
		var v vote
		v.count(p.frame, round.box, round.skip, round.colors)
		if v.total > 0 {
			return v
		}
	}
	return all
}

// surrounding returns the colours that reach all four sides of a cell, as its own does round a block.
func (p *poll) surrounding(cell pixels.Box) colorSet {
	var top, bottom, left, right colorSet
	for col := cell.Left; col < cell.Right(); col++ {
		top |= 1 << p.frame[cell.Top][col]
		bottom |= 1 << p.frame[cell.Bottom()-1][col]
	}
	for row := cell.Top; row < cell.Bottom(); row++ {
		left |= 1 << p.frame[row][cell.Left]
		right |= 1 << p.frame[row][cell.Right()-1]
	}
	return top & bottom & left & right
}
