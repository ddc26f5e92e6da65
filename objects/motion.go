package objects

import (
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// mostPairs bounds the pairings that are weighed in one step, so that noise
// takes no long time.
const mostPairs = 1 << 14

// A piece is pixels of one colour that moved: a whole object, or the part of
// one that touches something else of its colour.
type piece struct {
	now, before int // the objects that it is in
	by          pixels.Point
	box         pixels.Box // where it is now
	area        int
	whole       bool

	// These rank the ways to pair objects.
	crowd   int // of objects that look like it
	cluster int // the first piece that it is joined to
	weight  int // of the cluster
	support int // see [motion.inStep]
}

// A motion finds the pieces that moved between two frames.
type motion struct {
	before, now *labeling
	changed     pixels.Mask
	fresh, gone []int // the objects that are not as they were, in each frame
	// arrived and left hold where the pieces found so far are, and were.
	arrived, left pixels.Mask
	pieces        []piece
	parts         []int // behind the moves' parts

	// These are scratch space.
	pairs, unsorted []piece
	keys            []int64
	order           []int
}

// start links the objects that are just as they were.
func (m *motion) start(before, now *labeling, changed *pixels.Mask) {
	m.before, m.now, m.changed = before, now, *changed
	m.arrived, m.left = pixels.Mask{}, pixels.Mask{}
	m.fresh, m.gone, m.pieces = m.fresh[:0], m.gone[:0], m.pieces[:0]
	for j := range before.objects {
		before.objects[j].link, before.objects[j].holds = unlinked, false
	}
	for i := range now.objects {
		if j, ok := before.twin(&now.objects[i], pixels.Point{}); ok {
			m.link(i, j)
		} else {
			m.fresh = append(m.fresh, i)
		}
	}
	for j := range before.objects {
		if before.objects[j].link == unlinked {
			m.gone = append(m.gone, j)
		}
	}
}

// twin returns the object that is just like o, at an offset from it.
func (l *labeling) twin(o *Object, offset pixels.Point) (int, bool) {
	first := pixels.Point{Row: o.Box.Top, Col: bits.TrailingZeros64(o.rows[0])}.Add(offset)
	if len(l.objects) == 0 || l.grid.At(first) != pixels.Color(o.Color) {
		return 0, false
	}
	i := l.at(first)
	return i, l.objects[i].Shape == o.Shape && l.objects[i].Box.Corner() == o.Box.Corner().Add(offset)
}

func (m *motion) link(now, before int) {
	m.now.objects[now].link, m.before.objects[before].link = before, now
}

func (m *motion) find() {
	m.matchWhole()
	m.passAlong()
	m.dropGround()
	m.matchMerged()
}

// sort orders pieces by a key of at most 48 bits, and keeps the order of equals.
// Pieces are large, so it is their keys that are shuffled about.
func (m *motion) sort(pieces []piece, key func(*piece) int64) {
	const indexBits = 15 // there are under twice mostPairs
	m.keys, m.unsorted = m.keys[:0], append(m.unsorted[:0], pieces...)
	for i := range pieces {
		m.keys = append(m.keys, key(&pieces[i])<<indexBits+int64(i))
	}
	slices.Sort(m.keys)
	for i, k := range m.keys {
		pieces[i] = m.unsorted[k&(1<<indexBits-1)]
	}
}

func byOffset(p *piece) int64 { return int64(p.by.Row*2*pixels.Size+p.by.Col)<<16 + int64(p.now) }

// row returns the pixels of a piece in one row of the frame now.
func (m *motion) row(p *piece, row int) uint64 {
	was := shift(m.before.objects[p.before].row(row-p.by.Row), p.by.Col)
	return m.now.objects[p.now].row(row) & was & bitrow.Span(p.box.Left, p.box.Width)
}

// shift moves a row's pixels right, or left if by is negative.
func shift(set uint64, by int) uint64 {
	if by < 0 {
		return set >> uint(-by)
	}
	return set << uint(by)
}

func (m *motion) accept(p piece) {
	for row := p.box.Top; row < p.box.Bottom(); row++ {
		set := m.row(&p, row)
		m.arrived[row] |= set
		m.left[row-p.by.Row] |= shift(set, -p.by.Col)
	}
	if p.whole {
		m.link(p.now, p.before)
	}
	m.pieces = append(m.pieces, p)
}

// stray counts the changes in and round a box that neither the pieces so far
// nor a move to and from two places would explain.
func (m *motion) stray(box, to, from pixels.Box) (n int) {
	box = box.Grow(1).Intersect(pixels.Screen)
	for row := box.Top; row < box.Bottom(); row++ {
		set := m.changed[row] & bitrow.Span(box.Left, box.Width) &^ m.arrived[row] &^ m.left[row]
		for _, own := range [...]pixels.Box{to, from} {
			if row >= own.Top && row < own.Bottom() {
				set &^= bitrow.Span(own.Left, own.Width)
			}
		}
		n += bits.OnesCount64(set)
	}
	return n
}

func length(by pixels.Point) int { return by.Row*by.Row + by.Col*by.Col }

func back(by pixels.Point) pixels.Point { return by.Times(-1) }
