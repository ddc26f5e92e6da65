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

// fills reports whether a board at the stated scale fills a picture. It is an error if it has no room.
func (r *Reader) fills(size image.Point) (bool, error) {
	if r.Scale == 0 {
		return true, nil
	}
	side := r.Scale * pixels.Size
	if float64(min(size.X, size.Y)) < side-scaleSlack {
		return false, fmt.Errorf("%w: at %v pixels to a cell, the picture shows only %.0f×%.0f cells",
			ErrNoBoard, r.Scale, float64(size.Y)/r.Scale, float64(size.X)/r.Scale)
	}
	return float64(max(size.X, size.Y)) <= side+scaleSlack, nil
}

func (r *Reader) knowsScale() bool { return r.Scale > 0 || r.Drawn }

// checkScale refuses a grid that could be a part of the board.
func (r *Reader) checkScale(g *Guess, grid *pixels.Grid) error {
	if r.knowsScale() {
		return nil
	}
	isCoarse := g.coarseEdges || scaledUp(grid) || g.fills && stretched(grid, r.size)
	if !isCoarse {
		return nil
	}
	if !nearlySquare(r.size) && g.fills {
		return fmt.Errorf("%w, as it is %d×%d and has too little detail for a stretched one", ErrCoarse, r.size.X, r.size.Y)
	}
	scale := float64(max(r.size.X, r.size.Y)) / pixels.Size
	return fmt.Errorf("%w, as it has no detail under 2×2 cells; if it is the whole board, state its scale with --input-scale %v", ErrCoarse, scale)
}

// scaledUp reports whether all of a grid's edges keep to a coarser lattice.
func scaledUp(grid *pixels.Grid) bool { return gcd(spacings(grid)) != 1 }

// stretched reports whether a grid from an oblong picture is coarse along the
// shorter side, as half a board is when it is taken for a whole one.
func stretched(grid *pixels.Grid, size image.Point) bool {
	if nearlySquare(size) {
		return false
	}
	across, down := spacings(grid)
	if size.Y < size.X {
		return down != 1
	}
	return across != 1
}

// spacings returns the spacing of a grid's upright edges, and that of its level ones.
func spacings(grid *pixels.Grid) (across, down int) {
	left, above := grid.Edges()
	var columns uint64
	for _, set := range left {
		columns |= set
	}
	// The screen's own edge is no edge of a cell, which a crop may have cut through.
	return spacing(columns &^ 1), spacing(above.Rows() &^ 1)
}

// spacing returns the greatest common divisor of the distances between set bits, or 0 if there are no two.
func spacing(set uint64) (step int) {
	first := bits.TrailingZeros64(set)
	for ; set != 0; set &= set - 1 {
		step = gcd(step, bits.TrailingZeros64(set)-first)
	}
	return step
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// hasCoarseEdges is scaledUp for the pixels of a clean picture. It catches a crop
// that was sampled at a pitch which is not its own, so that no grid shows it.
func (r *raster) hasCoarseEdges() bool {
	side := float64(min(r.size.X, r.size.Y))
	step := 0
	first := image.Pt(-1, -1)
	note := func(first *int, at int) {
		if *first < 0 {
			*first = at
		}
		step = gcd(step, max(at-*first, *first-at))
	}
	for y := 1; y < r.size.Y; y++ {
		for x := 1; x < r.size.X; x++ {
			if r.at(x, y) != r.at(x-1, y) {
				note(&first.X, x)
			}
			if r.at(x, y) != r.at(x, y-1) {
				note(&first.Y, y)
			}
		}
		// A crop may have taken a few pixels off a whole board, but not a whole cell.
		if step > 0 && float64(step)*(pixels.Size-1) < side {
			return false
		}
	}
	return true
}
