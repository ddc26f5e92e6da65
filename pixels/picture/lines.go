package picture

// Grid lines that were scaled down with the board are mixed into its cells. No
// filter draws them, so they are looked for in the plain areas, away from edges.

import (
	"fmt"
	"math"

	"arcparse/pixels"
)

var errLines = fmt.Errorf("%w: grid lines run into the cells", ErrBlurred)

// edgeCells returns the cells that have another colour beside them, and a few more.
func edgeCells(grid *pixels.Grid) pixels.Mask {
	left, above := grid.Edges()
	left.Add(&above)
	return left.Grown()
}

// hasLines reports whether the drawing misses the plain areas of some colour all
// one way, which a codec does not do.
func (d *redrawing) hasLines() bool {
	const fewestCells, mostBias = 16, 2
	nearEdge := edgeCells(&d.grid)
	var bias, cells [pixels.Colors]float32
	for i, c := range d.grid.Bytes() {
		if !nearEdge.Has(cellAt(i)) {
			bias[c] += d.pull[i].y
			cells[c]++
		}
	}
	for c, count := range cells {
		if count >= fewestCells && max(bias[c], -bias[c]) > mostBias*count {
			return true
		}
	}
	return false
}

// isMixOfLines reports whether some colour of a reading is only a mix of another
// with the lines. Lines pull a cell's pixels one way, so its own colour is at the
// other end of their range, and never well inside it.
func (s *reading) isMixOfLines(pic *raster) bool {
	const fewestCells, wellInside = 2, 30
	var inside, cells [pixels.Colors]float32
	for i, c := range s.grid.Bytes() {
		if !isPlain(&s.grid, cellAt(i)) {
			continue
		}
		darkest, lightest := pic.lumaRange(s.board.moved(cellAt(i)))
		own := s.palette.tones[c].y
		inside[c] += min(own-darkest, lightest-own)
		cells[c]++
	}
	for c, count := range cells {
		if count >= fewestCells && inside[c] > wellInside*count {
			return true
		}
	}
	return false
}

// isPlain reports whether a cell's four neighbours have its colour.
func isPlain(grid *pixels.Grid, at pixels.Point) bool {
	for _, side := range [...]pixels.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
		if grid.At(at.Add(side)) != grid.At(at) {
			return false
		}
	}
	return true
}

// lumaRange looks at the pixels of a lattice's first cell.
func (r *raster) lumaRange(l lattice) (darkest, lightest float32) {
	left, right := l.x.covered(1, r.size.X)
	top, bottom := l.y.covered(1, r.size.Y)
	darkest, lightest = math.MaxUint8, 0
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			luma := float32(r.luma(x, y))
			darkest, lightest = min(darkest, luma), max(lightest, luma)
		}
	}
	return darkest, lightest
}
