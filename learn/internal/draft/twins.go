package draft

// Among pieces that look the same, the pixels do not say which went where. When a row of crates is
// pushed, they even show only the last crate gone and a new one ahead. So once the places are
// known, the ids of twins are dealt out again, in the way that is cheapest when moves of
// a usual length cost little.

import (
	"slices"

	"arcparse/learn/internal/assign"
	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/scene"
	"arcparse/pixels"
)

const (
	// These break ties: for going on as before, and for going along with a neighbour.
	momentumGain = 0.25
	companyGain  = 0.125
	// mostTwins bounds the work, which grows with the cube of their number.
	mostTwins = 48
)

// A dealer deals out ids, given all the moves of a frame.
type dealer struct {
	moves []scene.Step
	usual map[catalog.Stride]bool
}

// DealIDs gives each set of twins its ids in the cheapest way.
func (d *Draft) DealIDs() {
	steps := slices.DeleteFunc(d.Steps(), func(s scene.Step) bool { return s.Was == nil })
	deal := dealer{moves: filter(steps, scene.Step.Travelled)}
	var dealt []*scene.Piece // one of each set
	for _, mover := range deal.moves {
		if slices.ContainsFunc(dealt, mover.Now.IsTwinOf) {
			continue
		}
		dealt = append(dealt, mover.Now)
		twins := filter(steps, func(s scene.Step) bool { return mover.Now.IsTwinOf(s.Was) && mover.Now.IsTwinOf(s.Now) })
		if len(twins) < 2 || len(twins) > mostTwins {
			continue
		}
		if deal.usual == nil {
			deal.usual = usualStrides(deal.moves)
		}
		d.redeal(twins, deal.cheapest(twins))
	}
}

func filter(steps []scene.Step, keep func(scene.Step) bool) (kept []scene.Step) {
	for _, s := range steps {
		if keep(s) {
			kept = append(kept, s)
		}
	}
	return kept
}

// redeal gives the place of each step's target to its piece.
func (d *Draft) redeal(twins []scene.Step, targets []int) {
	for i, j := range targets {
		if i == j {
			continue
		}
		to := twins[j].Now
		dealt := twins[i].Was.As(to.Sprite, to.At)
		dealt.Rigid = dealt.Rigid || to.Rigid
		d.After.Pieces[slices.Index(d.After.Pieces, to)] = dealt
	}
}

// usualStrides returns the lengths that many moves have. One counts twice if its piece, or its look, made it before.
func usualStrides(moves []scene.Step) map[catalog.Stride]bool {
	counts := map[catalog.Stride]int{}
	most := 0
	for _, s := range moves {
		stride := catalog.StrideOf(s.Travel())
		counts[stride]++
		if stride == catalog.StrideOf(s.Was.Heading) || s.Was.Look() != nil && stride == s.Was.Look().Stride {
			counts[stride]++
		}
		most = max(most, counts[stride])
	}
	usual := map[catalog.Stride]bool{}
	for stride, n := range counts {
		usual[stride] = n > 1 && 2*n > most
	}
	return usual
}

// cheapest returns, for each of some twins, the one whose place it should get, or nil if that gains nothing.
func (deal *dealer) cheapest(twins []scene.Step) []int {
	costs := make([][]float64, len(twins))
	for i, from := range twins {
		costs[i] = make([]float64, len(twins))
		for j, to := range twins {
			costs[i][j] = deal.cost(scene.Step{Was: from.Was, Now: to.Now})
		}
	}
	targets := assign.Cheapest(costs)
	gain := 0.0
	for i, j := range targets {
		gain += costs[i][i] - costs[i][j]
	}
	if gain <= 0 {
		return nil
	}
	return targets
}

func (deal *dealer) cost(s scene.Step) (cost float64) {
	if s.Was.Sprite.Art != s.Now.Sprite.Art {
		cost += strideCost // as a turn is as likely as a step
	}
	by := s.Travel()
	if by == (pixels.Point{}) {
		return cost
	}
	cost += strideCost
	stride := catalog.StrideOf(by)
	if !deal.usual[stride] {
		return cost + moveCost(by)
	}
	if by == s.Was.Heading {
		cost -= momentumGain
	}
	reach := s.Was.Box().Grow(stride.Long)
	for _, other := range deal.moves {
		if !other.Was.Box().Meets(reach) || other.Now.IsTwinOf(s.Now) {
			continue
		}
		// Pieces follow each other more often than they trade places.
		switch other.Travel() {
		case by:
			cost -= companyGain
		case by.Times(-1):
			cost += companyGain
		}
	}
	return cost
}
