package picture

// A cell's tone is the mean of the pixels round its centre, where its neighbours and
// any grid lines matter least. Four more pixels, one toward each side, show whether
// the cell is flat, or whether an edge runs through it and so the lattice is wrong.

import "math"

// A probe says which pixels along an axis stand for one cell.
type probe struct {
	position      float64 // of the cell's centre
	center        int     // the pixel there
	before, after int     // one toward each edge
}

// probes returns those of the first cells, in a picture of some length.
func (a axis) probes(cells, length int) []probe {
	// The outer pixels lie nearly halfway to the cell's edge, but in a small cell
	// they keep over half a pixel from it, so as not to be a neighbour's.
	const shareOfPitch, margin = 0.24, 0.51
	room := max(0.5*a.pitch-margin, 0)
	offset := min(shareOfPitch*a.pitch, room)
	pixel := func(position float64) int { return clamp(int(position), 0, length-1) }
	probes := make([]probe, cells)
	for i := range probes {
		at := a.origin + (float64(i)+0.5)*a.pitch
		probes[i] = probe{position: at, center: pixel(at), before: pixel(at - offset), after: pixel(at + offset)}
	}
	return probes
}

// A span is a few pixels or cells along one axis, each with its share of a mean.
type span struct {
	first  int // the pixel or cell that has shares[0]
	shares []float32
}

// spans returns the pixels within a radius, in cells, of each cell's centre.
// Counting parts of pixels makes all cells alike at a fractional scale.
func (a axis) spans(probes []probe, radius float64, length int) []span {
	const leastPixels, mostPixels = 0.5, 4 // to each side, which is plenty to even out noise
	half := clamp(radius*a.pitch, leastPixels, mostPixels)
	spans := make([]span, len(probes))
	// All spans share one array. Each may have a part of a pixel at either end.
	shares := make([]float32, 0, len(probes)*int(2*half+2))
	for i, p := range probes {
		from := max(p.position-half, 0)
		to := min(p.position+half, float64(length))
		if radius == centerPixelOnly || to <= from {
			from = float64(p.center)
			to = from + 1
		}
		start := len(shares)
		for x := math.Floor(from); x < to; x++ {
			overlap := min(x+1, to) - max(x, from)
			shares = append(shares, float32(overlap/(to-from)))
		}
		spans[i] = span{first: int(from), shares: shares[start:]}
	}
	return spans
}

// A sampling is the tones of the cells of a lattice.
type sampling struct {
	pic     *raster
	lattice lattice
	xs, ys  []probe
	tones   []tone // row after row
}

func newSampling(pic *raster, l lattice, columns, rows int) *sampling {
	return &sampling{
		pic:     pic,
		lattice: l,
		xs:      l.x.probes(columns, pic.size.X),
		ys:      l.y.probes(rows, pic.size.Y),
		tones:   make([]tone, columns*rows),
	}
}

// The radii, in cells, to which a cell is sampled.
const (
	centerPixelOnly = 0
	narrowRadius    = 0.15 // stays clear of grid lines and soft edges
	wideRadius      = 0.35 // evens out more noise
	wholeCellRadius = 0.5
)

// take fills in the tones, each from the pixels within a radius of its cell's centre.
func (s *sampling) take(radius float64) {
	xs := s.lattice.x.spans(s.xs, radius, s.pic.size.X)
	ys := s.lattice.y.spans(s.ys, radius, s.pic.size.Y)
	for row, y := range ys {
		for col, x := range xs {
			s.tones[row*len(xs)+col] = s.pic.mean(x, y)
		}
	}
}

func (s *sampling) tone(row, col int) tone { return s.tones[row*len(s.xs)+col] }

// The sides of a cell.
const (
	leftSide = iota
	rightSide
	topSide
	bottomSide
	sideCount
)

var oppositeSide = [sideCount]int{leftSide: rightSide, rightSide: leftSide, topSide: bottomSide, bottomSide: topSide}

// A sideSet has a bit for each side of a cell.
type sideSet uint8

func (s sideSet) has(side int) bool { return s&(1<<side) != 0 }

func (s sideSet) hasOpposites() bool {
	return s.has(leftSide) && s.has(rightSide) || s.has(topSide) && s.has(bottomSide)
}

// unevenSides returns the sides of a cell toward which the pixel is not just like the
// central one, and those of them with an edge between the two. It must follow take.
func (s *sampling) unevenSides(row, col int) (rough, crossed sideSet) {
	x, y := s.xs[col], s.ys[row]
	center := s.pic.at(x.center, y.center)
	outer := [sideCount]struct{ x, y int }{
		leftSide:   {x.before, y.center},
		rightSide:  {x.after, y.center},
		topSide:    {x.center, y.before},
		bottomSide: {x.center, y.after},
	}
	for side, at := range outer {
		other := s.pic.at(at.x, at.y)
		if other == center {
			continue
		}
		rough |= 1 << side
		change := s.pic.tone(center).squaredDistance(s.pic.tone(other))
		// Soft edges and ringing reach in by a share of the contrast with the neighbours.
		if change > edgeContrast*edgeContrast && change > s.contrast(row, col)/2 {
			crossed |= 1 << side
		}
	}
	return rough, crossed
}

// contrast returns the greatest squared distance from a cell's tone to those round it.
func (s *sampling) contrast(row, col int) (most float32) {
	own := s.tone(row, col)
	for r := max(row-1, 0); r <= min(row+1, len(s.ys)-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, len(s.xs)-1); c++ {
			most = max(most, own.squaredDistance(s.tone(r, c)))
		}
	}
	return most
}
