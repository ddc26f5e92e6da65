package picture

// A board's edges lie a whole number of cells apart. So each edge is taken as an arrow
// that turns once per pitch, as in a Fourier transform. At the right pitch the arrows
// line up: their sum is long, and its direction gives the lattice's origin. Every
// pitch that leaves room for a board is tried, and the best are refined by least squares.

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"arcparse/pixels"
)

// lattices returns the likeliest lattices for a picture of some size. A pitch of 0 is not stated.
func (e edgeSet) lattices(size image.Point, statedPitch float64) (all []lattice) {
	if statedPitch > 0 {
		return []lattice{e.latticeNear(statedPitch)}
	}
	for _, likely := range e.likelyPitches(size) {
		all = append(all, e.latticeNear(likely.pitch))
	}
	// Any edges keep to a pitch of one pixel, so they cannot speak for it, and it comes last.
	return append(all, lattice{x: axis{pitch: 1}, y: axis{pitch: 1}})
}

// A scoredPitch is a pitch with the length of the edges' arrows at it.
type scoredPitch struct{ pitch, score float64 }

// likelyPitches returns the best, the coarsest first, as a half or a third of the
// right pitch fits the edges just as well.
func (e edgeSet) likelyPitches(size image.Point) (found []scoredPitch) {
	const (
		mostTried     = 12
		leastPitch    = 2
		stepsPerPixel = 128 // so that one step moves a board's far edge by half a pixel
	)
	lastStep := min(size.X, size.Y) * stepsPerPixel / pixels.Size
	var before, here float64
	// One step more, with a score of 0, lets the last be a peak.
	for step := leastPitch * stepsPerPixel; step <= lastStep+1; step++ {
		after := 0.0
		if step <= lastStep {
			after = e.score(float64(step) / stepsPerPixel)
		}
		if isPeak(before, here, after) {
			found = append(found, scoredPitch{pitch: float64(step-1) / stepsPerPixel, score: here})
		}
		before, here = here, after
	}
	slices.SortFunc(found, func(a, b scoredPitch) int { return cmp.Compare(b.score, a.score) })
	found = found[:min(len(found), mostTried)]
	slices.SortFunc(found, func(a, b scoredPitch) int { return cmp.Compare(b.pitch, a.pitch) })
	return found
}

// score says how well the edges keep to a pitch.
func (e edgeSet) score(pitch float64) float64 {
	across := sumArrows(e.vertical, pitch)
	down := sumArrows(e.horizontal, pitch)
	return cmplx.Abs(across) + cmplx.Abs(down)
}

func sumArrows(edges []edge, pitch float64) (sum complex128) {
	for _, e := range edges {
		sum += cmplx.Rect(e.weight, 2*math.Pi*e.at/pitch)
	}
	return sum
}

// latticeNear returns the lattice of about some pitch that the edges keep to, over the whole picture.
func (e edgeSet) latticeNear(pitch float64) lattice {
	return lattice{x: axisNear(e.vertical, pitch), y: axisNear(e.horizontal, pitch)}
}

// cropSlack is the share of a cell that may lie off the picture, where a crop took a pixel.
const cropSlack = 0.25

func axisNear(edges []edge, pitch float64) axis {
	turns := cmplx.Phase(sumArrows(edges, pitch)) / (2 * math.Pi)
	rough := axis{origin: turns * pitch, pitch: pitch}
	a := rough.fitted(edges, math.Inf(1))
	// The origin moves to the first cell of the picture.
	cellsBefore := math.Floor(a.origin/a.pitch + cropSlack)
	a.origin -= a.pitch * cellsBefore
	return a
}

// fitBoard returns a board's lattice as its own edges alone would have it.
func (e edgeSet) fitBoard(board lattice) lattice {
	return lattice{x: board.x.fitted(e.vertical, pixels.Size), y: board.y.fitted(e.horizontal, pixels.Size)}
}

// fitted returns the axis that passes closest to the edges near the lines of its first cells.
func (a axis) fitted(edges []edge, cells float64) axis {
	const (
		// However small the cells, an edge may be this many pixels off its line, up to a quarter of a cell.
		pixelSlack = 0.6
		quarter    = 0.25
		// A fit may change the pitch by less than one part in this many.
		pitchParts = 100
	)
	// Each round leaves out more of the edges that are not the lattice's.
	for _, shareOfCell := range [...]float64{0.25, 0.15, 0.1} {
		tolerance := max(shareOfCell*a.pitch, min(pixelSlack, quarter*a.pitch))
		var sums regression
		for _, e := range edges {
			line := math.Round((e.at - a.origin) / a.pitch)
			offLine := math.Abs(e.at - a.origin - line*a.pitch)
			if line >= 0 && line <= cells && offLine <= tolerance {
				sums.add(line, e.at, e.weight)
			}
		}
		origin, pitch := sums.solve()
		// This also fails for NaN, which too few edges give.
		if math.Abs(pitch-a.pitch) < a.pitch/pitchParts {
			a = axis{origin: origin, pitch: pitch}
		}
	}
	return a
}

// A regression holds the weighted sums that fit y = intercept + slope·x by least squares.
type regression struct{ weight, x, xx, y, xy float64 }

func (r *regression) add(x, y, weight float64) {
	r.weight += weight
	r.x += weight * x
	r.xx += weight * x * x
	r.y += weight * y
	r.xy += weight * x * y
}

func (r *regression) solve() (intercept, slope float64) {
	slope = (r.weight*r.xy - r.x*r.y) / (r.weight*r.xx - r.x*r.x)
	return (r.y - slope*r.x) / r.weight, slope
}
