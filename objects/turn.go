package objects

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// lopsided keeps a scrap from passing a large, symmetric piece off as turned.
const lopsided = 4

// A turn maps a box in this frame onto one in the last: one of the eight ways
// to turn and mirror it.
type turn struct {
	now, before pixels.Box
	way         int // bit 0 mirrors rows, bit 1 columns; bit 2 swaps them
}

func (t turn) source(p pixels.Point) pixels.Point {
	if p = p.Sub(t.now.Corner()); t.way&4 != 0 {
		p.Row, p.Col = p.Col, p.Row
	}
	if t.way&1 != 0 {
		p.Row = t.before.Height - 1 - p.Row
	}
	if t.way&2 != 0 {
		p.Col = t.before.Width - 1 - p.Col
	}
	return p.Add(t.before.Corner())
}

// explains reports whether each pixel of o had its colour where the turn took it from.
func (t turn) explains(o *Object, before *pixels.Grid) bool {
	for i, set := range o.rows {
		for ; set != 0; set &= set - 1 {
			if before.At(t.source(pixels.Point{Row: o.Box.Top + i, Col: bits.TrailingZeros64(set)})) != pixels.Color(o.Color) {
				return false
			}
		}
	}
	return true
}

// turnWith takes the parts that turned along with o out of the pieces, as a
// symmetric part looks as if it had only moved. It returns the whole thing's box.
func (m *motion) turnWith(o *Object, now, before pixels.Box) (whole pixels.Box, found bool) {
	whole = now
	for way := 1; way < 8 && !found && len(m.pieces) <= pixels.Size; way++ {
		t := turn{now, before, way}
		if way >= 4 != (now.Height != before.Height) && now.Height != now.Width || now.Area() != before.Area() {
			continue
		}
		isPart := func(p piece) bool {
			return p.whole && p.area <= lopsided*o.Area && p.box.Grow(1).Meets(now) && p.box.Move(back(p.by)).Grow(1).Meets(before) &&
				t.explains(&m.now.objects[p.now], &m.before.grid)
		}
		if found = slices.ContainsFunc(m.pieces, isPart) && t.explains(o, &m.before.grid); found {
			m.pieces = slices.DeleteFunc(m.pieces, func(p piece) bool {
				if !isPart(p) {
					return false
				}
				whole = whole.Union(p.box)
				return true
			})
		}
	}
	return whole, found
}

// findFlips appends the things that turned about. Each of their parts keeps its
// shape, so they seem to have moved apart.
func (m *motion) findFlips(turned []Event) []Event {
	for i := 0; i < len(m.pieces) && len(m.pieces) <= pixels.Size; i++ {
		p := m.pieces[i]
		old, now, before, apart := &m.before.objects[p.before], pixels.Box{}, pixels.Box{}, false
		for _, other := range m.pieces {
			if was := &m.before.objects[other.before]; other.whole && p.whole && m.together(&p, &other) &&
				(was == old || was.Shape != old.Shape && lopsided*was.Area >= old.Area && was.Box.Grow(1).Meets(old.Box) && other.box.Grow(1).Meets(p.box)) {
				now, before, apart = now.Union(other.box), before.Union(was.Box), apart || other.by != p.by
			}
		}
		if !apart {
			continue
		}
		if whole, found := m.turnWith(&m.now.objects[p.now], now, before); found {
			turned, i = append(turned, Event{ID: old.ID, Color: old.Color, Box: whole}), -1
		}
	}
	return turned
}
