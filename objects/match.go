package objects

import (
	"cmp"
	"slices"

	"arcparse/pixels"
)

// smallPiece is the area below which two objects are often alike by chance.
const smallPiece = 9

// matchWhole pairs objects that look the same. Where several do, it prefers the
// offset that moves the most joined pixels, then one that explains all of a
// kind at once, then the shortest, then the one that its neighbours share.
func (m *motion) matchWhole() {
	m.listPairs()
	m.sort(m.pairs, byOffset)
	for from, to := 0, 0; from < len(m.pairs); from = to {
		for to < len(m.pairs) && m.pairs[to].by == m.pairs[from].by {
			to++
		}
		m.weigh(m.pairs[from:to], from)
	}
	m.sort(m.pairs, func(p *piece) int64 {
		return -int64(p.weight)<<34 + int64(length(p.by))<<21 + int64(pixels.Size-1-p.support)<<15 + int64(p.cluster)
	})
	for from, to := 0, 0; from < len(m.pairs); from = to {
		var box pixels.Box
		area, lost := 0, 0
		for ; to < len(m.pairs) && m.pairs[to].cluster == m.pairs[from].cluster; to++ {
			if p := &m.pairs[to]; m.free(p) {
				box, area = box.Union(p.box), area+p.area
			} else {
				lost += p.area
			}
		}
		if area <= lost || area < smallPiece && m.byChance(&m.pairs[from], box, area) {
			continue
		}
		for _, p := range m.pairs[from:to] {
			if m.free(&p) {
				m.accept(p)
			}
		}
	}
}

// byChance reports whether a small match is more likely a scrap of something
// that was redrawn, or a dot that changed colour.
func (m *motion) byChance(p *piece, box pixels.Box, area int) bool {
	was, size := box.Move(back(p.by)), max(box.Height, box.Width)
	here, there := m.stray(box, box, was) > 0, m.stray(was, box, was) > 0
	if length(p.by) <= 16*size*size && (area > 1 || !here && !there) {
		return here && there
	}
	return here || there || area < 4 && m.before.objects[m.before.at(p.box.Corner())].Box == p.box
}

func (m *motion) free(p *piece) bool {
	return m.now.objects[p.now].link == unlinked && m.before.objects[p.before].link == unlinked
}

// listPairs lists the ways to pair a fresh object with a gone one of its kind.
func (m *motion) listPairs() {
	kind := func(o *Object) Hash { return o.Shape + Hash(o.Color) }
	byKind := func(objects []Object) func(a, b int) int {
		return func(a, b int) int { return cmp.Or(cmp.Compare(kind(&objects[a]), kind(&objects[b])), a-b) }
	}
	now, before := m.now.objects, m.before.objects
	m.order = append(append(m.order[:0], m.fresh...), m.gone...)
	fresh, gone := m.order[:len(m.fresh)], m.order[len(m.fresh):]
	slices.SortFunc(fresh, byKind(now))
	slices.SortFunc(gone, byKind(before))
	m.pairs = m.pairs[:0]
	for len(fresh) > 0 {
		k, n, from := kind(&now[fresh[0]]), 1, 0
		for n < len(fresh) && kind(&now[fresh[n]]) == k {
			n++
		}
		for from < len(gone) && kind(&before[gone[from]]) < k {
			from++
		}
		to := from
		for to < len(gone) && kind(&before[gone[to]]) == k {
			to++
		}
		// A crowd of look-alikes, such as a dither, has no telling who went where.
		if n*(to-from) <= mostPairs/4 && len(m.pairs) < mostPairs {
			for _, i := range fresh[:n] {
				for _, j := range gone[from:to] {
					o := &now[i]
					m.pairs = append(m.pairs, piece{
						now: i, before: j, by: o.Box.Corner().Sub(before[j].Box.Corner()),
						box: o.Box, area: o.Area, whole: true, crowd: max(n, to-from),
					})
				}
			}
		}
		fresh, gone = fresh[n:], gone[to:]
	}
}

// weigh sorts pairs with one offset into clusters that touch.
func (m *motion) weigh(pairs []piece, first int) {
	cluster(pairs, func(a, b *piece) bool { return a.box.Grow(1).Meets(b.box) })
	for i := range pairs {
		p, alike := &pairs[i], 0
		for j := 0; j < len(pairs) && p.crowd > 1 && p.crowd <= len(pairs); j++ {
			if a, b := &m.now.objects[p.now], &m.now.objects[pairs[j].now]; a.Shape == b.Shape && a.Color == b.Color {
				alike++
			}
		}
		// Twice the area leaves room for the tie-break.
		if pairs[p.cluster].weight += 2 * p.area; alike == p.crowd && p.cluster == i {
			p.weight++
		}
	}
	for i := range pairs {
		if p := &pairs[i]; p.cluster == i {
			p.support = m.inStep(p, p.by) + m.inStep(p, back(p.by))
		}
	}
	for i := len(pairs) - 1; i >= 0; i-- {
		p := &pairs[i]
		p.weight, p.support, p.cluster = pairs[p.cluster].weight, pairs[p.cluster].support, first+p.cluster
	}
}

