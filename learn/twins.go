package learn

// Among pieces that look the same, the pixels do not say which went where. When a row of crates is
// pushed, they even show only the last crate gone and a new one ahead. So once the places are
// known, the ids of twins are dealt out again, in the way that is cheapest when moves of
// a usual length cost little.

import (
	"slices"

	"arcparse/pixels"
)

const (
	// strideCost is for a move of a usual length.
	strideCost = 1.5
	// These break ties: for going on as before, and for going along with a neighbour.
	momentumGain = 0.25
	companyGain  = 0.125
	// mostTwins bounds the work, which grows with the cube of their number.
	mostTwins = 48
)

// A stride is the length of a move, whichever way it goes.
type stride struct{ long, short int }

func strideOf(by pixels.Point) stride {
	down, across := max(by.Row, -by.Row), max(by.Col, -by.Col)
	return stride{max(down, across), min(down, across)}
}

// dealIDs gives each set of twins its ids in the cheapest way.
func (d *draft) dealIDs() {
	steps := slices.DeleteFunc(d.steps(), func(s step) bool { return s.was == nil })
	moves := slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return s.travel() == pixels.Point{} })
	usual := usualStrides(moves)
	var dealt []*piece
	for _, mover := range moves {
		isTwin := func(p *piece) bool { return areTwins(p, mover.now) }
		if slices.ContainsFunc(dealt, isTwin) {
			continue
		}
		dealt = append(dealt, mover.now)
		twins := slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return !isTwin(s.was) || !isTwin(s.now) })
		if len(twins) > 1 && len(twins) <= mostTwins {
			d.deal(twins, moves, usual)
		}
	}
}

// areTwins reports whether two pieces look the same, but for being turned.
func areTwins(a, b *piece) bool {
	if a.sprite == b.sprite {
		return true
	}
	return a.sprite.palette == b.sprite.palette && a.box().Area() == b.box().Area() &&
		a.sprite.mainColor() == b.sprite.mainColor() && a.sprite.form() == b.sprite.form()
}

// usualStrides returns the lengths that several moves have, or that a piece has made twice in a row.
func usualStrides(moves []step) (usual []stride) {
	counts := map[stride]int{}
	for _, s := range moves {
		length := strideOf(s.travel())
		counts[length] += 1 + b2i(length == strideOf(s.was.heading) || s.was.look() != nil && length == s.was.look().stride)
	}
	most := 0
	for _, n := range counts {
		most = max(most, n)
	}
	for length, n := range counts {
		if n > 1 && 2*n > most {
			usual = append(usual, length)
		}
	}
	return usual
}

func (d *draft) deal(twins, moves []step, usual []stride) {
	costs := make([][]float64, len(twins))
	asFound := 0.0
	for i, from := range twins {
		for _, to := range twins {
			costs[i] = append(costs[i], dealCost(step{from.was, to.now}, moves, usual))
		}
		asFound += costs[i][i]
	}
	targets := cheapestAssignment(costs)
	least := 0.0
	for i, j := range targets {
		least += costs[i][j]
	}
	if least >= asFound {
		return
	}
	pieces := slices.Clone(d.after.pieces)
	for i, j := range targets {
		to := twins[j].now
		dealt := twins[i].was.as(to.sprite, to.at)
		dealt.rigid = dealt.rigid || to.rigid
		pieces[slices.Index(d.after.pieces, to)] = dealt
	}
	d.after.pieces = pieces
}

func dealCost(s step, moves []step, usual []stride) float64 {
	by := s.travel()
	cost := 0.0
	if s.was.sprite.art != s.now.sprite.art {
		cost = strideCost
	}
	if by == (pixels.Point{}) {
		return cost
	}
	if !slices.Contains(usual, strideOf(by)) {
		return cost + strideCost + moveCost(by)
	}
	cost += strideCost
	if by == s.was.heading {
		cost -= momentumGain
	}
	reach := s.was.box().Grow(strideOf(by).long)
	for _, other := range moves {
		if !areTwins(other.now, s.now) && other.was.box().Meets(reach) {
			// Pieces follow each other more often than they trade places.
			switch other.travel() {
			case by:
				cost -= companyGain
			case by.Times(-1):
				cost += companyGain
			}
		}
	}
	return cost
}
