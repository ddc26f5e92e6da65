package learn

import (
	"iter"
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A patch is a set of pixels, like a [pixels.Mask], but holds only the rows that it
// needs. Most of the learner's work is on sets of a few rows. A patch never changes.
type patch struct {
	top  int
	rows []uint64
}

// patchOf returns the pixels of a mask.
func patchOf(m *pixels.Mask) patch {
	box := m.Bounds()
	return patch{box.Top, slices.Clone(m[box.Top:box.Bottom()])}
}

func (p patch) bottom() int { return p.top + len(p.rows) }

// row returns the pixels in any row of the screen.
func (p patch) row(row int) uint64 {
	i := row - p.top
	if uint(i) < uint(len(p.rows)) {
		return p.rows[i]
	}
	return 0
}

func (p patch) area() (n int) {
	for _, set := range p.rows {
		n += bits.OnesCount64(set)
	}
	return n
}

func (p patch) empty() bool {
	return !slices.ContainsFunc(p.rows, func(set uint64) bool { return set != 0 })
}

// box returns the smallest box round the patch.
func (p patch) box() pixels.Box {
	top, bottom := pixels.Size, 0
	var columns uint64
	for i, set := range p.rows {
		if set != 0 {
			top = min(top, p.top+i)
			bottom = p.top + i + 1
			columns |= set
		}
	}
	if columns == 0 {
		return pixels.Box{}
	}
	left := bits.TrailingZeros64(columns)
	return pixels.Box{Top: top, Left: left, Height: bottom - top, Width: bits.Len64(columns) - left}
}

// points yields the pixels in reading order.
func (p patch) points() iter.Seq[pixels.Point] {
	return func(yield func(pixels.Point) bool) {
		for i, set := range p.rows {
			for ; set != 0; set &= set - 1 {
				if !yield(pixels.Point{Row: p.top + i, Col: bits.TrailingZeros64(set)}) {
					return
				}
			}
		}
	}
}

// countIn returns how many of the pixels are in m.
func (p patch) countIn(m *pixels.Mask) (n int) {
	for i, set := range p.rows {
		n += bits.OnesCount64(set & m[p.top+i])
	}
	return n
}

// meets reports whether any of the pixels is in m.
func (p patch) meets(m *pixels.Mask) bool {
	for i, set := range p.rows {
		if set&m[p.top+i] != 0 {
			return true
		}
	}
	return false
}

// liesIn reports whether all of the pixels are in m.
func (p patch) liesIn(m *pixels.Mask) bool {
	for i, set := range p.rows {
		if set&^m[p.top+i] != 0 {
			return false
		}
	}
	return true
}

// shared returns how many pixels two patches have in common.
func (p patch) shared(other patch) (n int) {
	for row := max(p.top, other.top); row < min(p.bottom(), other.bottom()); row++ {
		n += bits.OnesCount64(p.rows[row-p.top] & other.rows[row-other.top])
	}
	return n
}

// within returns the pixels that are in m.
func (p patch) within(m *pixels.Mask) patch {
	rows := slices.Clone(p.rows)
	for i := range rows {
		rows[i] &= m[p.top+i]
	}
	return patch{p.top, rows}
}

// outside returns the pixels that are not in m.
func (p patch) outside(m *pixels.Mask) patch {
	rows := slices.Clone(p.rows)
	for i := range rows {
		rows[i] &^= m[p.top+i]
	}
	return patch{p.top, rows}
}

// without returns the pixels that are not in other.
func (p patch) without(other patch) patch {
	rows := slices.Clone(p.rows)
	for i := range rows {
		rows[i] &^= other.row(p.top + i)
	}
	return patch{p.top, rows}
}

// with returns the pixels of both.
func (p patch) with(other patch) patch {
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
	return patch{top, rows}
}

// moved returns the patch moved by d, without what that takes off screen.
func (p patch) moved(d pixels.Point) patch {
	top := max(p.top+d.Row, 0)
	bottom := min(p.bottom()+d.Row, pixels.Size)
	if bottom <= top {
		return patch{}
	}
	rows := make([]uint64, bottom-top)
	for i := range rows {
		rows[i] = bitrow.Shift(p.row(top+i-d.Row), d.Col)
	}
	return patch{top, rows}
}

// grown returns the patch and the eight neighbours of each of its pixels.
func (p patch) grown() patch {
	top := max(p.top-1, 0)
	rows := make([]uint64, min(p.bottom()+1, pixels.Size)-top)
	for i := range rows {
		tall := p.row(top+i-1) | p.row(top+i) | p.row(top+i+1)
		rows[i] = tall | tall<<1 | tall>>1
	}
	return patch{top, rows}
}

// touches reports whether two patches overlap or are neighbours, if only at a corner.
func (p patch) touches(other patch) bool {
	for row := max(p.top, other.top-1); row < min(p.bottom(), other.bottom()+1); row++ {
		tall := other.row(row-1) | other.row(row) | other.row(row+1)
		if p.rows[row-p.top]&(tall|tall<<1|tall>>1) != 0 {
			return true
		}
	}
	return false
}

func (p patch) mask() (m pixels.Mask) {
	copy(m[p.top:], p.rows)
	return m
}

func (p patch) addTo(m *pixels.Mask) {
	for i, set := range p.rows {
		m[p.top+i] |= set
	}
}

func (p patch) removeFrom(m *pixels.Mask) {
	for i, set := range p.rows {
		m[p.top+i] &^= set
	}
}

func (p patch) has(at pixels.Point) bool {
	return uint(at.Col) < pixels.Size && p.row(at.Row)>>at.Col&1 != 0
}

// first returns the first pixel of a patch that is not empty.
func (p patch) first() (at pixels.Point) {
	for at = range p.points() {
		break
	}
	return at
}

// opened returns the pixels that lie in a square of some side that is wholly in the patch.
func (p patch) opened(side int) patch {
	rows := make([]uint64, len(p.rows))
	for top := 0; top+side <= len(rows); top++ {
		tall := ^uint64(0)
		for _, set := range p.rows[top : top+side] {
			tall &= set
		}
		lefts := tall
		for n := range side {
			lefts &= tall >> n
		}
		for n := range side {
			for i := range side {
				rows[top+i] |= lefts << n
			}
		}
	}
	return patch{p.top, rows}
}

// boxPatch returns the pixels of a box that are on screen.
func boxPatch(box pixels.Box) patch {
	box = box.Intersect(pixels.Screen)
	return patch{box.Top, slices.Repeat([]uint64{bitrow.Span(box.Left, box.Width)}, box.Height)}
}
