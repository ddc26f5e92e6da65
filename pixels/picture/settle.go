package picture

// A guess that was fitted may have cells in doubt. Each takes the colour that its
// pixels and its context make likeliest, and stays open if that is not clear. A known
// game's drawing may then correct a few cells and close others. If the centres were
// all clear, their grid stands where the likeliest bears it out, or where no filter
// draws the picture. Otherwise any cell that is still open has the picture refused.

import (
	"cmp"
	"fmt"
	"slices"

	"arcparse/internal/plain"
	"arcparse/pixels"
)

const (
	// mostCorrected is the number of cells in doubt that a game's drawing may change.
	mostCorrected = 8
	// mostStrays is the number of cells off that drawing up to which a codec is to blame.
	mostStrays = 4
	// mostOpen is the most cells that noise leaves open where the centres of all are clear.
	mostOpen = 16
)

// Settle fills grid from a guess, which the context must have learned. With
// [ErrBlurred] and [ErrCoarse], grid is still filled with the likeliest colours.
func (r *Reader) Settle(g *Guess, c *Context, grid *pixels.Grid) error {
	return r.settle(g, c, r.Redraw, grid)
}

func (r *Reader) settle(g *Guess, c *Context, redraw Redrawer, grid *pixels.Grid) error {
	*grid = g.grid
	if g.isFitted() {
		if err := r.settleDoubts(g, c, redraw, grid); err != nil {
			c.before = nil // as this picture is no evidence for the next
			return err
		}
	}
	// Once settled, all its cells are trusted.
	c.before = &Guess{grid: *grid, tones: g.tones}
	return r.checkScale(g, grid)
}

func (r *Reader) settleDoubts(g *Guess, c *Context, redraw Redrawer, grid *pixels.Grid) error {
	open := c.chooseAll(g, grid)
	strays, nearGame := g.adoptDrawing(redraw, grid)
	strayCount := strays.Count()
	switch {
	case nearGame && strayCount == 0:
		// A cell stays open only if its rival colour gives a frame of the game too.
		open = slices.DeleteFunc(open, func(cell choice) bool { return !redraw.allows(grid, cell.at, cell.rival) })
	case nearGame && r.Lossy && strayCount <= mostStrays:
		// A video codec is far likelier to have made these than the game.
		at, _ := strays.First()
		return unclearError(strayCount, at)
	}
	switch {
	case g.bearsOutCenters(*grid, open):
		*grid = *g.centers
		return nil
	case g.centers != nil && !r.Lossy && g.fitsNoFilter(len(open)):
		// The picture was made in some way that no filter draws, so only the centres tell.
		*grid = *g.centers
		return nil
	case g.misfit || g.palette.hasUnfixed(grid):
		return cmp.Or(g.centersErr, fmt.Errorf("%w: no scaling of a grid gives its pixels", ErrBlurred))
	case len(open) > 0:
		worst := slices.MinFunc(open, func(a, b choice) int { return cmp.Compare(a.odds, b.odds) })
		return unclearError(len(open), worst.at)
	}
	return nil
}

// adoptDrawing looks for the nearest frame of a known game, and returns the cells
// in which the pixels rule that out. If there are none, grid becomes that frame.
func (g *Guess) adoptDrawing(redraw Redrawer, grid *pixels.Grid) (strays pixels.Mask, found bool) {
	var drawn pixels.Grid
	if redraw == nil || !redraw(grid, &drawn) {
		return strays, false
	}
	strays = drawn.Diff(grid)
	if strays.Count() > mostCorrected {
		return strays, false // it could be another world, such as one without its focus
	}
	for _, d := range g.doubts {
		pixelsAllow := d.costs[drawn.At(d.at)] < certainOdds
		if pixelsAllow {
			strays.Clear(d.at.Around(0))
		}
	}
	if strays.Count() == 0 {
		*grid = drawn
	}
	return strays, true
}

// bearsOutCenters reports whether the likeliest grid is the one that the cells' centres gave.
func (g *Guess) bearsOutCenters(likeliest pixels.Grid, open []choice) bool {
	if g.centers == nil {
		return false
	}
	for _, cell := range open {
		// The fit has the word on a close choice, and on a weak one if the centre sides with it.
		fitted := g.grid.At(cell.at)
		centerAgrees := fitted == g.centers.At(cell.at)
		if cell.odds < closeOdds || centerAgrees && cell.odds < trustedOdds {
			likeliest.Set(cell.at, fitted)
		}
	}
	return likeliest == *g.centers
}

// fitsNoFilter reports whether the fit departs from the centres by more than noise could make it.
func (g *Guess) fitsNoFilter(openCells int) bool {
	differing := g.grid.Diff(g.centers)
	return g.misfit || openCells > mostOpen && differing.Count() > 1
}

func unclearError(cells int, example pixels.Point) error {
	return fmt.Errorf("%w: %s without one clear colour, as in row %d, column %d",
		ErrBlurred, plain.Count(cells, "cell"), example.Row, example.Col)
}
