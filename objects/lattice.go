package objects

import (
	"math"
	"math/bits"

	"arcparse/pixels"
)

const (
	maxPitch = 16
	// leastOdds is the logarithm of how much likelier than chance a lattice must be.
	leastOdds  = 4
	strideOdds = 5
)

// findLattice returns the lattice that best accounts for where the picture's
// edges lie. A cell may have a line round it, which gives it two edges. strides
// has a bit for each length of step that things took, which speaks for that pitch.
func (l *labeling) findLattice(ignore *pixels.Mask, strides uint32) *Lattice {
	near := ignore.Grown()
	upright, level := l.left, l.above
	upright.Remove(&near)
	level.Remove(&near)
	rows, columns := lineWeights(&level), lineWeights(new(transposed(&upright)))
	var best *Lattice
	most := float64(leastOdds)
	for pitch := 2; pitch <= maxPitch; pitch++ {
		for edges := 1; edges <= 2 && 2*edges <= pitch+1; edges++ {
			down, top := fit(&rows, pitch, edges)
			across, left := fit(&columns, pitch, edges)
			if odds := down + across + float64(strides>>pitch&1)*strideOdds; odds > most {
				best, most = &Lattice{pitch, pixels.Point{Row: top, Col: left}}, odds
			}
		}
	}
	return best
}

// lineWeights says how much each row counts as a line, up to 1. A few pixels
// are only the detail inside a cell.
func lineWeights(edges *pixels.Mask) (weights [pixels.Size]float64) {
	const fullLine = 12
	for row := 1; row < pixels.Size; row++ {
		weights[row] = min(float64(bits.OnesCount64(edges[row]&(edges[row]>>1)))/fullLine, 1)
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
	first, second := 0, 1
	for phase := 1; phase < pitch; phase++ {
		if phases[phase] > phases[first] {
			first, second = phase, first
		} else if phases[phase] > phases[second] {
			second = phase
		}
	}
	on, offset := phases[first], first
	if edges == 2 {
		// A cell is the wider of the two stretches between its edges.
		if on += phases[second]; 2*((second-first+pitch)%pitch) < pitch {
			offset = second
		}
	}
	chance := float64(edges) / float64(pitch)
	if on <= total*chance {
		return math.Inf(-1), 0
	}
	surprise := func(n, share float64) float64 { return n * math.Log(max(n, 1e-9)/total/share) }
	// Choosing the best phases flatters the fit, the more so the more there are.
	return surprise(on, chance) + surprise(total-on, 1-chance) - float64(edges)*math.Log(float64(pitch))/2, offset
}
