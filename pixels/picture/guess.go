package picture

import (
	"errors"

	"arcparse/pixels"
)

// A Guess is the grid that fits a picture's pixels best, before its doubts are settled.
type Guess struct {
	grid pixels.Grid

	fills       bool // whether the board is the whole picture
	coarseEdges bool // whether the picture's edges keep to a lattice coarser than the board's

	centers    *pixels.Grid // what the cells' centres say, if each is clear by itself
	centersErr error        // why they could not be read, or nil

	// These are set if the grid had to be fitted to all the pixels.
	palette   *palette
	tones     *[cellCount]tone // of each cell, as the picture has it
	doubts    []doubt
	untrusted pixels.Mask // the cells in too much doubt to be evidence for others
	misfit    bool        // whether the picture is somewhere far from any drawing
}

func (g *Guess) isFitted() bool { return g.tones != nil }

// A doubt is a cell that may have more than one colour.
type doubt struct {
	at    pixels.Point
	costs [pixels.Colors]float32 // how much worse each colour fits the pixels than the best, in log odds
}

const (
	// Below smallPitch, a reading of the centres that is not clean is checked by a fit.
	smallPitch = 4.25
	// Below largePitch, one that failed gets a second chance that way, with up to mostUnclearToFit cells unclear.
	largePitch       = 8
	mostUnclearToFit = cellCount / 4
)

// fitMayHelp reports whether a fit may help with a reading that failed for some cause.
// The reading may be nil if that is not [ErrBlurred].
func (r *reading) fitMayHelp(cause error) bool {
	if !errors.Is(cause, ErrBlurred) {
		return false
	}
	return !r.paletteInDoubt && r.unclear.Count() <= mostUnclearToFit && r.board.pitch() < largePitch
}

// refine turns a reading of the cells' centres, which may have failed, into a guess.
func (r *Reader) refine(pic *raster, centers *reading, centersErr error) (*Guess, error) {
	g := &Guess{grid: centers.grid}
	mayBeMixed := !centers.clean && centers.board.pitch() < smallPitch
	if centersErr != nil || mayBeMixed {
		fitted := r.fitGrid(pic, centers)
		// Where a filter fits, what looks like lines is only its ringing.
		noFilterFits := fitted == nil || fitted.misfit
		if noFilterFits && centers.isMixWithGridLines(pic) {
			return nil, errGridLines
		}
		if fitted != nil {
			g = fitted
		}
	}
	switch {
	case centersErr == nil:
		g.centers = &centers.grid
	case g.isFitted():
		g.centersErr = centersErr
	default:
		return nil, centersErr // as neither way gave a grid
	}
	g.fills = centers.board == wholeLattice(pic.size)
	if !r.knowsScale() && g.fills && centers.clean {
		g.coarseEdges = pic.hasCoarseEdges()
	}
	return g, nil
}
