package picture

// A part of a board that fills the picture looks just like a whole board with
// larger cells. Only detail as fine as one cell tells them apart, so a picture
// without any is refused unless its scale is known.

import (
	"fmt"
	"image"
	"math/bits"

	"arcparse/pixels"
)

// scaleSlack is by how many pixels a board may miss its stated size, as with a last grid line.
const scaleSlack = 1.5

// boardMayFill reports whether a board at the stated scale, if there is one, fills a
// picture. It is an error if it has no room.
func (r *Reader) boardMayFill(size image.Point) (bool, error) {
	if r.Scale == 0 {
		return true, nil
	}
	side := r.Scale * pixels.Size
	width := float64(size.X)
	height := float64(size.Y)
	if min(width, height) < side-scaleSlack {
		return false, fmt.Errorf("%w: at %v pixels to a cell, the picture shows only %.0f×%.0f cells",
			ErrNoBoard, r.Scale, height/r.Scale, width/r.Scale)
	}
	return max(width, height) <= side+scaleSlack, nil
}

func (r *Reader) knowsScale() bool { return r.Scale > 0 || r.Drawn }

// checkScale refuses a grid that could be a part of the board.
func (r *Reader) checkScale(g *Guess, grid *pixels.Grid) error {
	if r.knowsScale() {
		return nil
	}
	fillsOblong := g.fills && !nearlySquare(r.size)
	isCoarse := g.coarseEdges || isScaledUp(grid) || fillsOblong && isStretched(grid, r.size)
	if !isCoarse {
		return nil
	}
	if fillsOblong {
		// No one scale would fit both sides, so none is suggested.
		return fmt.Errorf("%w, as it is %d×%d and has too little detail for a stretched one",
			ErrCoarse, r.size.X, r.size.Y)
	}
	scale := float64(max(r.size.X, r.size.Y)) / pixels.Size
	return fmt.Errorf("%w, as it has no detail under 2×2 cells; "+
		"if it is the whole board, state its scale with --input-scale %v", ErrCoarse, scale)
}

// isScaledUp reports whether all of a grid's edges keep to a coarser lattice.
func isScaledUp(grid *pixels.Grid) bool {
	across, down := edgeSpacings(grid)
	return gcd(across, down) != 1
}

// isStretched reports whether a grid from an oblong picture is coarse along the
// shorter side, as half a board is when it is taken for a whole one.
func isStretched(grid *pixels.Grid, size image.Point) bool {
	across, down := edgeSpacings(grid)
	if size.Y < size.X {
		return down != 1
	}
	return across != 1
}

// edgeSpacings returns the spacing of a grid's vertical edges, and that of its horizontal ones.
func edgeSpacings(grid *pixels.Grid) (across, down int) {
	left, above := grid.Edges()
	var columns uint64
	for _, inRow := range left {
		columns |= inRow
	}
	// The screen's own edge is no edge of a cell, which a crop may have cut through.
	const screenEdge = 1 << 0
	return bitSpacing(columns &^ screenEdge), bitSpacing(above.Rows() &^ screenEdge)
}

// bitSpacing returns the greatest common divisor of the distances between set bits, or 0 if there are no two.
func bitSpacing(set uint64) (spacing int) {
	first := bits.TrailingZeros64(set)
	for set != 0 {
		lowest := bits.TrailingZeros64(set)
		spacing = gcd(spacing, lowest-first)
		set &^= 1 << lowest
	}
	return spacing
}

// hasCoarseEdges is isScaledUp for the pixels of a clean picture. It catches a crop
// that was sampled at a pitch which is not its own, so that no grid shows it.
func (r *raster) hasCoarseEdges() bool {
	side := min(r.size.X, r.size.Y)
	spacing := 0           // the greatest common divisor of the distances between edges, on both axes
	var firstX, firstY int // the first edge on each, or 0 before there is one
	noteEdge := func(first *int, at int) {
		if *first == 0 {
			*first = at
		}
		spacing = gcd(spacing, abs(at-*first))
	}
	for y := 1; y < r.size.Y; y++ {
		for x := 1; x < r.size.X; x++ {
			if r.at(x, y) != r.at(x-1, y) {
				noteEdge(&firstX, x)
			}
			if r.at(x, y) != r.at(x, y-1) {
				noteEdge(&firstY, y)
			}
		}
		// A crop may have taken a few pixels off a whole board, but not a whole cell.
		if spacing > 0 && spacing*(pixels.Size-1) < side {
			return false
		}
	}
	return true
}
