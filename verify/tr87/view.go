package tr87

import (
	"math/bits"
	"slices"

	sight "arcparse/parse/tr87"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// World returns what the state looks like. Where a glyph's rotation is still
// open it follows seen, which may be nil.
func (s *State) World(seen *sight.World) *sight.World {
	l := s.level
	w := l.world.Clone()
	w.Focus.Index, w.HUD.Filled = s.focus, s.filled()
	for i := range w.Runs() {
		r := w.Run(i)
		r.Ink, r.Framed = nil, false
		for j, shape := range s.run(i) {
			turns := s.turns[l.first[i]+j]
			if seen != nil && i < seen.Runs() && j < len(seen.Run(i).Turns) && turns&l.rotations(shape, seen.Run(i).Turns[j]) != 0 {
				turns &= l.rotations(shape, seen.Run(i).Turns[j])
			}
			r.Shapes[j], r.Turns[j] = shape, bits.TrailingZeros8(turns)%l.game.Period(shape)
		}
	}
	if s.status == model.Cleared {
		s.celebrate(w)
	}
	return w
}

// celebrate makes w the winning screen.
func (s *State) celebrate(w *sight.World) {
	result, last, _ := s.rewrite(nil)
	usual, won := s.level.game.Inks()
	w.Focus = sight.Focus{}
	w.Prompt.Ink = slices.Repeat([]int{won}, len(w.Prompt.Shapes))
	w.Answer.Ink = append(slices.Repeat([]int{won}, len(result)), slices.Repeat([]int{usual}, len(w.Answer.Shapes)-len(result))...)
	for i := firstKey; i < w.Runs(); i++ {
		w.Run(i).Framed = last>>(i&^1)&1 != 0
	}
}

// Shows returns s with the rotations that w reveals, or nil if it cannot look like w.
func (s *State) Shows(w *sight.World) *State {
	l, next := s.level, s
	if w.HUD.Filled != s.filled() || !sameLayout(w, l.world) {
		return nil
	}
	var won *sight.World
	if s.status == model.Cleared {
		won = s.World(w)
	}
	if won == nil && w.Focus != (sight.Focus{Kind: l.world.Focus.Kind, Index: s.focus}) || won != nil && w.Focus != won.Focus {
		return nil
	}
	for i := range w.Runs() {
		r := w.Run(i)
		if won != nil && !w.Incomplete() && !r.Equal(won.Run(i)) || won == nil && (r.Framed || len(r.Ink) > 0) {
			return nil
		}
		for j, shape := range r.Shapes {
			at := l.first[i] + j
			turns := s.turns[at] & l.rotations(shape, r.Turns[j])
			if shape != s.shapes[at] || turns == 0 {
				return nil
			}
			if turns != s.turns[at] {
				narrowed := *next
				narrowed.turns = slices.Clone(next.turns)
				next, narrowed.turns[at] = &narrowed, turns
			}
		}
	}
	return next
}

// sameLayout reports whether two worlds differ only in glyphs, focus and bar.
func sameLayout(a, b *sight.World) bool {
	if a.Runs() != b.Runs() || a.Backdrop != b.Backdrop {
		return false
	}
	for i := range a.Runs() {
		if x, y := a.Run(i), b.Run(i); x.At != y.At || x.Color != y.Color || len(x.Shapes) != len(y.Shapes) {
			return false
		}
	}
	return true
}

// Adopt returns a state that looks like w and has the budget of s, or nil.
func (s *State) Adopt(w *sight.World) *State {
	if w.Focus == (sight.Focus{}) {
		return nil
	}
	next := newState(s.level.game, w)
	next.used, next.budget = s.used, s.budget
	if next.filled() != w.HUD.Filled {
		next.used = w.HUD.Filled * s.budget / pixels.Size
	}
	if next.used == next.budget {
		next.status = model.Lost
	}
	return next.Shows(w)
}
