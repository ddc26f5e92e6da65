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
	nearBy      = 5   // if any of the eight has it
	anywhere    = 12  // if any trusted cell has it
	perPattern  = 2.5 // for each familiar square of 3×3 that the cell is in
	asSampled   = 12  // if the middles of all cells are clear, and this one has it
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

// A pattern is a square of 3×3 cells, in five bits each, as some may be off screen.
type pattern uint64

// mostPatterns bounds a context's memory.
const mostPatterns = 1 << 16

func patternAt(grid *pixels.Grid, middle pixels.Point) (p pattern) {
	for row := middle.Row - 1; row <= middle.Row+1; row++ {
		for col := middle.Col - 1; col <= middle.Col+1; col++ {
			p = p<<5 | pattern(grid.At(pixels.Point{Row: row, Col: col}))
		}
	}
	return p
}

// Learn makes the trusted parts of a guess familiar.
func (c *Context) Learn(g *Guess) {
	if c.patterns == nil || len(c.patterns) > mostPatterns {
		c.patterns = map[pattern]bool{}
	}
	nearDoubt := g.untrusted.Grown()
	last := ^pattern(0)
	for i, color := range g.Grid.Bytes() {
		at := cellAt(i)
		if !g.untrusted.Has(at) {
			c.colors[color] = true
		}
		if nearDoubt.Has(at) {
			continue
		}
		p := patternAt(&g.Grid, at)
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
			add(c.patterns[patternAt(grid, p)], perPattern)
			if p != at && grid.At(p) == color {
				isNear = true
				add(row == at.Row || col == at.Col, perNeighbor)
			}
		}
	}
	add(isNear, nearBy)
	add(c.colors[color], anywhere)
	add(g.sampled != nil && g.sampled.At(at) == color, asSampled)
	add(c.before.vouches(g, at, color), perFrame)
	add(c.After.vouches(g, at, color), perFrame)
	return odds
}

// vouches reports whether g, which may be nil, is trusted to have a colour in a
// cell, and the cell looks no different in another picture. A codec may show only
// a part of a change, so any visible change leaves the matter open.
func (g *Guess) vouches(other *Guess, at pixels.Point, color pixels.Color) bool {
	if g == nil || g.Grid.At(at) != color || g.untrusted.Has(at) {
		return false
	}
	i := at.Row*pixels.Size + at.Col
	return g.tones == nil || g.tones[i].squared(other.tones[i]) < leastChange*leastChange
}

// A choice is the likeliest colour of a cell in doubt, and its odds against the nearest rival.
type choice struct {
	at           pixels.Point
	color, rival pixels.Color
	odds         float32
}

func (c *Context) choose(g *Guess, grid *pixels.Grid, d *doubt) choice {
	defer grid.Set(d.at, grid.At(d.at))
	chosen := choice{at: d.at}
	best, second := float32(math.Inf(-1)), float32(math.Inf(-1))
	for i, cost := range d.costs {
		if cost >= certainOdds {
			continue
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
			changed = changed || chosen.color != grid.At(chosen.at)
			grid.Set(chosen.at, chosen.color)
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
