package tr87

import (
	"slices"

	"arcparse/arc"
	screen "arcparse/parse/tr87"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// A State is a moment of a level, with what the screen does not show. It is
// never changed once made, so it is safe to share.
type State struct {
	level        *level
	shapes       []int         // of all glyphs, run after run
	rotations    []rotationSet // of each glyph, those that agree with every frame so far
	focus        int           // its stop
	used, budget int           // presses
	status       model.Status
}

// newState returns a state that looks like w, but for the counter bar.
func newState(game *screen.Game, w *screen.World) *State {
	l := &level{game: game, world: w}
	s := &State{level: l, focus: w.Focus.Index}
	for i := range w.Runs() {
		r := w.Run(i)
		l.runStarts = append(l.runStarts, len(s.shapes))
		s.shapes = append(s.shapes, r.Shapes...)
		for j, shape := range r.Shapes {
			s.rotations = append(s.rotations, rotations(game, shape, r.Turns[j]))
		}
	}
	l.runStarts = append(l.runStarts, len(s.shapes))
	return s
}

// setPresses sets the counter of a state that is being made, and is not won.
func (s *State) setPresses(used, budget int) {
	s.used, s.budget = used, budget
	s.status = model.Playing
	if used == budget {
		s.status = model.Lost
	}
}

// run returns the shapes of a run, numbered as [screen.World.Run] does.
func (s *State) run(i int) []int { return s.shapes[s.level.runStarts[i]:s.level.runStarts[i+1]] }

// Step returns the state after an action. RESET restarts the level, and gives
// nil if its opening is not known; nothing else changes a level that is over. A
// key that the game has no use for costs a press.
func (s *State) Step(action arc.Action) *State {
	key := action.ID
	if key == arc.Reset {
		return s.restarted()
	}
	if s.status != model.Playing {
		return s
	}
	next := *s
	next.setPresses(s.used+1, s.budget)
	next.focus = stepRound(s.focus, focusSteps[key], s.level.stops())
	if !isTurnKey(key) {
		return &next // the game looks for a win only after a turn
	}
	next.shapes = slices.Clone(s.shapes)
	from, to := s.level.glyphsAt(s.focus)
	for i := from; i < to; i++ {
		next.shapes[i] = shifted(s.shapes[i], shapeSteps[key])
	}
	if next.solved() {
		next.status = model.Cleared // even on the last press
	}
	return &next
}

func (s *State) restarted() *State {
	opening := s.level.opening
	if opening == nil {
		return nil
	}
	// What play has revealed of the rotations is still true.
	return &State{level: s.level, shapes: opening.shapes, rotations: s.rotations, budget: s.budget}
}

// Status says whether the level goes on.
func (s *State) Status() model.Status { return s.status }

// Fresh reports whether no key was pressed since the level began.
func (s *State) Fresh() bool { return s.used == 0 }

// Budget returns the number of presses that the level allows.
func (s *State) Budget() int { return s.budget }

// filled returns the eaten cells of the counter bar, which is as wide as the screen.
func (s *State) filled() int { return pixels.Size * s.used / s.budget }

// Equal reports whether two states play on alike.
func (s *State) Equal(other *State) bool {
	samePresses := s.used == other.used && s.budget == other.budget
	if !samePresses || s.focus != other.focus || s.status != other.status {
		return false
	}
	sameGlyphs := slices.Equal(s.shapes, other.shapes) && slices.Equal(s.rotations, other.rotations)
	return sameGlyphs && s.level.equal(other.level)
}
