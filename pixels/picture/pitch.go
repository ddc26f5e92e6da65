package picture

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"arcparse/pixels"
)

// An edge is a column, or a row, at which the picture changes.
type edge struct{ at, weight float64 }

const (
	// maxEdges is twice as many as a board can have along one axis.
	maxEdges     = 130
	binsPerPixel = 4
)

// A slope is a rise or a fall in brightness along one line of pixels, so far.
type slope struct{ last, total, moment int32 }

// A profile tallies where slopes have their middles, be they steep or smoothed.
type profile struct {
	weights []float64
	lines   []int32 // the last line that had a slope in each bin, plus one
}

func newProfile(length int) profile {
	return profile{make([]float64, (length+1)*binsPerPixel), make([]int32, (length+1)*binsPerPixel)}
}

// follow takes the pixel at a place along a line.
func (p *profile) follow(s *slope, luma int32, at, line int) {
	d := luma - s.last
	if s.last = luma; d*s.total <= 0 && s.total != 0 {
		if s.total*s.total >= edgeNoise*edgeNoise/4 {
			bin := int(float64(s.moment)/float64(s.total)*binsPerPixel + 0.5)
			// An edge counts only where it goes on, which that of text seldom does.
			if slices.Contains(p.lines[bin-1:bin+2], int32(line)) {
				p.weights[bin]++
			}
			p.lines[bin] = int32(line + 1)
		}
		s.total, s.moment = 0, 0
	}
	if at > 0 {
		s.total, s.moment = s.total+d, s.moment+d*int32(at)
	}
}

// An outline is a picture's strongest edges.
type outline struct{ upright, level []edge }

func outlineOf(pic *raster) outline {
	across, down, columns := newProfile(pic.size.X), newProfile(pic.size.Y), make([]slope, pic.size.X)
	for y := range pic.size.Y {
		var row slope
		for x := range columns {
			luma := pic.luma(x, y)
			across.follow(&row, luma, x, y)
			down.follow(&columns[x], luma, y, x)
		}
	}
	return outline{across.peaks(), down.peaks()}
}

func (p *profile) peaks() (found []edge) {
	for i := 1; i+1 < len(p.weights); i++ {
		before, here, after := p.weights[i-1], p.weights[i], p.weights[i+1]
		if sum := before + here + after; here > before && here >= after {
			// The root keeps a window's long borders from outweighing the board.
			found = append(found, edge{(float64(i) + (after-before)/sum) / binsPerPixel, math.Sqrt(sum)})
		}
	}
	slices.SortFunc(found, func(a, b edge) int { return cmp.Compare(b.weight, a.weight) })
	return found[:min(len(found), maxEdges)]
}

// phase sums the edges as arrows that turn once per pitch. The sum is long if
// they keep to that pitch, and points to where they fall.
func phase(edges []edge, pitch float64) (sum complex128) {
	for _, e := range edges {
		sum += cmplx.Rect(e.weight, 2*math.Pi*e.at/pitch)
	}
	return sum
}

// lattices returns the likeliest lattices, the coarsest first, as a half or a
// third of the right pitch fits the edges just as well.
func (o outline) lattices(size image.Point, statedPitch float64) (all []lattice) {
	if statedPitch > 0 {
		return []lattice{{axisOf(o.upright, statedPitch), axisOf(o.level, statedPitch)}}
	}
	const tries, stepsPerPixel = 12, 128
	var found []edge // at a pitch, with its fit for a weight
	var before, here float64
	last := min(size.X, size.Y) * stepsPerPixel / pixels.Size
	for step := 2 * stepsPerPixel; step <= last+1; step++ {
		after, pitch := 0.0, float64(step)/stepsPerPixel
		if step <= last {
			after = cmplx.Abs(phase(o.upright, pitch)) + cmplx.Abs(phase(o.level, pitch))
		}
		if here > before && here >= after {
			found = append(found, edge{float64(step-1) / stepsPerPixel, here})
		}
		before, here = here, after
	}
	slices.SortFunc(found, func(a, b edge) int { return cmp.Compare(b.weight, a.weight) })
	found = found[:min(len(found), tries)]
	slices.SortFunc(found, func(a, b edge) int { return cmp.Compare(b.at, a.at) })
	for _, pitch := range found {
		all = append(all, lattice{axisOf(o.upright, pitch.at), axisOf(o.level, pitch.at)})
	}
	return append(all, lattice{axis{0, 1}, axis{0, 1}})
}

// axisOf returns the axis of about some pitch that the edges keep to.
func axisOf(edges []edge, pitch float64) axis {
	a := axis{cmplx.Phase(phase(edges, pitch)) / (2 * math.Pi) * pitch, pitch}.fitted(edges, math.Inf(1))
	// A cell may begin just off the picture, where a crop took a pixel.
	a.origin -= a.pitch * math.Floor(a.origin/a.pitch+0.25)
	return a
}

// fitted returns a board's lattice as its own edges alone would have it.
func (o outline) fitted(board lattice) lattice {
	return lattice{board.x.fitted(o.upright, pixels.Size), board.y.fitted(o.level, pixels.Size)}
}

// fitted returns the axis that passes closest to the edges near the lines of
// its first cells, by least squares.
func (a axis) fitted(edges []edge, cells float64) axis {
	for _, near := range [...]float64{0.25, 0.15, 0.1} {
		var n, line, line2, at, both float64
		for _, e := range edges {
			k := math.Round((e.at - a.origin) / a.pitch)
			if k >= 0 && k <= cells && math.Abs(e.at-a.origin-k*a.pitch) <= max(near*a.pitch, min(0.6, a.pitch/4)) {
				n, line, line2, at, both = n+e.weight, line+e.weight*k, line2+e.weight*k*k, at+e.weight*e.at, both+e.weight*k*e.at
			}
		}
		if pitch := (n*both - line*at) / (n*line2 - line*line); math.Abs(pitch-a.pitch) < a.pitch/100 {
			a = axis{(at - pitch*line) / n, pitch}
		}
	}
	return a
}
