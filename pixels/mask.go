package pixels

import (
	"iter"
	"math/bits"
)

// A Mask is a set of pixels: a word for each row, column 0 in bit 0.
type Mask [Size]uint64

// Span returns the bits of width columns from left on. They must be on screen.
func Span(left, width int) uint64 { return ^uint64(0) >> uint(Size-width) << uint(left) }

// Runs yields the left column and the width of each run of set bits.
func Runs(set uint64) iter.Seq2[int, int] {
	return func(yield func(left, width int) bool) {
		for set != 0 {
			left := bits.TrailingZeros64(set)
			if !yield(left, bits.TrailingZeros64(^(set >> left))) {
				return
			}
			set &= set + 1<<left
		}
	}
}

// Spread returns the runs of within that hold a bit of seeds, which lie in them.
func Spread(seeds, within uint64) uint64 {
	// A carry runs up from each seed to the end of its run.
	up := func(seeds, within uint64) uint64 { return within&^(within+seeds) | seeds }
	return up(seeds, within) | bits.Reverse64(up(bits.Reverse64(seeds), bits.Reverse64(within)))
}

// Split returns the n for which "first in the n lowest bits, second in the
// rest" holds in the most places, and the highest such n. It reads a
// two-colour bar in spite of a stray pixel.
func Split(first, second uint64) int {
	best := bits.TrailingZeros64(second)
	if first>>best == 0 {
		return best
	}
	for n, score, top := 0, 0, 0; n <= Size; n++ {
		if score >= top {
			best, top = n, score
		}
		score += int(first>>n&1) - int(second>>n&1)
	}
	return best
}

// Has reports whether p is in the set.
func (m *Mask) Has(p Point) bool { return p.In(Screen) && m[p.Row]>>p.Col&1 != 0 }

// Set adds the pixels of a box.
func (m *Mask) Set(b Box) {
	b = b.Intersect(Screen)
	span := Span(b.Left, b.Width)
	for row := b.Top; row < b.Bottom(); row++ {
		m[row] |= span
	}
}

// Clear removes the pixels of a box.
func (m *Mask) Clear(b Box) {
	b = b.Intersect(Screen)
	span := Span(b.Left, b.Width)
	for row := b.Top; row < b.Bottom(); row++ {
		m[row] &^= span
	}
}

// Add adds the pixels of other.
func (m *Mask) Add(other *Mask) {
	for row := range m {
		m[row] |= other[row]
	}
}

// Remove removes the pixels of other.
func (m *Mask) Remove(other *Mask) {
	for row := range m {
		m[row] &^= other[row]
	}
}

// Count returns the number of pixels in the set.
func (m *Mask) Count() (n int) {
	for _, set := range m {
		n += bits.OnesCount64(set)
	}
	return n
}

// CountIn returns the number of pixels of the set that lie in b.
func (m *Mask) CountIn(b Box) (n int) {
	b = b.Intersect(Screen)
	span := Span(b.Left, b.Width)
	for _, set := range m[b.Top:b.Bottom()] {
		n += bits.OnesCount64(set & span)
	}
	return n
}

// Rows returns a bit for each row that holds a pixel of the set.
func (m *Mask) Rows() (rows uint64) {
	for _, set := range m {
		rows = rows>>1 | (set|-set)&(1<<63)
	}
	return rows
}

// First returns the first pixel in reading order, if there is any.
func (m *Mask) First() (Point, bool) {
	for row, set := range m {
		if set != 0 {
			return Point{row, bits.TrailingZeros64(set)}, true
		}
	}
	return Point{}, false
}

// Bounds returns the smallest box round the set.
func (m *Mask) Bounds() Box {
	top, bottom, columns := Size, 0, uint64(0)
	for row, set := range m {
		if set != 0 {
			top, bottom, columns = min(top, row), row+1, columns|set
		}
	}
	if columns == 0 {
		return Box{}
	}
	left := bits.TrailingZeros64(columns)
	return Box{top, left, bottom - top, bits.Len64(columns) - left}
}

// Grown returns the set and the eight neighbours of each of its pixels.
func (m *Mask) Grown() (grown Mask) {
	for row, set := range m {
		wide := set | set<<1 | set>>1
		grown[max(row-1, 0)] |= wide
		grown[row] |= wide
		grown[min(row+1, Size-1)] |= wide
	}
	return grown
}

// Part returns the pixels of the set that are joined to p, side to side.
func (m *Mask) Part(p Point) (part Mask) {
	if !m.Has(p) {
		return part
	}
	part[p.Row] = 1 << p.Col
	for todo := uint64(1) << p.Row; todo != 0; {
		row := bits.TrailingZeros64(todo)
		todo &= todo - 1
		set := Spread(part[row], m[row])
		part[row] = set
		for next := row - 1; next <= row+1; next += 2 {
			if uint(next) < Size && set&m[next]&^part[next] != 0 {
				part[next] |= set & m[next]
				todo |= 1 << next
			}
		}
	}
	return part
}

// Boxes returns at most limit boxes that cover the set: one for each joined
// part, and the last for all that remain.
func (m *Mask) Boxes(limit int) []Box {
	var boxes []Box
	rest := *m
	for p, ok := rest.First(); ok; p, ok = rest.First() {
		if len(boxes) == limit-1 {
			return append(boxes, rest.Bounds())
		}
		part := rest.Part(p)
		boxes = append(boxes, part.Bounds())
		rest.Remove(&part)
	}
	return boxes
}
