package g50t

import (
	"arcparse/arc"
	sight "arcparse/parse/g50t"
)

// Engine is the game as the verifier uses it.
type Engine struct{}

// NewEngine returns the engine. Nothing in it depends on the game's look.
func NewEngine(*sight.Game) Engine { return Engine{} }

var keys = []arc.ActionID{arc.Action1, arc.Action2, arc.Action3, arc.Action4, Switch}

// Actions lists the game's keys.
func (Engine) Actions() []arc.Action { return arc.Presses(keys...) }

// Open is [Start] for the verifier.
func (Engine) Open(w *sight.World) ([]*State, error) {
	s, err := Start(w)
	if err != nil {
		return nil, err
	}
	return []*State{s}, nil
}

// SameBoard reports whether two worlds have the same board, slots and bar.
func (Engine) SameBoard(a, b *sight.World) bool {
	return a.HUD.N == b.HUD.N && a.BarGap == b.BarGap && a.Equal(&b.Board)
}

// Rules returns the published rules, under their published names.
func (Engine) Rules() []Rule {
	return []Rule{
		meStepsIfFree, portalNeedsRisingEdge, cartShiftsOnPress, latchTogglesOnPress, ghostsReplayTapes, walkerPatrols,
		hudCursorCycle, switchRestartsRound, switchRewindsCarts, goalIsLevelup,
		ghostsNeverOutnumberSlots, barTicks, resetRestoresStart,
	}
}
