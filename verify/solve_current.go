package verify

// A line from the middle of a level must win from every state that the run may be in. If the search
// finds none, as when the level is lost or its budget nearly spent, the line begins with RESET.

import (
	"context"
	"errors"
	"slices"

	"arcparse/arc"
	"arcparse/learn/rules"
	"arcparse/verify/model"
)

// SolveCurrent searches for a line that clears the level from where the last record that was checked
// left it. It changes nothing. If ctx ends the search, the error is that of ctx.
func (c *Checker) SolveCurrent(ctx context.Context) (*Line, error) {
	if c.last == nil || c.last.follower == nil {
		return nil, errors.New(rules.NoFrame)
	}
	f, ok := c.last.follower.(*engineFollower)
	if !ok {
		return nil, ErrNoEngine
	}
	last := &c.last.last
	line := newLine(last, f.solveCurrent(ctx))
	if f.won {
		line.Level = last.Levels
	}
	return line, ctx.Err()
}

func (f *engineFollower) solveCurrent(ctx context.Context) model.Solution {
	switch {
	case f.won:
		return model.Solution{Result: model.Solved, Actions: []arc.Action{}, Reason: rules.GameWon}
	case len(f.candidates) == 0 || f.candidates.any(isGuessed):
		return model.Solution{Result: model.GaveUp, Reason: f.whyUnknown() + "; send RESET, and ask again"}
	}
	var states []state
	for _, c := range f.candidates {
		states = append(states, c.state)
	}
	direct := solveAll(ctx, f.engine, states)
	// At a level's opening, a RESET would begin the whole game again.
	if direct.Result == model.Solved || slices.ContainsFunc(states, state.Fresh) {
		return direct
	}
	for i := range states {
		states[i] = states[i].Step(arc.Press(arc.Reset))
	}
	if slices.Contains(states, nil) {
		direct.Reason += "; the level's opening was not recorded, so send RESET, and ask again"
		return direct
	}
	again := solveAll(ctx, f.engine, states)
	if again.Result == model.Solved {
		again.Actions = slices.Insert(again.Actions, 0, arc.Press(arc.Reset))
		again.Reason = "it begins with RESET, as from here: " + direct.Reason
	}
	return again
}

// whyUnknown words why there is no sure candidate.
func (f *engineFollower) whyUnknown() string {
	return "the engine does not know the hidden state, as " + f.setback.ruling().Reason
}
