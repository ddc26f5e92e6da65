package pixels

import (
	"math/bits"

	"arcparse/internal/bitrow"
)

// A Mask is a set of pixels: a word for each row, column 0 in bit 0.
type Mask [Size]uint64

// Has reports whether p is in the set.
func (m *Mask) Has(p Point) bool { return p.In(Screen) && m[p.Row]>>p.Col&1 != 0 }

// Set adds the pixels of a box.
func (m *Mask) Set(b Box) {
	b = b.Intersect(Screen)
	span := bitrow.Span(b.Left, b.Width)
	for row := b.Top; row < b.Bottom(); row++ {
		m[row] |= span
	}
}

// Clear removes the pixels of a box.
func (m *Mask) Clear(b Box) {
	b = b.Intersect(Screen)
	span := bitrow.Span(b.Left, b.Width)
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
	span := bitrow.Span(b.Left, b.Width)
	for _, set := range m[b.Top:b.Bottom()] {
		n += bits.OnesCount64(set & span)
	}
	return n
}

// Rows returns a bit for each row that holds a pixel of the set.
func (m *Mask) Rows() (rows uint64) {
	for row, set := range m {
		if set != 0 {
			rows |= 1 << row
		}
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
	top, bottom := Size, 0
	var columns uint64
	for row, set := range m {
		if set != 0 {
			top = min(top, row)
			bottom = row + 1
			columns |= set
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

// Transposed returns the set with rows and columns swapped.
func (m *Mask) Transposed() Mask {
	// Swapping the top right and the bottom left quarter of a square, and then
	// doing the same within each quarter, transposes it. Each round here treats
	// all the squares of one size.
	t := *m
	leftHalves := bitrow.Span(0, Size/2)
	for half := Size / 2; half > 0; half /= 2 {
		for top := 0; top < Size; top += 2 * half {
			for upper := top; upper < top+half; upper++ {
				lower := upper + half
				differ := (t[upper]>>half ^ t[lower]) & leftHalves
				t[upper] ^= differ << half
				t[lower] ^= differ
			}
		}
		leftHalves ^= leftHalves << (half / 2)
	}
	return t
}

// Keep removes the pixels that are not in other.
func (m *Mask) Keep(other *Mask) {
	for row := range m {
		m[row] &= other[row]
	}
}

// Empty reports whether the set has no pixel.
func (m *Mask) Empty() bool { return *m == Mask{} }

// Inverted returns the pixels that are not in the set.
func (m *Mask) Inverted() (others Mask) {
	for row, set := range m {
		others[row] = ^set
	}
	return others
}

// Moved returns the set moved by d, without what that takes off screen.
func (m *Mask) Moved(d Point) (moved Mask) {
	for row := max(0, d.Row); row < min(Size, Size+d.Row); row++ {
		moved[row] = bitrow.Shift(m[row-d.Row], d.Col)
	}
	return moved
}
