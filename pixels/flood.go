package pixels

import (
	"math/bits"

	"arcparse/internal/bitrow"
)

// This file floods masks a row at a time. todo has a bit for each row that has
// to be looked at again, because it or a row next to it has changed.

// Part returns the pixels of the set that are joined to p, side to side.
func (m *Mask) Part(p Point) (part Mask) {
	if !m.Has(p) {
		return part
	}
	part[p.Row] = 1 << p.Col
	for todo := uint64(1) << p.Row; todo != 0; {
		row := bits.TrailingZeros64(todo)
		todo &^= 1 << row
		part[row] = bitrow.RunsHolding(part[row], m[row])
		for next := row - 1; next <= row+1; next += 2 {
			if uint(next) >= Size {
				continue
			}
			reached := part[row] & m[next] &^ part[next]
			if reached != 0 {
				part[next] |= reached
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

// FillHoles adds the pixels of b that the set shuts off from the border of b.
// Two pixels that meet only at a corner shut nothing off.
func (m *Mask) FillHoles(b Box) {
	inner := b.Intersect(Screen).Grow(-1)
	if inner.Empty() {
		return
	}
	// Fill everything, and then drain whatever the outside can reach.
	walls := *m
	m.Set(inner)
	innerRows := bitrow.Span(inner.Top, inner.Height)
	for todo := innerRows; todo != 0; {
		row := bits.TrailingZeros64(todo)
		todo &^= 1 << row
		outside := ^(m[row-1] & m[row] & m[row+1])
		filling := m[row] &^ walls[row]
		leaks := (outside | outside<<1 | outside>>1) & filling
		if leaks != 0 {
			m[row] &^= bitrow.RunsHolding(leaks, filling)
			todo |= (1<<(row-1) | 1<<(row+1)) & innerRows
		}
	}
}
