package picture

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
	// nudge moves each pixel's middle, in pixels. Programs differ in which cell they call the nearest.
	nudge float64
}

// pillowHamming is narrower than the filter of that name in imaging.
var pillowHamming = imaging.ResampleFilter{Support: 1, Kernel: func(x float64) float64 {
	if x == 0 {
		return 1
	}
	x *= math.Pi
	return math.Sin(x) / x * (0.54 + 0.46*math.Cos(x))
}}

// filters lists those of Pillow, OpenCV, browsers and ffmpeg.
var filters = []filter{
	{ResampleFilter: imaging.NearestNeighbor},
	{ResampleFilter: imaging.NearestNeighbor, nudge: -0.499},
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

// A mixing says, for each of the board's pixels along one axis, which cells it was mixed from.
type mixing struct {
	from   int    // the first pixel
	pixels []span // of cells
}

// mixing applies the filter to the board along an axis of some length in pixels.
func (f filter) mixing(a axis, length int) mixing {
	from, to := a.covered(pixels.Size, length)
	m := mixing{from: from}
	for x := from; x < to; x++ {
		m.pixels = append(m.pixels, f.cellsAt((float64(x)+0.5+f.nudge-a.origin)/a.pitch, a.pitch))
	}
	return m
}

// cellsAt returns the shares of the cells round a place, which is measured in cells.
func (f filter) cellsAt(place, pitch float64) span {
	if f.Kernel == nil {
		return nearestCell(place)
	}
	// The filter samples each cell at its middle, or else all over.
	unit, samples := 1.0, 1
	if f.ofBlocks {
		unit, samples = 1/pitch, 32
	}
	reach := f.Support * unit
	first := min(max(int(place-reach), 0), pixels.Size-1)
	last := min(max(int(place+reach), 0), pixels.Size-1)
	shares, total := make([]float32, last-first+1), float32(0)
	for cell := first; cell <= last; cell++ {
		for i := range samples {
			distance := float64(cell) + (float64(i)+0.5)/float64(samples) - place
			if math.Abs(distance) < reach {
				shares[cell-first] += float32(f.Kernel(distance / unit))
			}
		}
		total += shares[cell-first]
	}
	if total <= 0 { // the pixel lies just off the board
		return span{first, []float32{1}}
	}
	for i := range shares {
		shares[i] /= total
	}
	return span{first, shares}.trimmed()
}

// nearestCell gives no cell to a pixel just on the line between two, where rounding decides.
func nearestCell(place float64) span {
	cell := min(max(int(place), 0), pixels.Size-1)
	if math.Abs(place-math.Round(place)) < 1e-6 {
		return span{from: cell}
	}
	return span{cell, []float32{1}}
}

func (s span) trimmed() span {
	for s.shares[0] == 0 {
		s = span{s.from + 1, s.shares[1:]}
	}
	for s.shares[len(s.shares)-1] == 0 {
		s.shares = s.shares[:len(s.shares)-1]
	}
	return s
}

// share returns that of one cell.
func (s span) share(cell int) float32 {
	if cell < s.from || cell >= s.from+len(s.shares) {
		return 0
	}
	return s.shares[cell-s.from]
}

// used counts the pixels that have any cell.
func (m *mixing) used() (n int) {
	for _, s := range m.pixels {
		n += min(len(s.shares), 1)
	}
	return n
}

// pair returns the two pixels that share their colour with pixel i, where that was saved at half size.
func (m *mixing) pair(i int) (first, second int) {
	first = (m.from+i)&^1 - m.from
	return max(first, 0), min(first+1, len(m.pixels)-1)
}

// weights returns for each cell the sum of the squares of its shares, which says
// how strongly the picture speaks of it. halved is for colour that was saved at half size.
func (m *mixing) weights(halved bool) (weights [pixels.Size]float32) {
	for i := range m.pixels {
		first, second := i, i
		if halved {
			first, second = m.pair(i)
		}
		own, a, b := m.pixels[i], m.pixels[first], m.pixels[second]
		for j, share := range own.shares {
			cell := own.from + j
			weights[cell] += share * (a.share(cell) + b.share(cell)) / 2
		}
	}
	return weights
}
