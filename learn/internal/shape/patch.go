// Package shape holds the geometry that the learner works with: sets of pixels, pictures
// with transparency, frames that answer questions about edges, and ways to find one in another.
package shape

import (
	"iter"
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A Patch is a set of pixels, like a [pixels.Mask], but holds only the rows that it needs.
// Most of the learner's work is on sets of a few rows. A patch never changes.
type Patch struct {
	top  int
	rows []uint64
}

// Everywhere is all the pixels of the screen.
var Everywhere = new(pixels.Mask).Inverted()

// PatchOf returns the pixels of a mask.
func PatchOf(m *pixels.Mask) Patch {
	box := m.Bounds()
	return Patch{box.Top, slices.Clone(m[box.Top:box.Bottom()])}
}

// BoxPatch returns the pixels of a box that are on screen.
func BoxPatch(box pixels.Box) Patch {
	box = box.Intersect(pixels.Screen)
	row := []uint64{bitrow.Span(box.Left, box.Width)}
	return Patch{box.Top, slices.Repeat(row, box.Height)}
}

func (p Patch) bottom() int { return p.top + len(p.rows) }

// row returns the pixels in any row of the screen.
func (p Patch) row(row int) uint64 {
	i := row - p.top
	if uint(i) < uint(len(p.rows)) {
		return p.rows[i]
	}
	return 0
}

// Has reports whether a pixel is in the patch.
func (p Patch) Has(at pixels.Point) bool {
	return uint(at.Col) < pixels.Size && p.row(at.Row)>>at.Col&1 != 0
}

// Area returns the number of pixels.
func (p Patch) Area() (n int) {
	for _, set := range p.rows {
		n += bits.OnesCount64(set)
	}
	return n
}

// Empty reports whether the patch has no pixel.
func (p Patch) Empty() bool { return !p.Meets(&Everywhere) }

// Box returns the smallest box round the patch.
func (p Patch) Box() pixels.Box {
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

// Points yields the pixels in reading order.
func (p Patch) Points() iter.Seq[pixels.Point] {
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

// First returns the first pixel of a patch that is not empty.
func (p Patch) First() (at pixels.Point) {
	for at = range p.Points() {
		break
	}
	return at
}

// Middle returns the pixel that is nearest to the middle of the patch's box.
func (p Patch) Middle() pixels.Point {
	box := p.Box()
	middle := pixels.Point{Row: box.Top + box.Height/2, Col: box.Left + box.Width/2}
	if p.Has(middle) {
		return middle
	}
	distance := func(at pixels.Point) int {
		d := at.Sub(middle)
		return d.Row*d.Row + d.Col*d.Col
	}
	best := p.First()
	for at := range p.Points() {
		if distance(at) < distance(best) {
			best = at
		}
	}
	return best
}

// Mask returns the pixels as a mask.
func (p Patch) Mask() (m pixels.Mask) {
	copy(m[p.top:], p.rows)
	return m
}

// AddTo adds the pixels to a mask.
func (p Patch) AddTo(m *pixels.Mask) {
	for i, set := range p.rows {
		m[p.top+i] |= set
	}
}

// RemoveFrom removes the pixels from a mask.
func (p Patch) RemoveFrom(m *pixels.Mask) {
	for i, set := range p.rows {
		m[p.top+i] &^= set
	}
}

// LongSide returns the greater of a box's height and width.
func LongSide(b pixels.Box) int { return max(b.Height, b.Width) }

// ShortSide returns the lesser of a box's height and width.
func ShortSide(b pixels.Box) int { return min(b.Height, b.Width) }
