package verify

import (
	"context"
	"fmt"

	"arcparse/parse"
	"arcparse/verify/model"
)

// Solve searches for a winning line from the record of a level's opening. It
// replays any line on the engine before it returns it.
func (v *Verifier) Solve(ctx context.Context, opening *parse.Record) (model.Solution, error) {
	g, err := v.game(opening.Game)
	if err != nil {
		return model.Solution{}, err
	}
	return g.solve(ctx, opening.World)
}

func (g *game[W, S, P]) solve(ctx context.Context, world parse.World) (model.Solution, error) {
	w, ok := any(world).(*W)
	if !ok {
		return model.Solution{}, fmt.Errorf("the record has no %s world", g.sight.Name)
	}
	states, err := g.engine.Open(w)
	if err != nil {
		return model.Solution{}, fmt.Errorf("this is no level's opening: %w", err)
	}
	solution := g.engine.Solve(ctx, states[0])
	// It must win whatever the opening holds open.
	for _, s := range states {
		for _, a := range solution.Actions {
			s = P(s).Step(a)
		}
		if solution.Result == model.Solved && P(s).Status() != model.Cleared {
			return model.Solution{Result: model.GaveUp, Reason: "the line that was found does not win on the engine"}, nil
		}
	}
	return solution, nil
}
