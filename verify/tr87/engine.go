// Package tr87 plays tr87, and holds its rules and its solver.
//
// [Engine.Start] gives the state at a level's opening, and [State.Step] the next one.
//
// The screen shows runs of glyphs: a prompt, an answer, and a legend of rules that
// each rewrite a key to a value. The player moves a focus from stop to stop, along
// the answer's glyphs or the legend's runs, and turns the shapes under it through
// their ring of seven. The level is won when the legend rewrites the prompt to the
// start of the answer.
package tr87

import (
	"slices"

	"arcparse/arc"
	screen "arcparse/parse/tr87"
	"arcparse/verify/model"
)

// The keys.
const (
	TurnBack     = arc.Action1
	TurnForward  = arc.Action2
	FocusBack    = arc.Action3
	FocusForward = arc.Action4
)

var keys = []arc.ActionID{TurnBack, TurnForward, FocusBack, FocusForward}

// shapeSteps says how far each action takes shapes round their ring, and focusSteps
// how far it moves the focus.
var (
	shapeSteps = [arc.Action7 + 1]int{TurnBack: -1, TurnForward: 1}
	focusSteps = [arc.Action7 + 1]int{FocusBack: -1, FocusForward: 1}
)

func isTurnKey(id arc.ActionID) bool  { return shapeSteps[id] != 0 }
func isFocusKey(id arc.ActionID) bool { return focusSteps[id] != 0 }

// isUnusedKey reports whether an action is known to be one that the game has no use for.
func isUnusedKey(id arc.ActionID) bool { return id.IsPlay() && !slices.Contains(keys, id) }

// Budgets lists the numbers of presses that a level can allow. The screen does
// not say which it is, until the second press.
var Budgets = [...]int{128, 256}

// An Engine plays the game. It is safe for concurrent use.
type Engine struct{ game *screen.Game }

// NewEngine returns an engine. The game tells it which glyphs are symmetric.
func NewEngine(game *screen.Game) Engine { return Engine{game} }

// Actions lists the game's keys.
func (Engine) Actions() []arc.Action { return arc.Presses(keys...) }

// Start returns the state at the opening of a level that allows some presses.
// If w cannot be an opening, the error is a [*model.Mismatch].
func (e Engine) Start(w *screen.World, budget int) (*State, error) {
	if err := w.Validate(); err != nil {
		return nil, err
	}
	mismatch := model.First(wantOpening(w), model.Want("a budget above 0", true, budget > 0))
	if mismatch != nil {
		return nil, mismatch
	}
	s := newState(e.game, w)
	s.budget = budget
	s.level.opening = s
	// The state was made from w, so it can differ only in what play never shows.
	if s.Shows(w) == nil {
		const expected = "the usual ink, no frames and the fewest turns"
		return nil, &model.Mismatch{Field: "glyphs", Expected: expected, Seen: "others"}
	}
	return s, nil
}

// wantOpening returns nil if the focus and the bar are as at a level's opening.
func wantOpening(w *screen.World) *model.Mismatch {
	if !hasFocus(w) {
		return &model.Mismatch{Field: "focus", Expected: "the first stop", Seen: "none"}
	}
	return model.First(
		model.Want("focus.index", 0, w.Focus.Index),
		model.Want("hud.filled", 0, w.HUD.Filled))
}

// Open is [Engine.Start] for each budget.
func (e Engine) Open(w *screen.World) (states []*State, err error) {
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
func (e Engine) Resume(w *screen.World, _ arc.Action) (states []*State) {
	if !hasFocus(w) {
		return nil
	}
	// Few counts fit the bar, so one state tries them all, and is copied for those.
	trial := newState(e.game, w)
	for _, budget := range Budgets {
		for used := range budget + 1 {
			trial.setPresses(used, budget)
			if trial.filled() == w.HUD.Filled && trial.Shows(w) != nil {
				states = append(states, new(*trial))
			}
		}
	}
	return states
}

// SameBoard reports whether two worlds have the same layout and prompt.
func (Engine) SameBoard(a, b *screen.World) bool { return sameBoard(a, b) }
