package lattice

import (
	"math"
	"math/bits"

	"arcparse/pixels"
)

// On a lattice, the edges in a picture fall on one or two phases of the pitch,
// where chance would spread them over all. Each pitch is scored by the log odds
// of that, for rows and for columns, and the best is taken if it is good enough.

const (
	maxPitch = 16
	// leastOdds is the logarithm of how much likelier than chance a lattice must be.
	leastOdds = 4
	// strideOdds is what a pitch gains when pieces take steps of that length, or loses when they leave it.
	strideOdds = 5
	// exactOdds is what a pitch gains when it is the widest that every edge keeps to.
	exactOdds = 8
	// keptOdds is what the pitch found before gains, so that a near thing does not flicker.
	keptOdds = 3
	// fewestExact is the number of lines, level and upright together, that can show an exact pitch.
	fewestExact = 4
	// fullLine is the length of edge, in pixels, from which a row counts as a whole line.
	fullLine = 12
	// nearZero stands in for a weight of 0, which has no logarithm.
	nearZero = 1e-9
)

// lines are the edges in a picture.
type lines struct {
	rows, columns [pixels.Size]float64 // see lineWeights
	exactPitch    int                  // the widest that every edge keeps to, or 0
}

func linesOf(frame *pixels.Grid, ignore *pixels.Mask) *lines {
	near := ignore.Grown()
	upright, level := frame.Edges()
	upright.Remove(&near)
	level.Remove(&near)
	upright = upright.Transposed()
	// The screen's own edge says nothing of the lattice.
	level[0] = 0
	upright[0] = 0
	return &lines{lineWeights(&level), lineWeights(&upright), exactPitch(level.Rows(), upright.Rows())}
}

// exactPitch returns the widest pitch that some rows and columns all keep to, given a bit for each, or 0.
func exactPitch(rows, columns uint64) int {
	if rows == 0 || columns == 0 || bits.OnesCount64(rows)+bits.OnesCount64(columns) < fewestExact {
		return 0
	}
	distances := rows>>bits.TrailingZeros64(rows) | columns>>bits.TrailingZeros64(columns)
	for pitch := maxPitch; pitch > 1; pitch-- {
		rest := distances
		for at := 0; at < pixels.Size; at += pitch {
			rest &^= 1 << at
		}
		if rest == 0 {
			return pitch
		}
	}
	return 0
}

// best returns the lattice that best accounts for the lines and a stride, if any is good enough.
func (l *lines) best(s stride, kept *Lattice) (best Lattice, ok bool) {
	bestOdds := float64(leastOdds)
	for pitch := 2; pitch <= maxPitch; pitch++ {
		prior := s.odds(pitch)
		if kept != nil && kept.Pitch == pitch {
			prior += keptOdds
		}
		// A cell with a line round it has two edges, if the pitch leaves room.
		mostEdges := min(2, pitch-1)
		if pitch == l.exactPitch {
			prior += exactOdds
			mostEdges = 1
		}
		for edges := 1; edges <= mostEdges; edges++ {
			down, top := fit(&l.rows, pitch, edges)
			across, left := fit(&l.columns, pitch, edges)
			odds := prior + down + across
			if odds > bestOdds {
				best = Lattice{pitch, pixels.Point{Row: top, Col: left}}
				bestOdds = odds
				ok = true
			}
		}
	}
	if !ok {
		return best, false
	}
	return s.align(best), true
}

// lineWeights says how much each row counts as a line, up to 1. A few pixels
// are only the detail inside a cell.
func lineWeights(edges *pixels.Mask) (weights [pixels.Size]float64) {
	for row := range edges {
		sideBySide := bits.OnesCount64(edges[row] & (edges[row] >> 1))
		weights[row] = min(float64(sideBySide)/fullLine, 1)
	}
	return weights
}

// fit returns the log odds that lines keep to a pitch, and where a cell begins.
func fit(weights *[pixels.Size]float64, pitch, edges int) (odds float64, offset int) {
	var phases [maxPitch]float64
	total := 0.0
	for at, weight := range weights {
		phases[at%pitch] += weight
		total += weight
	}
	first, second := twoHeaviest(phases[:pitch])
	on := phases[first]
	offset = first
	if edges == 2 {
		on += phases[second]
		// A cell is the wider of the two stretches between its edges.
		firstToSecond := (second - first + pitch) % pitch
		if 2*firstToSecond < pitch {
			offset = second
		}
	}
	chance := float64(edges) / float64(pitch)
	if on <= total*chance {
		return math.Inf(-1), 0
	}
	surprise := func(weight, share float64) float64 { return weight * math.Log(max(weight, nearZero)/total/share) }
	// Choosing the best phases flatters the fit, the more so the more there are.
	flattery := float64(edges) * math.Log(float64(pitch)) / 2
	return surprise(on, chance) + surprise(total-on, 1-chance) - flattery, offset
}

// twoHeaviest returns the indexes of the two highest of two or more weights.
func twoHeaviest(weights []float64) (first, second int) {
	first, second = 0, 1
	for i := 1; i < len(weights); i++ {
		if weights[i] > weights[first] {
			first, second = i, first
		} else if weights[i] > weights[second] {
			second = i
		}
	}
	return first, second
}
