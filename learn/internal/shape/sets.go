package shape

// This file compares and combines patches as sets. Where the other set is large it is a mask.

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// CountIn returns how many of the pixels are in m.
func (p Patch) CountIn(m *pixels.Mask) (n int) {
	for i, set := range p.rows {
		n += bits.OnesCount64(set & m[p.top+i])
	}
	return n
}

// Meets reports whether any of the pixels is in m.
func (p Patch) Meets(m *pixels.Mask) bool {
	for i, set := range p.rows {
		if set&m[p.top+i] != 0 {
			return true
		}
	}
	return false
}

// LiesIn reports whether all of the pixels are in m.
func (p Patch) LiesIn(m *pixels.Mask) bool {
	for i, set := range p.rows {
		if set&^m[p.top+i] != 0 {
			return false
		}
	}
	return true
}

// Within returns the pixels that are in m.
func (p Patch) Within(m *pixels.Mask) Patch {
	rows := slices.Clone(p.rows)
	for i := range rows {
		rows[i] &= m[p.top+i]
	}
	return Patch{p.top, rows}
}

// Outside returns the pixels that are not in m.
func (p Patch) Outside(m *pixels.Mask) Patch {
	if !p.Meets(m) {
		return p
	}
	rows := slices.Clone(p.rows)
	for i := range rows {
		rows[i] &^= m[p.top+i]
	}
	return Patch{p.top, rows}
}

// Shared returns how many pixels two patches have in common.
func (p Patch) Shared(other Patch) (n int) {
	for row := max(p.top, other.top); row < min(p.bottom(), other.bottom()); row++ {
		n += bits.OnesCount64(p.rows[row-p.top] & other.rows[row-other.top])
	}
	return n
}

// Overlaps reports whether two patches have a pixel in common.
func (p Patch) Overlaps(other Patch) bool { return p.Shared(other) > 0 }

// IsPartOf reports whether all of the pixels are in other.
func (p Patch) IsPartOf(other Patch) bool { return p.Shared(other) == p.Area() }

// Touches reports whether two patches overlap or are neighbours, if only at a corner.
func (p Patch) Touches(other Patch) bool {
	for row := max(p.top, other.top-1); row < min(p.bottom(), other.bottom()+1); row++ {
		if p.rows[row-p.top]&other.grownRow(row) != 0 {
			return true
		}
	}
	return false
}

// And returns the pixels that are in other too.
func (p Patch) And(other Patch) Patch {
	rows := slices.Clone(p.rows)
	for i := range rows {
		rows[i] &= other.row(p.top + i)
	}
	return Patch{p.top, rows}
}

// Without returns the pixels that are not in other.
func (p Patch) Without(other Patch) Patch {
	rows := slices.Clone(p.rows)
	for i := range rows {
		rows[i] &^= other.row(p.top + i)
	}
	return Patch{p.top, rows}
}

// With returns the pixels of both.
func (p Patch) With(other Patch) Patch {
	if len(p.rows) == 0 {
		return other
	}
	if len(other.rows) == 0 {
		return p
	}
	top := min(p.top, other.top)
	rows := make([]uint64, max(p.bottom(), other.bottom())-top)
	for i := range rows {
		rows[i] = p.row(top+i) | other.row(top+i)
	}
	return Patch{top, rows}
}
