package learn

// This file is the measure by which the learner chooses between accounts of a frame: the
// length of their description, given the scene before. The unit is one pixel's side of
// outline. A picture costs its contour, not its area, as a large block is as easy to
// describe as a small one. The other costs are rough counts of the bits that it takes to
// say which piece, where, and how.

import (
	"math"

	"arcparse/pixels"
)

const (
	// pieceCost is for a new piece of a known look.
	pieceCost = 8
	// lookCost is for a new look, on top of its contour.
	lookCost = 12
	// poseCost is for turning, mirroring, scaling or recolouring a piece, or giving it another known look.
	poseCost = 4
	// habitCost replaces that for recolouring a piece whose look is known to change its colours.
	habitCost = 2
	// startCost is for the first move of a piece whose look has never moved.
	startCost = 4
	// vanishCost is for a piece that is no longer there.
	vanishCost = 6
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
