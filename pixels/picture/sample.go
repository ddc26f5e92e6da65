package picture

import "math"

// An axis places cells along the picture's width or height.
type axis struct{ origin, pitch float64 }

// A lattice places the board.
type lattice struct{ x, y axis }

func wholeAxis(length int) axis { return axis{0, float64(length) / 64} }

// A span is the pixels from:to along one axis.
type span struct{ from, to int }

// A stop says which pixels along an axis stand for one cell.
type stop struct {
	middle        span    // the pixel nearest to the cell's middle
	core          span    // those round it that grid lines and soft edges leave alone
	before, after span    // one toward each edge
	off           float32 // from the cell's middle to that pixel's, in cells
}

func (a axis) stops(cells, length int) []stop {
	between := func(from, to float64) span {
		first := min(max(int(from), 0), length-1)
		return span{first, min(max(int(math.Ceil(to)), first+1), length)}
	}
	stops := make([]stop, cells)
	for i := range stops {
		middle := a.origin + (float64(i)+0.5)*a.pitch
		core, side := min(max(0.25*a.pitch-0.5, 0), 2), max(0.24*a.pitch, min(0.5*a.pitch-0.5, 0.5))
		s := stop{
			middle: between(middle, middle), core: between(middle-core, middle+core),
			before: between(middle-side, 0), after: between(middle+side, 0),
		}
		s.off = float32((float64(s.middle.from) + 0.5 - middle) / a.pitch)
		stops[i] = s
	}
	return stops
}

// A sampling is the tones of a picture's cells, row after row.
type sampling struct {
	pic    *raster
	xs, ys []stop
	tones  []tone
}

func newSampling(pic *raster, board lattice, columns, rows int) *sampling {
	return &sampling{pic, board.x.stops(columns, pic.size.X), board.y.stops(rows, pic.size.Y), make([]tone, columns*rows)}
}

// A method is one way to undo what saving did to the cells' colours.
type method uint8

const (
	averaged   method = iota // evens out noise
	pinpointed               // for soft edges
	unblended                // for linear scaling, which is right only at a cell's exact middle
	desmeared                // for colour channels saved at half size
	methodCount
)

func (s *sampling) take(m method) {
	for row, y := range s.ys {
		for col, x := range s.xs {
			if m == averaged || m == desmeared {
				s.tones[row*len(s.xs)+col] = s.pic.mean(x.core, y.core)
			} else {
				s.tones[row*len(s.xs)+col] = s.pic.mean(x.middle, y.middle)
			}
		}
	}
	if m == unblended || m == desmeared {
		s.sharpen(m, s.xs, 1)
		s.sharpen(m, s.ys, len(s.xs))
	}
}

// smear is the share of each neighbour's colour that a cell is taken to have.
const smear = 0.12

// sharpen takes the neighbours' share out of each tone, along one axis.
func (s *sampling) sharpen(m method, stops []stop, stride int) {
	blended := append([]tone(nil), s.tones...)
	for i, t := range blended {
		at := i / stride % len(stops)
		for side := -1; side <= 1; side += 2 {
			if at+side < 0 || at+side >= len(stops) {
				continue
			}
			luma, chroma := float32(0), float32(smear)
			if m == unblended {
				luma = max(stops[at].off*float32(side), 0)
				chroma = luma
			}
			moved := t.away(blended[i+side*stride], luma, chroma)
			s.tones[i] = tone{s.tones[i].y + moved.y - t.y, s.tones[i].cb + moved.cb - t.cb, s.tones[i].cr + moved.cr - t.cr}
		}
	}
}

// edgeNoise is the least change of tone that counts as an edge.
const edgeNoise = 28

// A flatness says how a cell's pixels toward its four edges compare with its middle.
type flatness struct {
	crossed uint8 // a bit for each side on which an edge runs inside the cell
	exact   bool  // whether they are the same on at least one side of each axis
}

// flatness must follow take(averaged).
func (s *sampling) flatness(row, col int) (f flatness) {
	x, y, own := s.xs[col], s.ys[row], s.tones[row*len(s.xs)+col]
	middle := s.pic.mean(x.middle, y.middle)
	// Soft edges and ringing reach in by a share of the contrast with the neighbours.
	var contrast float32
	for r := max(row-1, 0); r <= min(row+1, len(s.ys)-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, len(s.xs)-1); c++ {
			contrast = max(contrast, own.squared(s.tones[r*len(s.xs)+c]))
		}
	}
	same := 0
	for side, at := range [...][2]span{{x.before, y.middle}, {x.after, y.middle}, {x.middle, y.before}, {x.middle, y.after}} {
		switch d := middle.squared(s.pic.mean(at[0], at[1])); {
		case d == 0:
			same |= 1 << (side / 2)
		case d > max(edgeNoise*edgeNoise, contrast/4):
			f.crossed |= 1 << side
		}
	}
	f.exact = same == 3 && own.squared(middle) < 0.01
	return f
}
