package picture

import (
	"cmp"
	"fmt"
	"slices"

	"arcparse/internal/plain"
	"arcparse/pixels"
)

// A Guess is the grid that fits a picture's pixels best, before its doubts are settled.
type Guess struct {
	Grid pixels.Grid

	palette *palette
	fills   bool // whether the board is the whole picture
	// coarseEdges says that the picture's edges keep to a lattice coarser than the board's.
	coarseEdges bool
	sampled     *pixels.Grid // what the cells' middles say, if each is clear by itself
	cause       error        // why the middles could not be read, or nil

	// These are set if the grid had to be drawn back.
	tones     *[cellCount]tone // of each cell, as the picture has it
	doubts    []doubt
	untrusted pixels.Mask
	misfit    bool // whether the picture is somewhere far from any drawing
}

// A doubt is a cell that may have more than one colour.
type doubt struct {
	at    pixels.Point
	costs [pixels.Colors]float32 // how much worse each colour fits the pixels than the best, in log odds
}

// Settle fills grid from a guess, which the context must have learned. With
// [ErrBlurred] and [ErrCoarse], grid is still filled with the likeliest colours.
func (r *Reader) Settle(g *Guess, c *Context, grid *pixels.Grid) error {
	*grid = g.Grid
	if g.tones != nil {
		if err := r.settleDoubts(g, c, grid); err != nil {
			c.before = nil
			return err
		}
	}
	c.before = &Guess{Grid: *grid, tones: g.tones}
	return r.checkScale(g, grid)
}

const (
	// mostCorrected is the number of cells in doubt that a game's drawing may change.
	mostCorrected = 8
	// mostStrays is the number of cells off that drawing up to which a codec is to blame.
	mostStrays = 4
	// mostOpen is the most cells that noise leaves open where the middles of all are clear.
	mostOpen = 16
)

func (r *Reader) settleDoubts(g *Guess, c *Context, grid *pixels.Grid) error {
	open := c.chooseAll(g, grid)
	ruledOut, nearGame := r.adoptDrawing(g, grid)
	switch strays := ruledOut.Count(); {
	case nearGame && strays == 0:
		open = slices.DeleteFunc(open, func(cell choice) bool { return !r.isKnownWith(grid, cell.at, cell.rival) })
	case nearGame && r.Lossy && strays <= mostStrays:
		// A video codec is far likelier to have made these than the game.
		at, _ := ruledOut.First()
		return unclear(strays, at)
	}
	switch {
	case g.bearsOutSample(*grid, open):
		*grid = *g.sampled
		return nil
	case g.sampled != nil && !r.Lossy && g.fitsNoFilter(len(open)):
		// The picture was made in some way that no filter draws, so only the middles tell.
		*grid = *g.sampled
		return nil
	case g.misfit || g.palette.lacksAnyOf(grid):
		return cmp.Or(g.cause, fmt.Errorf("%w: no scaling of a grid gives its pixels", ErrBlurred))
	case len(open) > 0:
		worst := slices.MinFunc(open, func(a, b choice) int { return cmp.Compare(a.odds, b.odds) })
		return unclear(len(open), worst.at)
	}
	return nil
}

// fitsNoFilter reports whether drawing back departs from the middles by more than noise could make it.
func (g *Guess) fitsNoFilter(open int) bool {
	differing := g.Grid.Diff(g.sampled)
	return g.misfit || open > mostOpen && differing.Count() > 1
}

// bearsOutSample reports whether the likeliest grid is the one that the cells'
// middles gave. Where a choice is close, the drawing back must agree with them.
func (g *Guess) bearsOutSample(likeliest pixels.Grid, open []choice) bool {
	if g.sampled == nil {
		return false
	}
	for _, cell := range open {
		drawn := g.Grid.At(cell.at)
		pixelsAgree := drawn == g.sampled.At(cell.at)
		if cell.odds < closeOdds || pixelsAgree && cell.odds < trustedOdds {
			likeliest.Set(cell.at, drawn)
		}
	}
	return likeliest == *g.sampled
}

func unclear(cells int, at pixels.Point) error {
	return fmt.Errorf("%w: %s without one clear colour, as in row %d, column %d", ErrBlurred, plain.Count(cells, "cell"), at.Row, at.Col)
}

// adoptDrawing looks for the nearest frame of a known game, and returns the cells
// in which the pixels rule that out. If there are none, grid becomes that frame.
func (r *Reader) adoptDrawing(g *Guess, grid *pixels.Grid) (ruledOut pixels.Mask, found bool) {
	var drawn pixels.Grid
	if r.Redraw == nil || !r.Redraw(grid, &drawn) {
		return ruledOut, false
	}
	ruledOut = drawn.Diff(grid)
	if ruledOut.Count() > mostCorrected {
		return ruledOut, false // it could be another world, such as one without its focus
	}
	for _, d := range g.doubts {
		if d.costs[drawn.At(d.at)] < certainOdds {
			ruledOut.Clear(d.at.Around(0))
		}
	}
	if ruledOut.Count() == 0 {
		*grid = drawn
	}
	return ruledOut, true
}

// IsKnown reports whether a grid is exactly a frame of a known game.
func (r *Reader) IsKnown(grid *pixels.Grid) bool {
	var drawn pixels.Grid
	return r.Redraw != nil && r.Redraw(grid, &drawn) && drawn == *grid
}

func (r *Reader) isKnownWith(grid *pixels.Grid, at pixels.Point, color pixels.Color) bool {
	other := *grid
	other.Set(at, color)
	return other == *grid || r.IsKnown(&other)
}
