package picture

// The residuals are taken for Gaussian noise, with the variance that they have round
// each cell. A cell's best tone is then its colour's plus its mean residual, and a
// colour at a distance d from that costs weight·d² / (2·variance) in log odds, where
// the weight says how many pixels speak of the cell.

import (
	"slices"

	"arcparse/pixels"
)

const (
	// noiseRadius is how many cells to each side count toward a cell's noise. Codecs spread it over blocks.
	noiseRadius = 2
	// leastLumaNoise is a pixel's variance where nothing but rounding shows.
	leastLumaNoise = 4
	// leastChromaNoise is higher, as codecs leave out small changes of colour altogether.
	leastChromaNoise = 8
	// chromaRepeats is how many pixels share one error in colour.
	chromaRepeats = 4
	// mostOffset is how far a codec may have pushed a cell's tone.
	mostOffset = 48
)

// weigh turns the cells' sums of residuals into offsets, and those of their squares into step costs.
func (f *fit) weigh(sums, squares *[cellCount]tone) {
	lumaAcross := f.scaling.x.weights(false)
	lumaDown := f.scaling.y.weights(false)
	chromaAcross := f.scaling.x.weights(f.halfChroma)
	chromaDown := f.scaling.y.weights(f.halfChroma)
	pixelsPerCell := float32(f.scaling.usedPixels()) / cellCount
	for i, sum := range sums {
		at := cellAt(i)
		lumaWeight := lumaAcross[at.Col] * lumaDown[at.Row]
		colorWeight := chromaAcross[at.Col] * chromaDown[at.Row]
		f.offsets[i] = tone{sum.luma / lumaWeight, sum.cb / colorWeight, sum.cr / colorWeight}

		near := at.Around(noiseRadius).Intersect(pixels.Screen)
		noise := sumOver(squares, near)
		pixelCount := pixelsPerCell * float32(near.Area())
		lumaVariance := noise.luma/pixelCount + leastLumaNoise
		chromaVariance := (noise.cb+noise.cr)/2/pixelCount + leastChromaNoise // one for both channels
		f.stepCosts[i].luma = lumaWeight / (2 * lumaVariance)
		f.stepCosts[i].chroma = colorWeight / (2 * chromaRepeats * chromaVariance)
	}
}

func sumOver(cells *[cellCount]tone, box pixels.Box) (sum tone) {
	for row := box.Top; row < box.Bottom(); row++ {
		for _, t := range cells[row*pixels.Size:][box.Left:box.Right()] {
			sum = sum.plus(t)
		}
	}
	return sum
}

// bestTone returns the tone with which a cell would fit the picture best.
func (f *fit) bestTone(i int) tone {
	own := f.grid.Bytes()[i]
	return f.shown[own].plus(f.offsets[i])
}

// colorCosts returns the log odds of a cell's colour against each colour. One below 0 would fit better.
func (f *fit) colorCosts(i int) (costs [pixels.Colors]float32) {
	best := f.bestTone(i)
	step := f.stepCosts[i]
	for c, t := range f.shown {
		off := best.minus(t)
		costs[c] = step.luma*off.luma*off.luma + step.chroma*(off.cb*off.cb+off.cr*off.cr)
	}
	ownCost := costs[f.grid.Bytes()[i]]
	for c := range costs {
		costs[c] -= ownCost
	}
	return costs
}

// guess returns the grid as fitted, with its doubts.
func (f *fit) guess() *Guess {
	g := &Guess{grid: f.grid, palette: f.palette, tones: new([cellCount]tone)}
	for i, own := range f.grid.Bytes() {
		if f.offsets[i].squaredDistance(tone{}) > mostOffset*mostOffset {
			g.misfit = true
		}
		g.tones[i] = f.bestTone(i)
		costs := f.colorCosts(i)
		rivals := costs
		rivals[own] = certainOdds // as it is no rival to itself
		closest := slices.Min(rivals[:])
		if closest < certainOdds {
			g.doubts = append(g.doubts, doubt{at: cellAt(i), costs: costs})
		}
		if closest < trustedOdds {
			g.untrusted.Set(cellAt(i).Around(0))
		}
	}
	return g
}
