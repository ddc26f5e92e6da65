package rules

import (
	"arcparse/arc"
	"arcparse/pixels"
)

// Signs is what trust in a forecast is judged from, and also the weights of those things.
type Signs = signs

// StartingWeights returns those for the chance of being right, and for that of no change.
func StartingWeights() (right, still Signs) { return rightWeights, stillWeights }

func (w *signs) Chance(s *Signs) float64                 { return w.chance(s) }
func (w *signs) Learn(s *Signs, came bool, rate float64) { w.learn(s, came, rate) }
func (w *signs) ForeseesChange() bool                    { return w[foreseesChange] > 0 }

// SignsOf returns the signs of an action's forecast, and the frame that its rules give.
func (m *Model) SignsOf(action arc.Action) (Signs, *pixels.Grid) {
	f := m.forecast(m.now.board, action)
	return f.signs, f.frame
}

// Op returns a number for the sort of phrase.
func (p Phrase) Op() int { return int(p.term.Op) }
