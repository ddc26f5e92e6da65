package picture

// A pixel's residual is its tone less that of the grid's drawing. Drawing spreads each
// cell over its pixels by their shares, which are the filter's weights. Measuring
// gathers the residuals back by the same shares. In plain form, over all pixels (x, y)
// and cells (row, col):
//
//	drawn[y][x]   += down[y][row] * across[x][col] * shown[grid[row][col]]
//	sum[row][col] += down[y][row] * across[x][col] * (seen[y][x] - drawn[y][x])
//
// As a share is a product of one for each axis, both are done an axis at a time.

import "arcparse/pixels"

// measure draws the grid, and works out each cell's offset and step costs.
func (f *fit) measure() {
	for y := range f.scaling.y.sources {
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
	down := f.scaling.y.sources[y]
	for i, share := range down.shares {
		for col, c := range &f.grid[down.first+i] {
			columns[col] = columns[col].plusScaled(f.shown[c], share)
		}
	}
	width := len(f.scaling.x.sources)
	seen := f.seen[y*width:][:width]
	residuals := f.residuals[y*width:][:width]
	for x, across := range f.scaling.x.sources {
		var drawn tone
		for i, share := range across.shares {
			drawn = drawn.plusScaled(columns[across.first+i], share)
		}
		// A sharp filter can overshoot what a pixel holds, and the picture was clipped to that.
		// Only filters that mix more than two cells are sharp, so the rest skip this work.
		if len(across.shares) > 2 || len(down.shares) > 2 {
			drawn = drawn.clipped()
		}
		residuals[x] = seen[x].minus(drawn)
		if len(across.shares) == 0 || len(down.shares) == 0 {
			// The nearest-neighbour filter has a tie here, so the pixel could be either of two cells.
			residuals[x] = tone{}
		}
	}
	return residuals
}

// halveChroma gives each square of four pixels its mean residual in chroma, as only that mean was saved.
func (f *fit) halveChroma() {
	width := len(f.scaling.x.sources)
	for y := 0; y < len(f.scaling.y.sources); {
		top, bottom := f.scaling.y.chromaPair(y)
		upper, lower := f.residuals[top*width:], f.residuals[bottom*width:]
		for x := 0; x < width; {
			left, right := f.scaling.x.chromaPair(x)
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
	width := len(f.scaling.x.sources)
	for y, down := range f.scaling.y.sources {
		var lineSums, lineSquares [pixels.Size]tone
		for x, across := range f.scaling.x.sources {
			residual := f.residuals[y*width+x]
			for i, share := range across.shares {
				col := across.first + i
				lineSums[col] = lineSums[col].plusScaled(residual, share)
			}
			square := tone{residual.luma * residual.luma, residual.cb * residual.cb, residual.cr * residual.cr}
			middle := across.middle()
			lineSquares[middle] = lineSquares[middle].plus(square)
		}
		for col := range pixels.Size {
			for i, share := range down.shares {
				cell := (down.first+i)*pixels.Size + col
				sums[cell] = sums[cell].plusScaled(lineSums[col], share)
			}
			middle := down.middle()*pixels.Size + col
			squares[middle] = squares[middle].plus(lineSquares[col])
		}
	}
}
