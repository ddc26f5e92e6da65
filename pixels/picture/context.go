package picture

// A codec can push a lone cell most of the way to another colour, so the pixels
// alone leave some cells in doubt. What frames are like settles most of those: a
// cell tends to have the colour of its neighbours, to form patterns that show
// elsewhere too, and in a video to stay as it is. Each of these adds to the log
// odds that the pixels give.

import (
	"math"

	"arcparse/pixels"
)

// What speaks for a colour in a cell, in log odds. The weights were fitted to
// JPEG, WebP and video copies of recorded frames. They are large because a
// codec's errors are far heavier in the tail than the pixels' odds suppose.
const (
	perNeighbor = 4   // for each of the four neighbours that has the colour
	nearby      = 5   // if any of the eight has it
	anywhere    = 12  // if any trusted cell has it
	perPattern  = 2.5 // for each familiar square of 3×3 that the cell is in
	asCenter    = 12  // if the centres of all cells are clear, and this one has it
	perFrame    = 40  // for the frame before, and the one after, if the cell has it there
)

// The log odds from which a cell's colour is taken as:
const (
	closeOdds   = 8  // more than a close choice
	trustedOdds = 16 // evidence for other cells, by the pixels alone
	clearOdds   = 48 // settled, with all else counted in
	certainOdds = 64 // beyond doubt, by the pixels alone
)

// leastChange is the difference in tone from which a cell has visibly changed between two frames.
const leastChange = 12

// A Context is what the pictures of a series know of each other. The zero value knows nothing.
type Context struct {
	// After is the guess at the next picture, or nil.
	After *Guess

	before   *Guess // the last picture, if it was settled
	patterns map[pattern]bool
	colors   [pixels.Colors]bool
}

// A pattern is the colours of a square of 3×3 cells, row after row, packed to make a quick key.
type pattern uint64

const (
	// patternBits is for one cell: it has one of 16 colours, or is off screen.
	patternBits = 5
	// noPattern is that of no square.
	noPattern = ^pattern(0)
)

// mostPatterns bounds a context's memory.
const mostPatterns = 1 << 16

func patternAt(grid *pixels.Grid, center pixels.Point) (p pattern) {
	for row := center.Row - 1; row <= center.Row+1; row++ {
		for col := center.Col - 1; col <= center.Col+1; col++ {
			color := grid.At(pixels.Point{Row: row, Col: col})
			p = p<<patternBits | pattern(color)
		}
	}
	return p
}

// Learn makes the trusted parts of a guess familiar.
func (c *Context) Learn(g *Guess) {
	// When it is full it starts afresh, and fills again with what the next pictures show.
	if c.patterns == nil || len(c.patterns) > mostPatterns {
		c.patterns = map[pattern]bool{}
	}
	nearDoubt := g.untrusted.Grown()
	last := noPattern
	for i, color := range g.grid.Bytes() {
		at := cellAt(i)
		if !g.untrusted.Has(at) {
			c.colors[color] = true
		}
		if nearDoubt.Has(at) {
			continue // as its square holds a cell that is not trusted
		}
		p := patternAt(&g.grid, at)
		if p != last { // which spares the map most of a plain area
			c.patterns[p] = true
			last = p
		}
	}
}

// support returns the log odds that all but the pixels give to a cell's colour in a grid.
func (c *Context) support(g *Guess, grid *pixels.Grid, at pixels.Point) (odds float32) {
	add := func(holds bool, weight float32) {
		if holds {
			odds += weight
		}
	}
	color := grid.At(at)
	isNear := false
	for row := at.Row - 1; row <= at.Row+1; row++ {
		for col := at.Col - 1; col <= at.Col+1; col++ {
			p := pixels.Point{Row: row, Col: col}
			// The cell is in nine squares, one round each of these.
			add(c.patterns[patternAt(grid, p)], perPattern)
			if p != at && grid.At(p) == color {
				isNear = true
				sharesSide := row == at.Row || col == at.Col
				add(sharesSide, perNeighbor)
			}
		}
	}
	add(isNear, nearby)
	add(c.colors[color], anywhere)
	add(g.centers != nil && g.centers.At(at) == color, asCenter)
	add(c.before.vouches(g, at, color), perFrame)
	add(c.After.vouches(g, at, color), perFrame)
	return odds
}

// vouches reports whether g, which may be nil, is trusted to have a colour in a
// cell, and the cell looks no different in another picture. A codec may show only
// a part of a change, so any visible change leaves the matter open.
func (g *Guess) vouches(other *Guess, at pixels.Point, color pixels.Color) bool {
	if g == nil || g.grid.At(at) != color || g.untrusted.Has(at) {
		return false
	}
	i := at.Row*pixels.Size + at.Col
	// A guess that needed no fit has no tones to compare.
	return !g.isFitted() || g.tones[i].squaredDistance(other.tones[i]) < leastChange*leastChange
}

// A choice is the likeliest colour of a cell in doubt, and its odds against the nearest rival.
type choice struct {
	at           pixels.Point
	color, rival pixels.Color
	odds         float32
}

// choose tries each colour that the pixels allow in the grid, and leaves that as it was.
func (c *Context) choose(g *Guess, grid *pixels.Grid, d *doubt) choice {
	original := grid.At(d.at)
	chosen := choice{at: d.at}
	best := float32(math.Inf(-1))
	second := best
	for i, cost := range d.costs {
		if cost >= certainOdds {
			continue // as no context may overrule pixels that are beyond doubt
		}
		color := pixels.Color(i)
		grid.Set(d.at, color)
		score := c.support(g, grid, d.at) - cost
		switch {
		case score > best:
			chosen.rival, second = chosen.color, best
			chosen.color, best = color, score
		case score > second:
			chosen.rival, second = color, score
		}
	}
	grid.Set(d.at, original)
	chosen.odds = best - second
	return chosen
}

// chooseAll gives each cell in doubt its likeliest colour, and returns those that stay open.
func (c *Context) chooseAll(g *Guess, grid *pixels.Grid) (open []choice) {
	// One cell's new colour changes what speaks for its neighbours'.
	const mostRounds = 4
	for range mostRounds {
		open = open[:0]
		changed := false
		for i := range g.doubts {
			chosen := c.choose(g, grid, &g.doubts[i])
			if chosen.color != grid.At(chosen.at) {
				grid.Set(chosen.at, chosen.color)
				changed = true
			}
			if chosen.odds < clearOdds {
				open = append(open, chosen)
			}
		}
		if !changed {
			break
		}
	}
	return open
}
