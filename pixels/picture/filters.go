package picture

// A program that scales a picture makes each new pixel a weighted mean of the old
// ones near it, and its filter gives the weights. The filters here are the usual
// ones, each as it would act on cells of one pixel or of many.

import (
	"math"

	"github.com/disintegration/imaging"

	"arcparse/pixels"
)

// A filter is one way in which a program may have scaled the board along an axis.
type filter struct {
	imaging.ResampleFilter
	// ofBlocks says that the board was first drawn large, and then scaled down. The
	// filter's width is then in pixels, and not in cells.
	ofBlocks bool
	// nudge moves each pixel's centre, in pixels. Programs differ in which cell they call the nearest.
	nudge float64
}

// pillowHamming is narrower than the filter of that name in imaging.
var pillowHamming = imaging.ResampleFilter{Support: 1, Kernel: func(x float64) float64 {
	if x == 0 {
		return 1
	}
	x *= math.Pi
	hammingWindow := 0.54 + 0.46*math.Cos(x)
	return math.Sin(x) / x * hammingWindow
}}

// toPixelStart is the nudge to just inside a pixel's near edge.
const toPixelStart = -0.499

// filters lists those of Pillow, OpenCV, browsers and ffmpeg.
var filters = []filter{
	{ResampleFilter: imaging.NearestNeighbor},
	{ResampleFilter: imaging.NearestNeighbor, nudge: toPixelStart},
	{ResampleFilter: imaging.Linear},
	{ResampleFilter: imaging.CatmullRom},
	{ResampleFilter: imaging.Lanczos},
	{ResampleFilter: pillowHamming},
	{ResampleFilter: imaging.MitchellNetravali},
	{ResampleFilter: imaging.Gaussian},
	{ResampleFilter: imaging.Box, ofBlocks: true},
	{ResampleFilter: imaging.Linear, ofBlocks: true},
	{ResampleFilter: imaging.CatmullRom, ofBlocks: true},
	{ResampleFilter: imaging.Lanczos, ofBlocks: true},
	{ResampleFilter: pillowHamming, ofBlocks: true},
}

// mixing applies the filter to the board along an axis of some length in pixels.
func (f filter) mixing(a axis, length int) mixing {
	from, to := a.covered(pixels.Size, length)
	m := mixing{firstPixel: from}
	for x := from; x < to; x++ {
		place := (float64(x) + 0.5 + f.nudge - a.origin) / a.pitch
		m.sources = append(m.sources, f.cellsAt(place, a.pitch))
	}
	return m
}

// cellsAt returns the shares of the cells round a place, which is measured in cells.
func (f filter) cellsAt(place, pitch float64) span {
	if f.Kernel == nil { // as imaging has it for NearestNeighbor
		return nearestCell(place)
	}
	// A cell of one pixel meets the filter at its centre, and a block all over.
	const samplesPerBlock = 32
	unit, samples := 1.0, 1
	if f.ofBlocks {
		unit, samples = 1/pitch, samplesPerBlock
	}
	radius := f.Support * unit
	first := cellHolding(place - radius)
	last := cellHolding(place + radius)
	shares := make([]float32, last-first+1)
	var total float32
	for cell := first; cell <= last; cell++ {
		for i := range samples {
			distance := float64(cell) + (float64(i)+0.5)/float64(samples) - place
			if math.Abs(distance) < radius {
				shares[cell-first] += float32(f.Kernel(distance / unit))
			}
		}
		total += shares[cell-first]
	}
	if total <= 0 { // the pixel lies just off the board
		return span{first: first, shares: []float32{1}}
	}
	// The shares must add up to 1, also where the board's edge cuts the filter short.
	for i := range shares {
		shares[i] /= total
	}
	return span{first: first, shares: shares}.trimmed()
}

// cellHolding returns the board's cell at a place, or the nearest to it.
func cellHolding(place float64) int { return clamp(int(place), 0, pixels.Size-1) }

// nearestCell gives no cell to a pixel just on the line between two, where rounding decides.
func nearestCell(place float64) span {
	const roundingError = 1e-6
	cell := cellHolding(place)
	if math.Abs(place-math.Round(place)) < roundingError {
		return span{first: cell}
	}
	return span{first: cell, shares: []float32{1}}
}

// trimmed returns s without the shares of 0 at its ends. It must have some other.
func (s span) trimmed() span {
	for s.shares[0] == 0 {
		s.first++
		s.shares = s.shares[1:]
	}
	for s.shares[len(s.shares)-1] == 0 {
		s.shares = s.shares[:len(s.shares)-1]
	}
	return s
}
