package tr87

import (
	"cmp"
	"slices"

	screen "arcparse/parse/tr87"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// World returns what the state looks like. Where a glyph's rotation is still
// open it follows seen, which may be nil.
func (s *State) World(seen *screen.World) *screen.World {
	l := s.level
	w := l.world.Clone()
	w.Focus.Index = s.focus
	w.HUD.Filled = s.filled()
	for i := range w.Runs() {
		r := w.Run(i)
		r.Ink = nil
		r.Framed = false
		seenTurns := turnsOfRun(seen, i)
		for j, shape := range s.run(i) {
			possible := s.rotations[l.runStarts[i]+j]
			if j < len(seenTurns) {
				agreed := possible & rotations(l.game, shape, seenTurns[j])
				// If none agrees, the state's own stand, so that the difference shows.
				possible = cmp.Or(agreed, possible)
			}
			r.Shapes[j] = shape
			r.Turns[j] = possible.least() % l.game.Period(shape)
		}
	}
	if s.status == model.Cleared {
		s.markWin(w)
	}
	return w
}

// HasOneLook reports whether no rotation that is still open shows.
func (s *State) HasOneLook() bool {
	game := s.level.game
	for glyph, shape := range s.shapes {
		possible := s.rotations[glyph]
		alike := rotations(game, shape, possible.least()%game.Period(shape))
		if possible&^alike != 0 {
			return false
		}
	}
	return true
}

// turnsOfRun returns nil if w is nil or has no such run.
func turnsOfRun(w *screen.World, run int) []int {
	if w == nil || run >= w.Runs() {
		return nil
	}
	return w.Run(run).Turns
}

// markWin makes w the winning screen. That has no focus, another ink for the glyphs
// that match, and frames round the rules that rewrote the last part of the prompt.
func (s *State) markWin(w *screen.World) {
	result, lastKeys, _ := s.rewrite(nil)
	usual, won := s.level.game.Inks()
	w.Focus = screen.Focus{}
	w.Prompt.Ink = slices.Repeat([]int{won}, len(w.Prompt.Shapes))
	w.Answer.Ink = slices.Repeat([]int{usual}, len(w.Answer.Shapes))
	for i := range result {
		w.Answer.Ink[i] = won
	}
	for key := firstKey; key < w.Runs(); key += runsPerRule {
		w.Run(key).Framed = lastKeys.has(key)
		w.Run(valueOf(key)).Framed = lastKeys.has(key)
	}
}

// Shows returns s with the rotations that w reveals, or nil if it cannot look like w.
func (s *State) Shows(w *screen.World) *State {
	if w.HUD.Filled != s.filled() || !sameLayout(w, s.level.world) || !s.showsMarks(w) {
		return nil
	}
	l := s.level
	narrowed := s
	for i := range w.Runs() {
		r := w.Run(i)
		for j, shape := range r.Shapes {
			glyph := l.runStarts[i] + j
			possible := s.rotations[glyph] & rotations(l.game, shape, r.Turns[j])
			if shape != s.shapes[glyph] || possible == 0 {
				return nil
			}
			if possible == s.rotations[glyph] {
				continue
			}
			// Most frames reveal nothing, so the state is copied only for one that does.
			if narrowed == s {
				narrowed = new(*s)
				narrowed.rotations = slices.Clone(s.rotations)
			}
			narrowed.rotations[glyph] = possible
		}
	}
	return narrowed
}

// showsMarks reports whether the focus, inks and frames of w are right. It has the level's layout.
func (s *State) showsMarks(w *screen.World) bool {
	if s.status == model.Cleared {
		return s.showsWin(w)
	}
	for i := range w.Runs() {
		r := w.Run(i)
		if r.Framed || len(r.Ink) > 0 {
			return false
		}
	}
	return w.Focus == s.level.focusAt(s.focus)
}

func (s *State) showsWin(w *screen.World) bool {
	if hasFocus(w) {
		return false
	}
	if w.Incomplete() {
		return true // it lacks what only drawing needs
	}
	won := s.World(w)
	for i := range w.Runs() {
		if !w.Run(i).Equal(won.Run(i)) {
			return false
		}
	}
	return true
}

// Adopt returns a state that looks like w and has the budget of s, or nil.
func (s *State) Adopt(w *screen.World) *State {
	if !hasFocus(w) {
		return nil
	}
	// Several counts give one length of bar, so that of s is kept if it fits.
	used := s.used
	if s.filled() != w.HUD.Filled {
		used = w.HUD.Filled * s.budget / pixels.Size
	}
	next := newState(s.level.game, w)
	next.setPresses(used, s.budget)
	return next.Shows(w)
}
