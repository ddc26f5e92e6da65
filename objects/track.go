package objects

import (
	"cmp"
	"math/bits"

	"arcparse/pixels"
)

// track hands the last frame's ids on to this one's objects, and lists what
// happened to them. changed holds the pixels that differ, bars aside.
func (t *Tracker) track(s *Scene, changed *pixels.Mask) {
	m := &t.motion
	m.start(t.before, t.now, changed)
	for _, i := range m.fresh {
		s.Objects[i].Form = t.forms.of(&s.Objects[i])
	}
	if !s.Opening {
		if s.Changed == Board {
			m.find()
			s.Turned = m.findFlips(s.Turned)
		}
		t.linkChanged(s)
	}
	for _, p := range m.pieces {
		s.Objects[p.now].holds, t.before.objects[p.before].holds = true, true
	}
	for i := range s.Objects {
		o := &s.Objects[i]
		if o.link != unlinked {
			old := &t.before.objects[o.link]
			o.ID, o.Form = old.ID, cmp.Or(o.Form, old.Form)
			o.Thing, o.firm, o.born, o.moved = old.Thing, old.firm, old.born, old.moved
			continue
		}
		t.ids++
		o.ID, o.born = t.ids, t.frames
		if !s.Opening && t.onBoard(o) && !o.holds {
			s.Appeared = append(s.Appeared, eventOf(o))
		}
	}
	for _, i := range m.gone {
		if o := &t.before.objects[i]; o.link == unlinked && !s.Opening && t.onBoard(o) && !o.holds {
			s.Vanished = append(s.Vanished, eventOf(o))
		}
	}
	s.Moves = t.group(s.Moves)
}

func eventOf(o *Object) Event { return Event{ID: o.ID, Color: o.Color, Box: o.Box} }

// onBoard reports whether any of an object's pixels changed outside the bars.
func (t *Tracker) onBoard(o *Object) bool {
	for row, set := range o.rows {
		if set&t.motion.changed[o.Box.Top+row] != 0 {
			return true
		}
	}
	return false
}

// linkChanged links the objects that neither stayed nor moved: those that took
// another colour, turned, or only changed their outline, as a floor does when
// something walks over it.
func (t *Tracker) linkChanged(s *Scene) {
	m, before := &t.motion, t.before.objects
	for _, i := range m.fresh {
		o := &s.Objects[i]
		j := t.before.at(pixels.Point{Row: o.Box.Top, Col: bits.TrailingZeros64(o.rows[0])})
		if old := &before[j]; o.link == unlinked && old.link == unlinked && old.Box == o.Box && old.Shape == o.Shape {
			if m.link(i, j); t.onBoard(o) {
				s.Recolored = append(s.Recolored, Event{old.ID, o.Color, o.Box, new(old.Color)})
			}
		}
	}
	if len(m.fresh)*len(m.gone) > mostPairs {
		return
	}
	m.pairs = m.pairs[:0]
	for _, i := range m.fresh {
		for _, j := range m.gone {
			o, old := &s.Objects[i], &before[j]
			if o.link != unlinked {
				break
			}
			if old.link != unlinked || o.Color != old.Color {
				continue
			}
			// A piece often turns as it takes a step.
			turned := o.Form == old.Form && o.Shape != old.Shape && o.Box.Grow(max(o.Box.Height, o.Box.Width)).Meets(old.Box)
			if shared := overlap(o, old, pixels.Point{}); turned {
				m.pairs = append(m.pairs, piece{now: i, before: j, weight: o.Area + shared})
			} else if shared > 0 {
				m.pairs = append(m.pairs, piece{now: i, before: j, weight: shared})
			}
		}
	}
	m.sort(m.pairs, func(p *piece) int64 { return -int64(p.weight) })
	for _, p := range m.pairs {
		if o, old := &s.Objects[p.now], &before[p.before]; o.link == unlinked && old.link == unlinked {
			if m.link(p.now, p.before); o.Form == old.Form && o.Shape != old.Shape && m.changedItself(o) && !s.isBackdrop(o) {
				whole, _ := m.turnWith(o, o.Box, old.Box)
				s.Turned = append(s.Turned, Event{ID: old.ID, Color: o.Color, Box: whole})
			}
		}
	}
}

// changedItself tells an object that changed from ground that a piece uncovered.
func (m *motion) changedItself(o *Object) bool {
	for i, set := range o.rows {
		if row := o.Box.Top + i; set&m.changed[row]&^m.left[row] != 0 {
			return true
		}
	}
	return false
}

// overlap counts the pixels of b that lie in a when moved.
func overlap(a, b *Object, by pixels.Point) (n int) {
	shared := a.Box.Intersect(b.Box.Move(by))
	for row := shared.Top; row < shared.Bottom(); row++ {
		n += bits.OnesCount64(a.row(row) & shift(b.row(row-by.Row), by.Col))
	}
	return n
}
