package objects

import (
	"cmp"
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

const (
	// largestPiece is the area above which an object is scenery.
	largestPiece = pixels.Size * pixels.Size / 8
	// mostSearches bounds the pairs of objects that are searched in one step.
	mostSearches = 24
	// leastEvidence is the number of changed pixels that a search must explain.
	leastEvidence = 6
)

// A patch is the pixels of an object that changed, and that no piece explains.
type patch struct {
	object *Object
	box    pixels.Box
	rows   pixels.Mask
	count  int
}

func (p *patch) take(o *Object, changed, explained *pixels.Mask) {
	p.object, p.count, p.box = o, 0, pixels.Box{}
	for i, set := range o.rows {
		row := o.Box.Top + i
		if set &= changed[row] &^ explained[row]; set != 0 {
			left := bits.TrailingZeros64(set)
			p.box = p.box.Union(pixels.Box{Top: row, Left: left, Height: 1, Width: bits.Len64(set) - left})
			p.count += bits.OnesCount64(set)
		}
		p.rows[row] = set
	}
}

// landing counts the patch's pixels that lie in o when moved.
func (p *patch) landing(o *Object, by pixels.Point) (n int) {
	for row := p.box.Top; row < p.box.Bottom(); row++ {
		n += bits.OnesCount64(shift(p.rows[row], by.Col) & o.row(row+by.Row))
	}
	return n
}

// middle returns one of the patch's pixels, away from its rim if it can.
func (p *patch) middle() pixels.Point {
	row := p.box.Top + p.box.Height/2
	for p.rows[row] == 0 {
		row++
	}
	set := p.rows[row]
	for range bits.OnesCount64(set) / 2 {
		set &= set - 1
	}
	return pixels.Point{Row: row, Col: bits.TrailingZeros64(set)}
}

// matchMerged finds the pieces that are no object of their own, before or
// after, because they touch something else of their colour or are partly hidden.
func (m *motion) matchMerged() {
	now, before := m.now.objects, m.before.objects
	if m.pairs = m.pairs[:0]; len(m.fresh)*len(m.gone) > mostPairs {
		return
	}
	for _, i := range m.fresh {
		for j := 0; j < len(m.gone) && now[i].link == unlinked && now[i].Area >= leastEvidence/2; j++ {
			o, old := &now[i], &before[m.gone[j]]
			if least := min(o.Area, old.Area); o.Color == old.Color && old.link == unlinked && least >= leastEvidence/2 && least <= largestPiece {
				m.pairs = append(m.pairs, piece{now: i, before: m.gone[j], weight: max(o.Area, old.Area), area: least})
			}
		}
	}
	// What lies on top is smaller than what it lies on, and goes first.
	m.sort(m.pairs, func(p *piece) int64 { return int64(p.weight) })
	var gain, loss patch
	for _, p := range m.pairs[:min(len(m.pairs), mostSearches)] {
		// Where another piece left or arrived, this colour was most likely just
		// uncovered or covered. Or else this one is pushing, or being pushed.
		either := m.arrived
		either.Add(&m.left)
		for _, explained := range [...][2]*pixels.Mask{{&either, &either}, {&m.arrived, &m.left}} {
			tried := gain.count + loss.count
			gain.take(&now[p.now], &m.changed, explained[0])
			loss.take(&before[p.before], &m.changed, explained[1])
			again := explained[0] != &either && gain.count+loss.count == tried
			if min(gain.count, loss.count) >= leastEvidence/2 && !again && m.isFigure(&gain, &loss) && m.search(p, &gain, &loss) {
				break
			}
		}
	}
}

// isFigure tells something that moved from the ground that a move uncovered.
func (m *motion) isFigure(gain, loss *patch) bool {
	area := min(gain.object.Area, loss.object.Area)
	return gain.liesOn(m.before, area) || loss.liesOn(m.now, area)
}

// liesOn reports whether the other frame has, at the patch, an object of more than some area.
func (p *patch) liesOn(other *labeling, area int) bool {
	for row := p.box.Top; row < p.box.Bottom(); row++ {
		for set := p.rows[row] & (other.left[row] | ^(p.rows[row] << 1)); set != 0; set &= set - 1 {
			if other.objects[other.at(pixels.Point{Row: row, Col: bits.TrailingZeros64(set)})].Area > area {
				return true
			}
		}
	}
	return false
}

// search looks for the offset that best turns what an object lost into what
// another gained.
func (m *motion) search(p piece, gain, loss *patch) (found bool) {
	// One changed pixel of the smaller object must land somewhere in the larger.
	small, large, sign := loss, gain, 1
	if gain.object.Area < loss.object.Area {
		small, large, sign = gain, loss, -1
	}
	anchor, best := small.middle(), 0
	reach := large.box.Grow(max(small.box.Height, small.box.Width)).Intersect(large.object.Box)
	for row := reach.Top; row < reach.Bottom(); row++ {
		for set := large.object.row(row) & bitrow.Span(reach.Left, reach.Width); set != 0; set &= set - 1 {
			by := pixels.Point{Row: row, Col: bits.TrailingZeros64(set)}.Sub(anchor)
			own := small.landing(large.object, by)
			if 8*own < 7*small.count {
				continue
			}
			score := own + large.landing(small.object, back(by))
			if own == small.count && overlap(large.object, small.object, by) == small.object.Area {
				score++ // all of it fits
			}
			if by = by.Times(sign); score > best || score == best && m.likelier(by, p.by) {
				best, p.by = score, by
			}
		}
	}
	if best < leastEvidence {
		return false
	}
	// Either all of the smaller object moved, or nearly every change is explained.
	p.box = gain.object.Box.Intersect(loss.object.Box.Move(p.by))
	whole := overlap(gain.object, loss.object, p.by) == p.area
	if (!whole || 2*(best-small.count) < min(small.count, large.count)) && 8*best < 7*(gain.count+loss.count) {
		return false
	}
	p.box = m.evidence(&p, gain, loss)
	area := m.trim(&p)
	was := p.box.Move(back(p.by))
	follows := slices.ContainsFunc(m.pieces, func(other piece) bool { return other.by == p.by && other.box.Grow(1).Meets(p.box) })
	alone := 8*min(m.stray(p.box, p.box, was), m.stray(was, p.box, was)) <= best
	unmistakable := whole && area >= 2*smallPiece
	p.area = area
	if found = area > 0 && (follows || (alone || unmistakable) && m.tidy(&p)); found {
		m.accept(p)
	}
	return found
}

// evidence returns the box round the changes that a piece explains, but for
// stray ones: a rod that the piece slides along matches far beyond it.
func (m *motion) evidence(p *piece, gain, loss *patch) (box pixels.Box) {
	var rest pixels.Mask
	for row := p.box.Top; row < p.box.Bottom(); row++ {
		rest[row] = m.row(p, row) & (gain.rows[row] | shift(loss.rows[row-p.by.Row], p.by.Col))
	}
	spare := rest.Count() / 8
	for at, ok := rest.First(); ok; at, ok = rest.First() {
		part := rest.Part(at)
		if rest.Remove(&part); part.Count() <= spare {
			spare -= part.Count()
		} else {
			box = box.Union(part.Bounds())
		}
	}
	return box
}

// tidy reports whether nearly all changes in a piece's box are its own doing. A
// picture that was redrawn in place has more.
func (m *motion) tidy(p *piece) bool {
	others := 0
	for row := p.box.Top; row < p.box.Bottom(); row++ {
		differ := bitrow.Span(p.box.Left, p.box.Width) & m.changed[row] &^ m.row(p, row) &^ m.arrived[row] &^ m.left[row]
		if row+p.by.Row >= p.box.Top && row+p.by.Row < p.box.Bottom() {
			differ &^= shift(m.row(p, row+p.by.Row), -p.by.Col)
		}
		others += bits.OnesCount64(differ)
	}
	return 2*others <= p.area
}

// likelier prefers an offset that another piece has, and then the shorter.
func (m *motion) likelier(a, b pixels.Point) bool {
	seen := func(by pixels.Point) int {
		return min(0, slices.IndexFunc(m.pieces, func(p piece) bool { return p.by == by }))
	}
	return cmp.Or(seen(b)-seen(a), length(a)-length(b)) < 0
}

// trim shrinks a piece's box to its pixels, and counts them.
func (m *motion) trim(p *piece) (area int) {
	var kept pixels.Mask
	for row := p.box.Top; row < p.box.Bottom(); row++ {
		kept[row] = m.row(p, row)
	}
	p.box = kept.Bounds()
	return kept.Count()
}
