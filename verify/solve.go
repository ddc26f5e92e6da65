package verify

import (
	"context"
	"fmt"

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
	solution := m.engine.Solve(ctx, states[0])
	if err := ctx.Err(); err != nil {
		return model.Solution{}, err
	}
	// An opening may stand for several states, and the line must win from each.
	for _, s := range states {
		if solution.Result == model.Solved && !wins(s, solution) {
			return model.Solution{Result: model.GaveUp, Reason: "the line that was found does not win on the engine"}, nil
		}
	}
	return solution, nil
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