// inStep counts the objects that stand in line with p, one stride apart, and
// could all have made its move.
func (m *motion) inStep(p *piece, stride pixels.Point) (n int) {
	for at := p.box.Corner().Add(stride); at.In(pixels.Screen); at = at.Add(stride) {
		o := &m.now.objects[m.now.at(at)]
		if _, ok := m.before.twin(o, back(p.by)); !ok || o.Box.Corner() != at {
			break
		}
		n++
	}
	return n
}

// cluster gives each piece the index of the first that it is joined to, at any remove.
func cluster(pieces []piece, joined func(a, b *piece) bool) {
	first := func(i int) int {
		for pieces[i].cluster != i {
			i = pieces[i].cluster
		}
		return i
	}
	for i := range pieces {
		pieces[i].cluster = i
		for j := range i {
			if joined(&pieces[i], &pieces[j]) {
				a, b := first(i), first(j)
				pieces[max(a, b)].cluster = min(a, b)
			}
		}
	}
	for i := range pieces {
		pieces[i].cluster = pieces[pieces[i].cluster].cluster
	}
}

// passAlong mends a line of pieces that all took one step. Where two in a row
// look the same, the first seems to have leapt over the second, which seems to
// have stayed. The steps that other pieces took give that away.
func (m *motion) passAlong() {
	var steps []pixels.Point
	for _, p := range m.pieces[:min(len(m.pieces), pixels.Size)] {
		if !slices.Contains(steps, p.by) {
			steps = append(steps, p.by)
		}
	}
	for n := range m.pieces {
		if len(steps) < 2 {
			return
		}
		leap := m.pieces[n]
		route := m.route(&m.before.objects[leap.before], pixels.Point{}, leap.by, steps, 4)
		at, before := pixels.Point{}, leap.before
		for i, step := range route {
			at = at.Add(step)
			now, _ := m.now.twin(&m.before.objects[leap.before], at)
			p := piece{now: now, before: before, by: step, box: m.now.objects[now].Box, area: leap.area, whole: true}
			before = m.now.objects[now].link
			if m.accept(p); i == 0 {
				m.pieces[n], m.pieces = p, m.pieces[:len(m.pieces)-1]
			}
		}
	}
}

// route returns shorter steps that lead from one offset of o to another, over
// look-alikes that seem to have stayed, or nil.
func (m *motion) route(o *Object, from, to pixels.Point, steps []pixels.Point, most int) []pixels.Point {
	for _, step := range steps {
		next := from.Add(step)
		if length(step) >= length(to) || length(to.Sub(next)) >= length(to.Sub(from)) {
			continue
		}
		if next == to {
			return []pixels.Point{step}
		}
		i, ok := m.now.twin(o, next)
		if !ok || most == 1 || m.now.objects[i].link == unlinked || m.before.objects[m.now.objects[i].link].Box != m.now.objects[i].Box {
			continue
		}
		if rest := m.route(o, next, to, steps, most-1); rest != nil {
			return append([]pixels.Point{step}, rest...)
		}
	}
	return nil
}

// dropGround drops the tile that seems to swap places with a piece that walks
// over a tiled floor. It is one of many that lie still, and the piece is not.
func (m *motion) dropGround() {
	const many = 4
	if len(m.pieces) < 2 || len(m.pieces) > pixels.Size {
		return
	}
	still := func(p *piece) (n int) {
		for i := range m.now.objects {
			if o, own := &m.now.objects[i], &m.now.objects[p.now]; o.Shape == own.Shape && o.Color == own.Color && !m.arrived.Has(o.Box.Corner()) {
				n++
			}
		}
		return n
	}
	m.pairs = append(m.pairs[:0], m.pieces...)
	m.pieces = slices.DeleteFunc(m.pieces, func(tile piece) bool {
		ground := slices.ContainsFunc(m.pairs, func(p piece) bool {
			return p.by == back(tile.by) && p.box.Meets(tile.box.Move(p.by)) && still(&p) <= 1 && still(&tile) >= many
		})
		if ground {
			m.now.objects[tile.now].link, m.before.objects[tile.before].link = unlinked, unlinked
		}
		return ground
	})
}
