package verify

import (
	"context"
	"fmt"
	"slices"

	"arcparse/parse"
	"arcparse/verify/model"
)

// Solve searches for a winning line from the record of a level's opening. It
// replays any line on the engine before it returns it. If ctx ends the search,
// the error is that of ctx.
func (v *Verifier) Solve(ctx context.Context, opening *parse.Record) (model.Solution, error) {
	if opening.Learned {
		return model.Solution{}, v.noEngine(opening)
	}
	m := v.models[opening.Game]
	if m == nil || m.engine == nil {
		return model.Solution{}, fmt.Errorf("the game %.40q has %w", opening.Game, ErrNoEngine)
	}
	if !m.engine.IsWorld(opening.World) {
		return model.Solution{}, fmt.Errorf("the record has no %s world", opening.Game)
	}
	states, err := m.engine.Open(opening.World)
	if err != nil {
		return model.Solution{}, fmt.Errorf("this is no level's opening: %w", err)
	}
	solution := solveAll(ctx, m.engine, states)
	if err := ctx.Err(); err != nil {
		return model.Solution{}, err
	}
	return solution, nil
}

// mostSearches bounds the states that are searched from, as each may take a second.
const mostSearches = 4

// solveAll searches for one line that wins from each of the states that a frame may stand for.
func solveAll(ctx context.Context, e engine, states []state) model.Solution {
	for _, from := range states[:min(len(states), mostSearches)] {
		if from.Status() == model.Lost {
			return model.Solution{Result: model.Unwinnable, Reason: "the level is lost"}
		}
		solution := e.Solve(ctx, from)
		loses := func(s state) bool { return !wins(s, solution) }
		if solution.Result != model.Solved || !slices.ContainsFunc(states, loses) {
			return solution
		}
	}
	return model.Solution{Result: model.GaveUp, Reason: "no line was found that wins from every state the level may be in"}
}

func wins(s state, line model.Solution) bool {
	for _, action := range line.Actions {
		s = s.Step(action)
		if s == nil {
			return false
		}
	}
	return s.Status() == model.Cleared
}
