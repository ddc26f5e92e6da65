// Package tr87 plays tr87, and holds its rules and its solver.
//
// [Engine.Start] gives the state at a level's opening, and [State.Step] the next one.
package tr87

import (
	"slices"

	"arcparse/arc"
	sight "arcparse/parse/tr87"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// The keys.
const (
	TurnBack     = arc.Action1
	TurnForward  = arc.Action2
	FocusBack    = arc.Action3
	FocusForward = arc.Action4
)

// Budgets lists the numbers of presses that a level can allow. The screen does
// not say which it is, until the second press.
var Budgets = [...]int{128, 256}

// A level is what stays fixed through one.
type level struct {
	game    *sight.Game
	world   *sight.World // the first that was seen, for its layout
	first   []int        // the index of each run's first glyph, and then their number
	opening *State       // or nil if it was not seen
}

// A State is a moment of a level, with what the screen does not show. It is
// never changed once made, so it is safe to share.
type State struct {
	level  *level
	shapes []int // of all glyphs, run after run
	// turns has a bit for each rotation that a glyph's place may have. A
	// symmetric glyph does not show which.
	turns               []uint8
	focus, used, budget int
	status              model.Status
}

// newState returns a state that looks like w, but for the counter bar.
func newState(game *sight.Game, w *sight.World) *State {
	s := &State{level: &level{game: game, world: w}, focus: w.Focus.Index}
	for i := range w.Runs() {
		r := w.Run(i)
		s.level.first, s.shapes = append(s.level.first, len(s.shapes)), append(s.shapes, r.Shapes...)
		for j, shape := range r.Shapes {
			s.turns = append(s.turns, s.level.rotations(shape, r.Turns[j]))
		}
	}
	s.level.first = append(s.level.first, len(s.shapes))
	return s
}

// rotations returns those in which a shape shows as having some turns.
func (l *level) rotations(shape, turns int) uint8 {
	period := l.game.Period(shape)
	if turns >= period {
		return 0
	}
	return [...]uint8{1: 0b1111, 2: 0b0101, 4: 0b0001}[period] << turns
}

// run returns the shapes of a run, numbered as [sight.World.Run] does.
func (s *State) run(i int) []int { return s.shapes[s.level.first[i]:s.level.first[i+1]] }

func (s *State) stops() int { return s.level.world.Stops(s.level.world.Focus.Kind) }

// under returns the glyphs from:to of a stop.
func (l *level) under(stop int) (from, to int) {
	run, from, to := l.world.Under(sight.Focus{Kind: l.world.Focus.Kind, Index: stop})
	return l.first[run] + from, l.first[run] + to
}

// shifted returns a shape some places further on in its ring.
func shifted(shape, by int) int {
	return shape/sight.Ring*sight.Ring + (shape%sight.Ring+by+sight.Ring)%sight.Ring
}

// turning returns how far a key turns shapes, and moving how far it moves the focus.
func turning(a arc.ActionID) int {
	return [arc.Action7 + 1]int{TurnBack: -1, TurnForward: 1}[a]
}
func moving(a arc.ActionID) int {
	return [arc.Action7 + 1]int{FocusBack: -1, FocusForward: 1}[a]
}

// Step returns the state after an action. RESET restarts the level, and gives
// nil if its opening is not known; nothing else changes a level that is over. A
// key that the game has no use for costs a press.
func (s *State) Step(action arc.Action) *State {
	a := action.ID
	next := *s
	switch {
	case a == arc.Reset && s.level.opening == nil:
		return nil
	case a == arc.Reset:
		return &State{level: s.level, shapes: s.level.opening.shapes, turns: s.turns, budget: s.budget}
	case s.status != model.Playing:
		return s
	}
	next.used++
	next.focus = (s.focus + moving(a) + s.stops()) % s.stops()
	if by := turning(a); by != 0 {
		next.shapes = slices.Clone(s.shapes)
		for i, to := s.level.under(s.focus); i < to; i++ {
			next.shapes[i] = shifted(s.shapes[i], by)
		}
		if next.solved() {
			next.status = model.Cleared
		}
	}
	if next.status == model.Playing && next.used == next.budget {
		next.status = model.Lost
	}
	return &next
}

// Status says whether the level goes on.
func (s *State) Status() model.Status { return s.status }

// Fresh reports whether no key was pressed since the level began.
func (s *State) Fresh() bool { return s.used == 0 }

// Budget returns the number of presses that the level allows.
func (s *State) Budget() int { return s.budget }

func (s *State) filled() int { return pixels.Size * s.used / s.budget }

// Equal reports whether two states play on alike.
func (s *State) Equal(other *State) bool {
	return s.used == other.used && s.budget == other.budget && s.focus == other.focus && s.status == other.status &&
		slices.Equal(s.shapes, other.shapes) && slices.Equal(s.turns, other.turns) && (s.level.opening == nil) == (other.level.opening == nil) &&
		(s.level == other.level || sameLayout(s.level.world, other.level.world) && s.level.world.Focus.Kind == other.level.world.Focus.Kind &&
			(s.level.opening == nil || slices.Equal(s.level.opening.shapes, other.level.opening.shapes)))
}
