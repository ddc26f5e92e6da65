package objects

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// wordBits is the number of objects in one word of a set of objects.
const wordBits = 64

// relate gives the objects, which have their ids, neighbours and parents.
func (l *labeling) relate() {
	l.findNeighbors()
	l.findParents()
}

// findParents relies on the reading order: an object comes after the one above
// its first pixel, which either encloses it or has the same parent.
func (l *labeling) findParents() {
	l.filled = zeroed(l.filled, len(l.objects))
	l.filledRows = l.filledRows[:0]
	for i := range l.objects {
		o := &l.objects[i]
		o.Parent = 0
		if o.Box.Top == 0 {
			continue // nothing encloses what touches the screen's edge
		}
		first := pixels.Point{Row: o.Box.Top, Col: bits.TrailingZeros64(o.rows[0])}
		index := l.at(first.Add(pixels.Point{Row: -1}))
		over := &l.objects[index]
		// Filling holes is slow, and most objects fail these tests.
		mayEnclose := over.Holes > 0 && o.Box.Bottom() < over.Box.Bottom()
		if mayEnclose && l.encloses(index, first) {
			o.Parent = over.ID
		} else {
			o.Parent = over.Parent
		}
	}
}

// encloses reports whether p, which is in one of an object's rows, lies in a hole of it.
func (l *labeling) encloses(index int, p pixels.Point) bool {
	o := &l.objects[index]
	if l.filled[index] == nil {
		var m pixels.Mask
		rows := m[o.Box.Top:o.Box.Bottom()]
		copy(rows, o.rows)
		m.FillHoles(o.Box)
		start := len(l.filledRows)
		l.filledRows = append(l.filledRows, rows...)
		l.filled[index] = l.filledRows[start:]
	}
	return l.filled[index][p.Row-o.Box.Top]>>p.Col&1 != 0
}

// findNeighbors lists each object's neighbours, in reading order and without repeats.
func (l *labeling) findNeighbors() {
	words := (len(l.objects) + wordBits - 1) / wordBits
	l.markTouches(words)
	ids := l.neighbors[:0]
	if ids == nil {
		ids = []int{} // so that json.Marshal gives an object without neighbours a list
	}
	for i := range l.objects {
		start := len(ids)
		for word, set := range l.touches[i*words:][:words] {
			for ; set != 0; set &= set - 1 {
				other := word*wordBits + bits.TrailingZeros64(set)
				ids = append(ids, l.objects[other].ID)
			}
		}
		l.objects[i].Neighbors = slices.Clip(ids[start:])
	}
	l.neighbors = ids
}

// markTouches fills l.touches, which has some words for each object.
func (l *labeling) markTouches(words int) {
	touches := zeroed(l.touches, words*len(l.objects))
	touch := func(runA, runB int) {
		a := uint(l.runs[runA].up)
		b := uint(l.runs[runB].up)
		touches[a*uint(words)+b/wordBits] |= 1 << (b % wordBits)
		touches[b*uint(words)+a/wordBits] |= 1 << (a % wordBits)
	}
	for i := 1; i < len(l.runs); i++ {
		if l.runs[i].left > 0 { // or else the run before it is in another band
			touch(i-1, i)
		}
	}
	for i := 1; i < len(l.bands); i++ {
		upper, lower := &l.bands[i-1], &l.bands[i]
		// Two runs begin to overlap where the later of them begins.
		otherColor := l.above[lower.top]
		for meets := (upper.starts | lower.starts) & otherColor; meets != 0; meets &= meets - 1 {
			col := bits.TrailingZeros64(meets)
			touch(upper.run(col), lower.run(col))
		}
	}
	l.touches = touches
}
