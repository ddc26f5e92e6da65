package objects

import (
	"math/bits"

	"arcparse/pixels"
)

// relate gives the objects, which have their ids, neighbours and parents.
func (l *labeling) relate() {
	l.findNeighbors()
	l.filled, l.fills = zeroed(l.filled, len(l.objects)), l.fills[:0]
	for i := range l.objects {
		o := &l.objects[i]
		if o.Parent = 0; o.Box.Top == 0 {
			continue
		}
		// The object above the first pixel encloses this one, or has its parent.
		col := bits.TrailingZeros64(o.rows[0])
		index := l.at(pixels.Point{Row: o.Box.Top - 1, Col: col})
		over := &l.objects[index]
		o.Parent = over.Parent
		if over.Holes > 0 && o.Box.Bottom() < over.Box.Bottom() && l.fill(index)[o.Box.Top-over.Box.Top]>>col&1 != 0 {
			o.Parent = over.ID
		}
	}
}

func (l *labeling) findNeighbors() {
	words := (len(l.objects) + 63) / 64
	touches := zeroed(l.touches, words*len(l.objects))
	touch := func(a, b uint) {
		touches[a*uint(words)+b/64] |= 1 << (b % 64)
		touches[b*uint(words)+a/64] |= 1 << (a % 64)
	}
	for i := 1; i < len(l.runs); i++ {
		if l.runs[i].left > 0 {
			touch(uint(l.runs[i-1].up), uint(l.runs[i].up))
		}
	}
	for i := 1; i < len(l.bands); i++ {
		upper, lower := &l.bands[i-1], &l.bands[i]
		for meets := (upper.starts | lower.starts) & l.above[lower.top]; meets != 0; meets &= meets - 1 {
			col := bits.TrailingZeros64(meets)
			touch(uint(l.runs[upper.run(col)].up), uint(l.runs[lower.run(col)].up))
		}
	}
	ids := l.neighbors[:0]
	for i := range l.objects {
		start := len(ids)
		for word, set := range touches[i*words:][:words] {
			for ; set != 0; set &= set - 1 {
				ids = append(ids, l.objects[word*64+bits.TrailingZeros64(set)].ID)
			}
		}
		if l.objects[i].Neighbors = ids[start:len(ids):len(ids)]; ids == nil {
			l.objects[i].Neighbors = []int{}
		}
	}
	l.touches, l.neighbors = touches, ids
}

// fill returns the rows of an object with its holes filled. What is outside it
// leaks in at corners too, as objects are joined only side to side.
func (l *labeling) fill(index int) []uint64 {
	if l.filled[index] != nil {
		return l.filled[index]
	}
	o, start := &l.objects[index], len(l.fills)
	l.fills = append(l.fills, o.rows...)
	rows, last := l.fills[start:], len(o.rows)-1
	inner := pixels.Span(o.Box.Left, o.Box.Width) &^ (1<<o.Box.Left | 1<<(o.Box.Right()-1))
	for row := 1; row < last; row++ {
		rows[row] |= inner
	}
	for todo := pixels.Span(1, last-1); todo != 0; {
		row := bits.TrailingZeros64(todo)
		todo &= todo - 1
		outside := ^(rows[row-1] & rows[row] & rows[row+1])
		free := rows[row] &^ o.rows[row]
		if leak := (outside | outside<<1 | outside>>1) & free; leak != 0 {
			rows[row] &^= pixels.Spread(leak, free)
			todo |= (1<<(row-1) | 1<<(row+1)) & pixels.Span(1, last-1)
		}
	}
	l.filled[index] = rows
	return rows
}
