package objects

import (
	"cmp"
	"slices"

	"arcparse/pixels"
)

// group appends a move for each thing: pieces that touch, have the same offset,
// and have never been seen to move apart.
func (t *Tracker) group(moves []Move) []Move {
	m := &t.motion
	m.sort(m.pieces, byOffset)
	m.parts = slices.Grow(m.parts[:0], len(m.pieces))
	for from, to := 0, 0; from < len(m.pieces); from = to {
		for to < len(m.pieces) && m.pieces[to].by == m.pieces[from].by {
			to++
		}
		pieces := m.pieces[from:to]
		cluster(pieces, func(a, b *piece) bool {
			return a.box.Grow(1).Meets(b.box) && (a.box.In(b.box) || b.box.In(a.box) || m.together(a, b))
		})
		m.joinCorners(pieces)
		m.sort(pieces, func(p *piece) int64 { return int64(p.cluster) })
		for len(pieces) > 0 {
			n := 1
			for n < len(pieces) && pieces[n].cluster == pieces[0].cluster {
				n++
			}
			moves, pieces = append(moves, t.move(pieces[:n], moves)), pieces[n:]
		}
	}
	slices.SortFunc(moves, func(a, b Move) int { return cmp.Or(a.Box.Top-b.Box.Top, a.Box.Left-b.Box.Left, a.Thing-b.Thing) })
	return moves
}

// together reports whether two pieces may be of one thing. A box that a player
// pushes is not, as it stood still while the player walked up to it.
func (m *motion) together(a, b *piece) bool {
	x, y := &m.before.objects[a.before], &m.before.objects[b.before]
	if y.firm {
		x, y = y, x
	}
	return !x.firm || x.Thing == y.Thing || !y.firm && max(y.born, y.moved) >= x.moved
}

// joinCorners makes one thing of a dashed frame, such as a selection's four
// corners: pieces of one colour that all lie on the rim of the box round them,
// each with its mirror images.
func (m *motion) joinCorners(pieces []piece) {
	var boxes [pixels.Colors]pixels.Box
	var counts [pixels.Colors]int
	color := func(p *piece) int { return m.now.objects[p.now].Color }
	for i := 0; i < len(pieces) && len(pieces) >= 4 && len(pieces) <= pixels.Size; i++ {
		c := color(&pieces[i])
		boxes[c], counts[c] = boxes[c].Union(pieces[i].box), counts[c]+1
	}
	for c, all := range boxes {
		has := func(b pixels.Box) bool {
			return slices.ContainsFunc(pieces, func(p piece) bool { return p.box == b && color(&p) == c })
		}
		if counts[c] < 4 || max(all.Height, all.Width) > 3*min(all.Height, all.Width) || slices.ContainsFunc(pieces, func(p piece) bool {
			across, down := p.box, p.box
			across.Left, down.Top = all.Left+all.Right()-p.box.Right(), all.Top+all.Bottom()-p.box.Bottom()
			solid := p.area == p.box.Area() && min(p.box.Height, p.box.Width) > 1
			return color(&p) == c && (solid || !has(across) || !has(down) || p.area > 2*(p.box.Height+p.box.Width)-4 && p.area > 4)
		}) {
			continue
		}
		first := slices.IndexFunc(pieces, func(p piece) bool { return color(&p) == c })
		for i := range pieces {
			if color(&pieces[i]) == c {
				pieces[i].cluster = pieces[first].cluster
			}
		}
	}
}

// move makes one move of a thing's pieces, and marks its objects.
func (t *Tracker) move(pieces []piece, earlier []Move) Move {
	m := &t.motion
	move, start, largest := Move{By: pieces[0].by}, len(m.parts), 0
	for _, p := range pieces {
		move.Box = move.Box.Union(p.box)
		if thing := m.before.objects[p.before].Thing; thing != 0 && p.area > largest {
			move.Thing, largest = thing, p.area
		}
	}
	// Where more changes beside it, this may be one part of something that turned.
	firm := m.stray(move.Box, move.Box, move.Box) == 0 && (len(m.pieces) > pixels.Size ||
		!slices.ContainsFunc(m.pieces, func(p piece) bool { return p.by != move.By && p.box.Grow(1).Meets(move.Box) }))
	if move.Thing == 0 || firm && slices.ContainsFunc(earlier, func(other Move) bool { return other.Thing == move.Thing }) {
		t.things++
		move.Thing = t.things
	}
	for _, p := range pieces {
		o := &m.now.objects[p.now]
		if m.parts = append(m.parts, o.ID); 2*p.area > o.Area {
			o.Thing, o.firm, o.moved = move.Thing, o.firm || firm, t.frames
		}
	}
	move.firm, move.Parts = firm, slices.Compact(m.parts[start:len(m.parts):len(m.parts)])
	return move
}
