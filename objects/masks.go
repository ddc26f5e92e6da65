package objects

import (
	"iter"
	"math/bits"

	"arcparse/pixels"
)

// mostPatches bounds the patches that one set of pixels is told as.
const mostPatches = 32

// patches yields the groups of pixels that lie close together. The last of very many holds all the rest.
func patches(m pixels.Mask) iter.Seq[pixels.Mask] {
	return func(yield func(pixels.Mask) bool) {
		near := m.Grown()
		for n := 1; ; n++ {
			first, ok := m.First()
			if !ok {
				return
			}
			patch := m
			if n < mostPatches {
				patch = both(m, near.Part(first))
			}
			if !yield(patch) {
				return
			}
			m.Remove(&patch)
		}
	}
}

// points yields the pixels of a set in reading order.
func points(m *pixels.Mask) iter.Seq[pixels.Point] {
	return func(yield func(pixels.Point) bool) {
		for row, set := range m {
			for ; set != 0; set &= set - 1 {
				if !yield(pixels.Point{Row: row, Col: bits.TrailingZeros64(set)}) {
					return
				}
			}
		}
	}
}

// both returns the pixels that two sets share.
func both(a, b pixels.Mask) pixels.Mask {
	a.Keep(&b)
	return a
}

// meet reports whether two sets share a pixel.
func meet(a, b pixels.Mask) bool { return both(a, b) != pixels.Mask{} }

// commonest returns the colour that most of some pixels have, and their number.
func commonest(g *pixels.Grid, m *pixels.Mask) (color pixels.Color, count int) {
	var counts [pixels.Colors]int
	for p := range points(m) {
		c := g.At(p)
		counts[c]++
		if counts[c] > count {
			color, count = c, counts[c]
		}
	}
	return color, count
}
