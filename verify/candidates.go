package verify

import (
	"slices"

	"arcparse/verify/model"
)

// mostCandidates bounds the candidates of a run, and with them the time for a step.
const mostCandidates = 512

// A candidate is a state that a run may be in.
type candidate struct {
	state state
	// guessed says that the true state may well be one that is not held, as after a
	// failure or a gap. If only guesses disagree with a step, the step is not blamed.
	guessed bool
}

// These are the values of candidate.guessed, for calls.
const (
	sure    = false
	guessed = true
)

// candidates is a set of states.
type candidates []candidate

// add adds a state, unless it is nil or there already.
func (set *candidates) add(s state, isGuess bool) {
	if s == nil {
		return
	}
	for i, held := range *set {
		if s.Equal(held.state) {
			// One sure way to a state is enough, unless others may have been turned away.
			if !isGuess && !set.full() {
				(*set)[i].guessed = false
			}
			return
		}
	}
	if set.full() {
		// The state that does not fit in may be the true one.
		for i := range *set {
			(*set)[i].guessed = true
		}
		return
	}
	*set = append(*set, candidate{state: s, guessed: isGuess})
}

func (set *candidates) addAll(states []state, isGuess bool) {
	for _, s := range states {
		set.add(s, isGuess)
	}
}

func (set *candidates) full() bool { return len(*set) == mostCandidates }

func (set *candidates) any(matches func(candidate) bool) bool {
	return slices.ContainsFunc(*set, matches)
}

func isGuessed(c candidate) bool { return c.guessed }

func isCleared(c candidate) bool { return c.state.Status() == model.Cleared }

func isOver(c candidate) bool { return c.state.Status() != model.Playing }
