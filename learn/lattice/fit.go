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
	// strideOdds is what a pitch gains when something took a step of that length.
	strideOdds = 5
	// fullLine is the length of edge, in pixels, from which a row counts as a whole line.
	fullLine = 12
	// nearZero stands in for a weight of 0, which has no logarithm.
	nearZero = 1e-9
)

// findLattice returns the lattice that best accounts for where the picture's
// edges lie, or nil. strides has a bit for each length of step that things took.
func findLattice(frame *pixels.Grid, ignore *pixels.Mask, strides uint32) *Lattice {
	near := ignore.Grown()
	upright, level := frame.Edges()
	upright.Remove(&near)
	level.Remove(&near)
	upright = upright.Transposed()
	rows := lineWeights(&level)
	columns := lineWeights(&upright)

	var best *Lattice
	bestOdds := float64(leastOdds)
	for pitch := 2; pitch <= maxPitch; pitch++ {
		// A cell with a line round it has two edges, if the pitch leaves room.
		mostEdges := min(2, pitch-1)
		for edges := 1; edges <= mostEdges; edges++ {
			down, top := fit(&rows, pitch, edges)
			across, left := fit(&columns, pitch, edges)
			odds := down + across
			if strides>>pitch&1 != 0 {
				odds += strideOdds
			}
			if odds > bestOdds {
				best = &Lattice{pitch, pixels.Point{Row: top, Col: left}}
				bestOdds = odds
			}
		}
	}
	return best
}

// lineWeights says how much each row counts as a line, up to 1. A few pixels
// are only the detail inside a cell.
func lineWeights(edges *pixels.Mask) (weights [pixels.Size]float64) {
	// Row 0 is left out, as the screen's own edge says nothing of the lattice.
	for row := 1; row < pixels.Size; row++ {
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
