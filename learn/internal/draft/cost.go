package draft

// This file is the measure by which the learner chooses between accounts of a frame: the
// length of their description, given the scene before. The unit is one pixel's side of
// line. A picture costs its lines, not its area, as a large block is as easy to describe
// as a small one. The other costs are rough counts of the bits that it takes to say which
// piece, where, and how.

import (
	"math"

	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// pieceCost is for a new piece of a known look.
	pieceCost = 8
	// lookCost is for a new look, on top of its lines.
	lookCost = 12
	// vanishCost is for a piece that is no longer there.
	vanishCost = 6
	// poseCost is for turning, mirroring, scaling or recolouring a piece, or giving it another known look.
	poseCost = 4
	// habitCost replaces that for a change between colours that was seen before.
	habitCost = 2
	// strideCost is for a move of a usual length.
	strideCost = 1.5
	// startCost is for the first move of a piece whose look has never moved, unless another has just gone as far.
	startCost = 4

	// cutCost is for finding that the scene before was cut up wrongly. Its pixels are known, so they cost nothing.
	cutCost = 8
	// seamCost comes on top of that for each side of a pixel at which the cut follows no edge.
	seamCost = 3
	// breakCost comes on top of that for a piece that has moved as one.
	breakCost = 16
	// scrollCost is for moving the view.
	scrollCost = 24
	// levelCost is for dropping the terrain and all pieces.
	levelCost = 24
)

// What a piece has to hide costs this share of its contour.
const (
	hiddenShare   = 0.125 // behind a piece that is known to be there
	doubtfulShare = 0.5   // behind something that is not explained yet
)

// What takes this share of a frame's novelty to describe, or less, may be found in it by chance.
const chanceShare = 0.125

// moveCost returns the cost of moving a piece, which grows with the digits of the distance.
func moveCost(by pixels.Point) float64 {
	if by == (pixels.Point{}) {
		return 0
	}
	return 1 + distanceCost(by.Row) + distanceCost(by.Col)
}

func distanceCost(n int) float64 { return distanceCosts[min(max(n, -n), pixels.Size)] }

var distanceCosts = func() (costs [pixels.Size + 1]float64) {
	for n := range costs {
		// Rounding gives the same sums on every processor, and in every order.
		const steps = 256
		costs[n] = math.Round(steps*math.Log2(float64(1+n))) / steps
	}
	return costs
}()

// travelCost returns the cost of a move from the middle of one box to that of another.
func travelCost(from, to pixels.Box) float64 { return moveCost(scene.ShiftBetween(from, to)) }

// isWorthMoving reports whether it is clearly cheaper to say that some pixels moved than to draw them again.
func isWorthMoving(p *shape.Picture, some shape.Patch, by pixels.Point) bool {
	return float64(p.Lines(some)) >= moveCost(by)+habitCost
}

// bringingCost returns the cost of a piece's becoming a sprite of the same form at some place.
func (d *Draft) bringingCost(p *scene.Piece, s *shape.Sprite, at pixels.Point) float64 {
	by := scene.ShiftBetween(p.Box(), s.At(at))
	cost := moveCost(by)
	stride := catalog.StrideOf(by)
	isInStep := d.strides[stride] > 0
	if isInStep || p.Look() != nil && p.Look().Stride == stride {
		cost = min(cost, strideCost)
	}
	switch {
	case s.Palette != p.Sprite.Palette:
		cost += d.recoloringCost(p.Sprite, s)
	case s.Art != p.Sprite.Art:
		cost += poseCost
	}
	if cost > 0 && !p.Rigid && !isInStep {
		cost += startCost
	}
	return cost
}

// recoloringCost returns the cost of one sprite's becoming another of the same shape.
func (d *Draft) recoloringCost(from, to *shape.Sprite) float64 {
	if d.catalog.IsUsualRecoloring(from, to) {
		return habitCost
	}
	for i, ink := range from.Inks {
		if to.Inks[i].Color == ink.Color {
			return poseCost
		}
	}
	// Nothing is left to tell it by, so it is as dear as another piece.
	return vanishCost + pieceCost
}

// payForNovelty adds a cost for something that was not known.
func (d *Draft) payForNovelty(cost float64) {
	d.cost += cost
	d.novelty += cost
}

// payForLook adds the cost of a piece's sprite, of which only some pixels need telling.
func (d *Draft) payForLook(p *scene.Piece, told shape.Patch) {
	if d.catalog.Recognize(p.Sprite, p.Look()) != nil {
		d.payForNovelty(poseCost)
		return
	}
	d.payForNovelty(lookCost + float64(d.now.Lines(told)))
	told.AddTo(&d.novel)
}
