package learn

import (
	"slices"

	"arcparse/pixels"
)

// mostPieces bounds the pieces of a scene. Any more are left to the terrain.
const mostPieces = 256

// attachRest adds to the pieces that were found the open pixels that are more of them: what
// has taken another colour, has come out from hiding, or has grown.
func (d *draft) attachRest() {
	for _, attach := range [...]func(*piece) patch{d.repainted, d.uncovered, d.grown} {
		// From the top down, as a change shows on what lies uppermost.
		for i, p := range slices.Backward(d.pieces) {
			if d.open.Empty() {
				break
			}
			if p == nil || d.open.CountIn(p.box().Grow(1)) == 0 {
				continue
			}
			if more := attach(p); !more.empty() {
				d.attach(i, more)
			}
		}
	}
	d.pieces = slices.DeleteFunc(d.pieces, func(p *piece) bool { return p == nil })
}

// attach adds some open pixels to the piece at an index.
func (d *draft) attach(index int, more patch) {
	p := d.pieces[index]
	isHidden := more.liesIn(new(d.hiddenBefore(p)))
	// If they run on into another piece that never moved, then what hid them had cut one piece in two.
	all := more
	var halves []int
	for i, other := range d.pieces {
		if isHidden && i != index && other != nil && !other.rigid && d.runsOn(other, more) {
			halves = append(halves, i)
			all = all.with(other.agreement(d.now))
		}
	}
	larger := p.painted(all, d.now)
	if larger == nil {
		return
	}
	d.pieces[index] = larger
	for _, i := range halves {
		d.pieces[i] = nil
	}
	d.claim(more)
	if isHidden {
		// It was there all along, so it costs as terrain that is seen for the first time.
		d.cost += float64(d.now.innerEdges(more))
	} else {
		d.payForEdit(larger, more)
	}
}

// repainted returns the open pixels that are new details of a piece.
func (d *draft) repainted(p *piece) (more patch) {
	var inBox pixels.Mask
	inBox.Set(p.box().Grow(1))
	inBox.Keep(&d.open)
	for heap := range islands(inBox, byCorners) {
		box := heap.box()
		if !box.In(p.box()) {
			// A thing of its colour beside it does not keep a piece from taking that colour.
			heap = heap.without(heap.without(p.cover))
			if !p.rigid || heap.empty() {
				continue
			}
		}
		onIt := heap.shared(p.cover) > 0
		inHole := heap.touches(p.cover) && heap.without(p.cover.holes()).empty()
		if (onIt || inHole || box.In(p.box()) && longSide(p.box()) <= tileSide && d.runsOn(p, heap)) && !liesOnPanel(p.box(), box) {
			more = more.with(heap)
		}
	}
	return more
}

// uncovered returns the open pixels that continue a piece in its colours, where it could not show before.
func (d *draft) uncovered(p *piece) (more patch) {
	hidden := d.hiddenBefore(p)
	hidden.Keep(&d.open)
	hidden.Keep(new(d.now.colored(p.sprite.palette)))
	for heap := range islands(hidden, byCorners) {
		// A piece that has moved has shown its outline, so it takes more to believe that it goes on.
		if d.runsOn(p, heap) || !p.rigid && p.cover.touches(heap) {
			more = more.with(heap)
		}
	}
	return more
}

// grown returns the open pixels that continue a piece in its colours, and are not a thing of their own.
func (d *draft) grown(p *piece) (more patch) {
	lost := covered(d.lost)
	for heap := range islands(d.open, byCorners) {
		if !d.runsOn(p, heap) || d.now.paletteOf(heap)&^p.sprite.palette != 0 || heap.meets(&lost) {
			continue
		}
		if !heap.meets(&d.now.colors[p.sprite.mainColor()]) {
			continue
		}
		s, _ := d.now.cut(heap)
		if d.catalog.known(s.art) == nil {
			more = more.with(heap)
		}
	}
	return more
}

// runsOn reports whether a colour of a piece runs on into some pixels.
func (d *draft) runsOn(p *piece, some patch) bool {
	if !p.cover.touches(some) {
		return false
	}
	agrees := p.agreement(d.now)
	for c := range p.sprite.palette.all() {
		if some.within(&d.now.colors[c]).touches(agrees.within(&d.now.colors[c])) {
			return true
		}
	}
	return false
}

// hiddenBefore returns the pixels that, as a part of a piece, could not have shown in the frame before.
func (d *draft) hiddenBefore(p *piece) pixels.Mask {
	index := d.before.indexOf(p.id)
	was := d.before.pieces[index]
	hidden := covered(d.before.pieces[index+1:])
	if !p.rigid {
		// Its layer is only a guess.
		hidden = covered(d.before.pieces)
		d.before.shown[index].removeFrom(&hidden)
	}
	hidden.Add(&d.before.picture.blind)
	visible := hidden.Inverted()
	visible = visible.Moved(p.origin().Sub(was.origin()))
	return visible.Inverted()
}

// cutRest makes new pieces of what is still open.
func (d *draft) cutRest() {
	if d.open.Empty() {
		return
	}
	groups, _ := d.now.cutUp(&d.open)
	things := covered(slices.Concat(d.pieces, d.fresh))
	things.Add(&d.open)
	// Where there are too many, the largest are the likeliest to matter.
	for _, g := range slices.Backward(groups) {
		if len(d.pieces)+len(d.fresh) >= mostPieces {
			d.leaveToTerrain(g.patch)
			continue
		}
		d.fresh = append(d.fresh, d.now.pieceOf(g, &things))
		d.claim(g.patch)
	}
}

// pieceOf makes a piece of a group. A panel of one colour is taken to go on under the things that lie on it.
func (p *picture) pieceOf(g *group, things *pixels.Mask) *piece {
	whole := newPiece(p.cut(g.patch))
	if g.colors.count() > 1 || g.size == g.bounds.Area() {
		return whole
	}
	filled := g.patch
	for hole := range islands(g.holes().mask(), bySides) {
		if hole.liesIn(things) && liesOnPanel(g.bounds, hole.box()) {
			filled = filled.with(hole)
		}
	}
	a := newArt(g.bounds.Height, g.bounds.Width, func(offset pixels.Point) pixels.Color {
		if filled.has(whole.at.Add(offset)) {
			return whole.sprite.inks[0].color
		}
		return pixels.Transparent
	})
	return newPiece(newSprite(a), whole.at)
}
