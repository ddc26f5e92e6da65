package picture

// A pixel's residual is its tone less that of the grid's drawing. Drawing spreads each
// cell over its pixels by their shares, and measuring gathers the residuals back by
// the same shares. In plain form, over all pixels (x, y) and cells (row, col):
//
//	drawn[y][x]   += down[y][row] * across[x][col] * shown[grid[row][col]]
//	sum[row][col] += down[y][row] * across[x][col] * (seen[y][x] - drawn[y][x])
//
// As a share is a product of one for each axis, both are done an axis at a time.

import "arcparse/pixels"

// measure draws the grid, and works out each cell's offset and step costs.
func (f *fit) measure() {
	for y := range f.y.pixels {
		f.compareLine(y)
	}
	if f.halfChroma {
		f.halveChroma()
	}
	var sums, squares [cellCount]tone
	f.gather(&sums, &squares)
	f.weigh(&sums, &squares)
}

// compareLine draws one line of pixels, and keeps and returns its residuals.
func (f *fit) compareLine(y int) []tone {
	var columns [pixels.Size]tone // each column of cells, mixed down to this line
	down := f.y.pixels[y]
	for i, share := range down.shares {
		for col, c := range &f.grid[down.from+i] {
			columns[col] = columns[col].plusScaled(f.shown[c], share)
		}
	}
	width := len(f.x.pixels)
	seen := f.seen[y*width:][:width]
	residuals := f.residuals[y*width:][:width]
	for x, across := range f.x.pixels {
		var drawn tone
		for i, share := range across.shares {
			drawn = drawn.plusScaled(columns[across.from+i], share)
		}
		// Sharp filters overshoot. They reach more than two cells, so the others are spared the clipping.
		if len(across.shares) > 2 || len(down.shares) > 2 {
			drawn = drawn.clipped()
		}
		residuals[x] = seen[x].minus(drawn)
		if len(across.shares) == 0 || len(down.shares) == 0 {
			residuals[x] = tone{} // as the pixel could be either of two cells
		}
	}
	return residuals
}

// halveChroma gives each square of four pixels its mean residual in colour, as only that mean was saved.
func (f *fit) halveChroma() {
	width := len(f.x.pixels)
	for y := 0; y < len(f.y.pixels); {
		top, bottom := f.y.chromaPair(y)
		upper, lower := f.residuals[top*width:], f.residuals[bottom*width:]
		for x := 0; x < width; {
			left, right := f.x.chromaPair(x)
			square := [...]*tone{&upper[left], &upper[right], &lower[left], &lower[right]}
			var mean tone
			for _, t := range square {
				mean = mean.plusScaled(*t, 1/float32(len(square)))
			}
			for _, t := range square {
				t.cb, t.cr = mean.cb, mean.cr
			}
			x = right + 1
		}
		y = bottom + 1
	}
}

// gather adds each pixel's residual to the sums of its cells, by their shares, and its
// square to the squares of the middle one alone.
func (f *fit) gather(sums, squares *[cellCount]tone) {
	width := len(f.x.pixels)
	for y, down := range f.y.pixels {
		var lineSums, lineSquares [pixels.Size]tone
		for x, across := range f.x.pixels {
			residual := f.residuals[y*width+x]
			for i, share := range across.shares {
				col := across.from + i
				lineSums[col] = lineSums[col].plusScaled(residual, share)
			}
			square := tone{residual.y * residual.y, residual.cb * residual.cb, residual.cr * residual.cr}
			middle := across.middle()
			lineSquares[middle] = lineSquares[middle].plus(square)
		}
		for col := range pixels.Size {
			for i, share := range down.shares {
				cell := (down.from+i)*pixels.Size + col
				sums[cell] = sums[cell].plusScaled(lineSums[col], share)
			}
			middle := down.middle()*pixels.Size + col
			squares[middle] = squares[middle].plus(lineSquares[col])
		}
	}
}
