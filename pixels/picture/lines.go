package picture

// Grid lines that were scaled down with the board are mixed into its cells. No
// filter draws them, so they are looked for in the plain areas, away from edges.

import (
	"fmt"
	"math"

	"arcparse/pixels"
)

var errGridLines = fmt.Errorf("%w: grid lines run into the cells", ErrBlurred)

// colorMeans takes the mean of some measure over the cells of each colour.
type colorMeans struct{ sums, cells [pixels.Colors]float32 }

func (m *colorMeans) add(c pixels.Color, value float32) {
	m.sums[c] += value
	m.cells[c]++
}

// hasGridLines reports whether the drawing misses the plain areas of some colour all
// one way, which a codec does not do.
func (f *fit) hasGridLines() bool {
	const fewestCells, mostBias = 16, 2
	nearEdge := cellsNearEdges(&f.grid)
	var bias colorMeans
	for i, c := range f.grid.Bytes() {
		if !nearEdge.Has(cellAt(i)) {
			bias.add(c, f.offsets[i].luma)
		}
	}
	for c, cells := range bias.cells {
		if cells >= fewestCells && abs(bias.sums[c]) > mostBias*cells {
			return true
		}
	}
	return false
}

// cellsNearEdges returns the cells that have another colour beside them, and a few more.
func cellsNearEdges(grid *pixels.Grid) pixels.Mask {
	edges, above := grid.Edges()
	edges.Add(&above)
	return edges.Grown()
}

// isMixWithGridLines reports whether some colour of a reading is only a mix of another
// with the lines. Lines pull a cell's pixels one way, so its own colour is at the
// other end of their range, and never well inside it.
func (r *reading) isMixWithGridLines(pic *raster) bool {
	const fewestCells, wellInside = 2, 30
	var depth colorMeans
	for i, c := range r.grid.Bytes() {
		at := cellAt(i)
		if !isPlain(&r.grid, at) {
			continue // as a neighbour would widen the range too
		}
		darkest, lightest := pic.lumaRange(r.board, at)
		own := r.palette.tones[c].luma
		depth.add(c, min(own-darkest, lightest-own))
	}
	for c, cells := range depth.cells {
		if cells >= fewestCells && depth.sums[c] > wellInside*cells {
			return true
		}
	}
	return false
}

// isPlain reports whether a cell's four neighbours have its colour.
func isPlain(grid *pixels.Grid, at pixels.Point) bool {
	for _, step := range sideSteps {
		if grid.At(at.Add(step)) != grid.At(at) {
			return false
		}
	}
	return true
}

// lumaRange looks at the pixels of one cell.
func (r *raster) lumaRange(board lattice, cell pixels.Point) (darkest, lightest float32) {
	fromCell := board.moved(cell)
	left, right := fromCell.x.covered(1, r.size.X)
	top, bottom := fromCell.y.covered(1, r.size.Y)
	darkest, lightest = math.MaxUint8, 0
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			luma := float32(r.luma(x, y))
			darkest = min(darkest, luma)
			lightest = max(lightest, luma)
		}
	}
	return darkest, lightest
}
