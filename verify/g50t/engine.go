// Package g50t plays g50t, and holds its rules and its solver.
//
// [Start] gives the state at a level's opening, and [State.Step] the next one.
//
// The player walks a pawn to the goal, past carts that give way when their
// buttons are pressed. The pawn's moves are recorded on a tape. The switch ends a
// round: it rewinds the tape, and hands it to a new stand-in (a "ghost" in JSON),
// which replays it beside the pawn from then on. Some levels have portals, and a
// walker that patrols by itself. Each action is one tick.
package g50t

import (
	"slices"

	"arcparse/arc"
	screen "arcparse/parse/g50t"
)

// Switch is the key that ends a round.
const Switch = arc.Action5

var keys = []arc.ActionID{arc.Action1, arc.Action2, arc.Action3, arc.Action4, Switch}

var directions = [arc.Action7 + 1]screen.Dir{
	arc.Action1: screen.Up,
	arc.Action2: screen.Down,
	arc.Action3: screen.Left,
	arc.Action4: screen.Right,
}

// Direction returns the way in which an action moves the pawn, or 0.
func Direction(id arc.ActionID) screen.Dir { return directions[id] }

func isDirectionKey(id arc.ActionID) bool { return Direction(id) != 0 }

// isUnusedKey reports whether an action is known to be one that the game has no use for.
func isUnusedKey(id arc.ActionID) bool { return id.IsPlay() && !slices.Contains(keys, id) }

// Engine is the game as the verifier uses it.
type Engine struct{}

// NewEngine returns the engine. Nothing in it depends on the game's look.
func NewEngine(*screen.Game) Engine { return Engine{} }

// Actions lists the game's keys.
func (Engine) Actions() []arc.Action { return arc.Presses(keys...) }

// Open is [Start] for the verifier.
func (Engine) Open(w *screen.World) ([]*State, error) {
	s, err := Start(w)
	if err != nil {
		return nil, err
	}
	return []*State{s}, nil
}

// SameBoard reports whether two worlds have the same board, slots and bar.
func (Engine) SameBoard(a, b *screen.World) bool {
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
