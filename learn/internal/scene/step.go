package scene

import "arcparse/pixels"

// A Step is a piece before and after a frame. Was is nil if the piece is new.
type Step struct{ Was, Now *Piece }

// Steps pairs some pieces with those that had their ids before.
func Steps(before, after []*Piece) []Step {
	steps := make([]Step, len(after))
	next := 0
	for i, p := range after {
		steps[i].Now = p
		// Most pieces keep their order, which saves a search.
		at := next
		if at >= len(before) || before[at].ID != p.ID {
			at = indexOf(before, p.ID)
		}
		if at >= 0 {
			steps[i].Was = before[at]
			next = at + 1
		}
	}
	return steps
}

// Shift returns how far the piece moved, if it kept its sprite.
func (s Step) Shift() (by pixels.Point) {
	if s.Was != nil && s.Was.Sprite.Art == s.Now.Sprite.Art {
		by = s.Now.At.Sub(s.Was.At)
	}
	return by
}

// Shifted reports whether the piece moved, and did nothing else.
func (s Step) Shifted() bool { return s.Shift() != pixels.Point{} }

// Travel returns how far the piece moved, whatever else happened to it.
func (s Step) Travel() pixels.Point {
	switch {
	case s.Was == nil:
		return pixels.Point{}
	case s.Was.Box().Area() != s.Now.Box().Area():
		return s.Now.Origin().Sub(s.Was.Origin())
	}
	return ShiftBetween(s.Was.Box(), s.Now.Box())
}

// Travelled reports whether the piece moved.
func (s Step) Travelled() bool { return s.Travel() != pixels.Point{} }

// Turned reports whether the piece was turned or mirrored.
func (s Step) Turned() bool {
	return s.Was != nil && s.Was.Sprite.Art != s.Now.Sprite.Art && s.Was.IsTwinOf(s.Now)
}

// GoesWith reports whether the piece touches that of another step, which has gone the same way.
func (s Step) GoesWith(other Step) bool {
	return other != s && other.Now.Cover.Touches(s.Now.Cover) && other.Travel() == s.Travel()
}

// Reshaped reports whether the piece gained or lost pixels.
func (s Step) Reshaped() bool {
	return s.Was.Sprite != s.Now.Sprite && s.Was.Sprite.Opaque.Area() != s.Now.Sprite.Opaque.Area()
}

// ShiftBetween returns the shift from the middle of one box to that of another.
func ShiftBetween(from, to pixels.Box) pixels.Point {
	by := to.Corner().Sub(from.Corner())
	by.Row += (to.Height - from.Height) / 2
	by.Col += (to.Width - from.Width) / 2
	return by
}
