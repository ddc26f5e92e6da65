package rules

import "math"

// The sorts of likeness between forecasts, each of which has its tallies.
const (
	inLevel     = iota // the same sort of action in this level
	byEffects          // the same sorts of effect
	byEncounter        // those, with the same things clicked or run into
	byRules            // the very same effects in this level
	likenesses
)

// The signs of one tally.
const (
	timesRight = iota
	timesWrong
	timesStill
	perTally
)

// The signs.
const (
	constant = iota
	foreseesChange
	lastWasRight
	wholeAgrees   // a rule on the whole board and those on pieces give the same frame
	seenHere      // these very pixels have changed like this
	seenElsewhere // their like has
	showsUnseen   // terrain is guessed
	playerIsStuck
	crowd // other pieces next to the change
	blockedPieces
	changedPixels
	calmRecord // of a rule that says that nothing happens
	firstTally // and after it those of the tallies of each likeness
	signCount  = firstTally + perTally*likenesses
)

type signs [signCount]float64

// weights holds those of each sign: for the chance that a forecast is right, and for the chance of no change.
// TestPredictionsInTheCorpus fails when they are out of date, and prints better ones.
var weights = [signCount][2]float64{
	constant:       {0.44, 0.04},
	foreseesChange: {-0.93, 0},
	lastWasRight:   {0.38, 0.07},
	wholeAgrees:    {1.16, -0.34},
	seenHere:       {0.39, -0.44},
	seenElsewhere:  {0.4, -0.88},
	showsUnseen:    {-0.72, 0.17},
	playerIsStuck:  {0.02, 0.55},
	crowd:          {-0.42, -0.18},
	blockedPieces:  {-0.34, 0.36},
	changedPixels:  {0.09, -0.48},
	calmRecord:     {-0.01, 0.5},

	firstTally + perTally*inLevel + timesRight: {0.15, -0.32},
	firstTally + perTally*inLevel + timesWrong: {-0.28, -0.59},
	firstTally + perTally*inLevel + timesStill: {-0.18, 0.9},

	firstTally + perTally*byEffects + timesRight: {0.29, -0.15},
	firstTally + perTally*byEffects + timesWrong: {-0.32, -0.27},
	firstTally + perTally*byEffects + timesStill: {-0.11, 0.86},

	firstTally + perTally*byEncounter + timesRight: {0.47, -0.79},
	firstTally + perTally*byEncounter + timesWrong: {-0.65, 0.29},
	firstTally + perTally*byEncounter + timesStill: {0.26, 0.41},

	firstTally + perTally*byRules + timesRight: {0.38, 0.06},
	firstTally + perTally*byRules + timesWrong: {-0.14, -0.29},
	firstTally + perTally*byRules + timesStill: {0.04, 0.13},
}

var rightWeights, stillWeights = column(0), column(1)

func column(index int) (w signs) {
	for i := range w {
		w[i] = weights[i][index]
	}
	return w
}

// chance returns the chance that some weights give to some signs.
func (w *signs) chance(s *signs) float64 {
	sum := 0.0
	for i := range w {
		// The conversion keeps processors that can fuse these from getting other results.
		sum += float64(w[i] * s[i])
	}
	return 1 / (1 + math.Exp(-sum))
}

// learn moves the weights by a step at some rate, toward what came after some signs.
func (w *signs) learn(s *signs, came bool, rate float64) {
	surprise := rate * (oneIf(came) - w.chance(s))
	for i := range w {
		w[i] += float64(surprise * s[i])
	}
}

func oneIf(isSo bool) float64 {
	if isSo {
		return 1
	}
	return 0
}
