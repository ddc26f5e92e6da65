package picture

import (
	"image"
	"math"

	"arcparse/pixels"
)

// An axis places cells along the picture's width or height.
type axis struct{ origin, pitch float64 }

// A lattice places the board.
type lattice struct{ x, y axis }

// wholeLattice is that of a board which fills a picture.
func wholeLattice(size image.Point) lattice {
	return lattice{axis{0, float64(size.X) / pixels.Size}, axis{0, float64(size.Y) / pixels.Size}}
}

func (l lattice) pitch() float64 { return max(l.x.pitch, l.y.pitch) }

// moved returns l with its origin some cells further on.
func (l lattice) moved(by pixels.Point) lattice {
	l.x.origin += float64(by.Col) * l.x.pitch
	l.y.origin += float64(by.Row) * l.y.pitch
	return l
}

// A stop says which pixels along an axis stand for one cell.
type stop struct {
	at                    float64 // the cell's middle
	middle, before, after int     // the pixel there, and one toward each edge
}

// covered returns the pixels that the first cells lie on, in a picture of some length.
func (a axis) covered(cells float64, length int) (from, to int) {
	from = int(math.Round(a.origin))
	to = int(math.Round(a.origin + cells*a.pitch))
	return max(from, 0), min(to, length)
}

func (a axis) stops(cells, length int) []stop {
	pixel := func(at float64) int { return min(max(int(at), 0), length-1) }
	stops, side := make([]stop, cells), min(0.24*a.pitch, max(0.5*a.pitch-0.51, 0))
	for i := range stops {
		at := a.origin + (float64(i)+0.5)*a.pitch
		stops[i] = stop{at, pixel(at), pixel(at - side), pixel(at + side)}
	}
	return stops
}

// A span is a few pixels along one axis, each with its share of a mean.
type span struct {
	from   int
	shares []float32
}

// spans returns the pixels that reach some share of a cell to each side of its
// middle. Counting parts of pixels makes all cells alike at a fractional scale.
func (a axis) spans(stops []stop, reach float64, length int) []span {
	const widest = 4 // pixels, which is plenty to even out noise
	half, spans := min(max(reach*a.pitch, 0.5), widest), make([]span, len(stops))
	shares := make([]float32, 0, len(stops)*int(2*half+2))
	for i, s := range stops {
		from, to := max(s.at-half, 0), min(s.at+half, float64(length))
		if reach == 0 || to <= from {
			from, to = float64(s.middle), float64(s.middle+1)
		}
		start := len(shares)
		for x := math.Floor(from); x < to; x++ {
			shares = append(shares, float32((min(x+1, to)-max(x, from))/(to-from)))
		}
		spans[i] = span{int(from), shares[start:]}
	}
	return spans
}

// A sampling is the tones of a picture's cells, row after row.
type sampling struct {
	pic    *raster
	board  lattice
	xs, ys []stop
	tones  []tone
}

func newSampling(pic *raster, board lattice, columns, rows int) *sampling {
	return &sampling{pic, board, board.x.stops(columns, pic.size.X), board.y.stops(rows, pic.size.Y), make([]tone, columns*rows)}
}

// reaches lists the ways to sample a picture that is not clean. The first stays
// clear of grid lines and soft edges; the others even out more noise.
var reaches = [...]float64{0.15, 0.35, 0.5}

// take samples each cell to some reach. With 0 it takes the middle pixel alone.
func (s *sampling) take(reach float64) {
	xs := s.board.x.spans(s.xs, reach, s.pic.size.X)
	for row, y := range s.board.y.spans(s.ys, reach, s.pic.size.Y) {
		for col, x := range xs {
			s.tones[row*len(xs)+col] = s.pic.mean(x, y)
		}
	}
}

// edgeNoise is the least change of tone that counts as an edge.
const edgeNoise = 28

// A flatness has a bit for each side of a cell: left, right, top, bottom.
type flatness struct {
	rough   uint8 // the pixel toward that side is not just like the middle one
	crossed uint8 // an edge runs between them
}

// flatness must follow take.
func (s *sampling) flatness(row, col int) (f flatness) {
	x, y, own := s.xs[col], s.ys[row], s.tones[row*len(s.xs)+col]
	middle := s.pic.at(x.middle, y.middle)
	for side, at := range [...][2]int{{x.before, y.middle}, {x.after, y.middle}, {x.middle, y.before}, {x.middle, y.after}} {
		other := s.pic.at(at[0], at[1])
		if other == middle {
			continue
		}
		f.rough |= 1 << side
		// Soft edges and ringing reach in by a share of the contrast with the neighbours.
		if d := s.pic.tone(middle).squared(s.pic.tone(other)); d > edgeNoise*edgeNoise && d > s.contrast(row, col, own)/2 {
			f.crossed |= 1 << side
		}
	}
	return f
}

// contrast returns the greatest squared distance from a tone to those round a cell.
func (s *sampling) contrast(row, col int, own tone) (most float32) {
	for r := max(row-1, 0); r <= min(row+1, len(s.ys)-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, len(s.xs)-1); c++ {
			most = max(most, own.squared(s.tones[r*len(s.xs)+c]))
		}
	}
	return most
}
