package tr87

import (
	"slices"

	"arcparse/arc"
	sight "arcparse/parse/tr87"
	"arcparse/verify/model"
)

// An Engine plays the game. It is safe for concurrent use.
type Engine struct{ game *sight.Game }

// NewEngine returns an engine. The game tells it which glyphs are symmetric.
func NewEngine(game *sight.Game) Engine { return Engine{game} }

var keys = []arc.ActionID{TurnBack, TurnForward, FocusBack, FocusForward}

// Actions lists the game's keys.
func (Engine) Actions() []arc.Action { return arc.Presses(keys...) }

// Start returns the state at the opening of a level that allows some presses.
// If w cannot be an opening, the error is a [*model.Mismatch].
func (e Engine) Start(w *sight.World, budget int) (*State, error) {
	if err := w.Validate(); err != nil {
		return nil, err
	}
	if m := model.First(notStart(w), model.Want("a budget above 0", true, budget > 0)); m != nil {
		return nil, m
	}
	s := newState(e.game, w)
	if s.budget, s.level.opening = budget, s; s.Shows(w) == nil {
		return nil, &model.Mismatch{Field: "glyphs", Expected: "the usual ink, no frames and the fewest turns", Seen: "others"}
	}
	return s, nil
}

func notStart(w *sight.World) *model.Mismatch {
	if w.Focus == (sight.Focus{}) {
		return &model.Mismatch{Field: "focus", Expected: "the first stop", Seen: "none"}
	}
	return model.First(model.Want("focus.index", 0, w.Focus.Index), model.Want("hud.filled", 0, w.HUD.Filled))
}

// Open is [Engine.Start] for each budget.
func (e Engine) Open(w *sight.World) (states []*State, err error) {
	for _, budget := range Budgets {
		s, err := e.Start(w, budget)
		if err != nil {
			return nil, err
		}
		states = append(states, s)
	}
	return states, nil
}

// Resume returns a state for each count of presses that the bar allows. All the
// rest is on screen, so a run can be followed from any frame.
func (e Engine) Resume(w *sight.World, _ arc.Action) (states []*State) {
	if w.Focus == (sight.Focus{}) {
		return nil
	}
	seen := newState(e.game, w)
	for _, seen.budget = range Budgets {
		for seen.used = range seen.budget + 1 {
			if seen.status = model.Playing; seen.used == seen.budget {
				seen.status = model.Lost
			}
			if seen.filled() == w.HUD.Filled && seen.Shows(w) != nil {
				states = append(states, new(*seen))
			}
		}
	}
	return states
}

// SameBoard reports whether two worlds have the same layout and prompt.
func (Engine) SameBoard(a, b *sight.World) bool {
	return sameLayout(a, b) && slices.Equal(a.Prompt.Shapes, b.Prompt.Shapes)
}
