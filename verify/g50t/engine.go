package g50t

import (
	"slices"

	sight "arcparse/parse/g50t"
	"arcparse/recording"
	"arcparse/verify/model"
)

// Engine is the game as the verifier uses it.
type Engine struct{}

// NewEngine returns the engine. Nothing in it depends on the game's look.
func NewEngine(*sight.Game) Engine { return Engine{} }

var keys = []recording.Action{recording.Action1, recording.Action2, recording.Action3, recording.Action4, Switch}

// Actions lists the game's keys.
func (Engine) Actions() []recording.Action { return keys }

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

// mostEarlyTicks is the most ticks before a run's first frame that are tried out.
const mostEarlyTicks = 3

// Resume returns the states behind a world in which the bar has not yet moved:
// those that a few ticks lead to, from every start nearby.
func (Engine) Resume(w *sight.World, after recording.Action) (found []*State) {
	seen, err := newLevel(w)
	ticks := 1 + 2*w.BarGap
	if err != nil || !w.Untouched() || ticks > mostEarlyTicks {
		return nil
	}
	var search func(s *State, last recording.Action)
	search = func(s *State, last recording.Action) {
		// A direction key may also have cleared the level before.
		if (after == recording.UnknownAction || after == last || s.Fresh() && Direction(after) != 0) && s.Shows(w) != nil && !slices.ContainsFunc(found, s.Equal) {
			found = append(found, s)
		}
		if left := ticks - s.Ticks(); left > 0 && s.status == model.Playing && len(s.tapes) == 0 && s.at[pawn].cell().Distance(w.Me) <= left {
			for _, a := range keys {
				search(s.Step(a), a)
			}
		}
	}
	for _, start := range seen.near(w.Me, ticks) {
		for _, patroller := range seen.near(w.Walker, ticks) {
			l := *seen
			l.start, l.walker = start, patroller
			search(l.opening(), recording.Reset)
		}
	}
	return found
}

// near returns the spots on which a piece could have started, some steps from c.
func (l *level) near(c sight.Cell, steps int) (spots []spot) {
	if c == sight.Nowhere {
		return []spot{nowhere}
	}
	for p := range spot(stride * stride) {
		if l.free(p, 0) && p.cell().Distance(c) <= steps {
			spots = append(spots, p)
		}
	}
	return spots
}

// Rules returns the published rules, under their published names.
func (Engine) Rules() []Rule {
	return []Rule{
		meStepsIfFree, portalNeedsRisingEdge, cartShiftsOnPress, latchTogglesOnPress, ghostsReplayTapes, walkerPatrols,
		hudCursorCycle, switchRestartsRound, switchRewindsCarts, goalIsLevelup,
		ghostsNeverOutnumberSlots, barTicks, resetRestoresStart,
	}
}
