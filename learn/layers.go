package learn

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// finish makes the scene of the new frame.
func (d *draft) finish() {
	after := *d.before
	after.picture = d.now
	after.ground, after.formerGround = d.ground, 0
	d.dropInvisible()
	after.gone = d.settleLost()
	pieces := d.stack()
	d.weighUpheaval(pieces)
	after.terrain = d.mendTerrain(pieces)
	d.after = after.withPieces(pieces)
}

// settleLost keeps the lost pieces that others may be hiding, and returns all that have vanished lately.
func (d *draft) settleLost() (gone []*piece) {
	hiding := covered(d.pieces)
	hiding.Add(&d.now.blind)
	gone = slices.Clone(d.before.gone)
	for _, p := range d.lost {
		// Were it still to agree with the frame anywhere, it would only be the stale twin of what is there.
		isHidden := p.cover.liesIn(&hiding) && !d.isReplaced(p) && !p.disagreement(d.now).meets(new(d.floorOf(p))) && len(d.pieces) < mostPieces
		if isHidden {
			d.pieces = append(d.pieces, p)
			d.cost += vanishCost / 2
		} else {
			gone = append(gone, p)
			d.payForNovelty(vanishCost)
			if p.born <= d.before.opened {
				d.upheaval += d.before.picture.length(p.cover)
			}
		}
	}
	if len(d.fresh) > 0 {
		gone = slices.DeleteFunc(gone, func(old *piece) bool {
			return slices.ContainsFunc(d.fresh, func(p *piece) bool { return p.id == old.id })
		})
	}
	return gone[max(0, len(gone)-mostGone):]
}

// isReplaced reports whether a lost piece's pixels were cut up anew.
func (d *draft) isReplaced(lost *piece) bool {
	return slices.ContainsFunc(d.fresh, func(p *piece) bool { return !p.rigid && p.cover.shared(lost.cover) > 0 })
}

// stack puts the pieces in layers, from the bottom up, so that each shows only where it agrees with the
// frame. It takes them from the top down, each as soon as all that it must hide is covered.
func (d *draft) stack() []*piece {
	waiting := d.inOldOrder()
	stacked := make([]*piece, 0, len(waiting))
	above := d.now.blind
	hides := make([]patch, len(waiting))
	for i, p := range waiting {
		hides[i] = p.disagreement(d.now)
	}
	for len(waiting) > 0 {
		i := len(waiting) - 1
		for i >= 0 && !hides[i].liesIn(&above) {
			i--
		}
		if i < 0 {
			// No order will do, so the piece that is least wrong takes the frame's colours.
			i = leastUncovered(hides, &above)
			wrong := hides[i].outside(&above)
			waiting[i] = waiting[i].painted(wrong, d.now)
			d.payForEdit(waiting[i], wrong)
		}
		stacked = append(stacked, waiting[i])
		waiting[i].cover.addTo(&above)
		waiting = slices.Delete(waiting, i, i+1)
		hides = slices.Delete(hides, i, i+1)
	}
	slices.Reverse(stacked)
	return stacked
}

// inOldOrder returns the pieces in the layers that they had, with the new ones on top.
func (d *draft) inOldOrder() []*piece {
	layers := make(map[int]int, len(d.before.pieces))
	for i, p := range d.before.pieces {
		layers[p.id] = i - len(d.before.pieces)
	}
	for _, s := range stepsBetween(d.before.pieces, d.pieces) {
		if s.was != nil && s.was.origin() != s.now.origin() || s.was == nil && s.now.rigid {
			layers[s.now.id] = 1
		}
	}
	pieces := slices.Clone(d.pieces)
	slices.SortStableFunc(pieces, func(a, b *piece) int { return b2i(a.rigid) - b2i(b.rigid) })
	slices.SortStableFunc(pieces, func(a, b *piece) int { return layers[a.id] - layers[b.id] })
	return pieces
}

func leastUncovered(patches []patch, covered *pixels.Mask) (index int) {
	uncovered := func(i int) int { return patches[i].area() - patches[i].countIn(covered) }
	for i := range patches {
		if uncovered(i) < uncovered(index) {
			index = i
		}
	}
	return index
}

// mendTerrain returns the terrain with all that the frame shows between some pieces.
func (d *draft) mendTerrain(pieces []*piece) *world.Terrain {
	old := d.before.terrain
	hidden := covered(pieces)
	hidden.Add(&d.now.blind)
	altered := d.now.grid.Diff(&old.Grid)
	altered.Keep(&old.Seen)
	altered.Remove(&hidden)
	uncovered := old.Seen.Inverted()
	uncovered.Remove(&hidden)
	if altered.Empty() && uncovered.Empty() {
		return old
	}
	d.payForNovelty(d.now.length(patchOf(&altered)))
	d.upheaval += float64(d.before.picture.edges(patchOf(&altered)))
	// An edge in the terrain is in the contours of two colours, and an outline of a piece is paid for already.
	d.cost += float64(d.now.innerEdges(patchOf(&uncovered)))

	terrain := *old
	altered.Add(&uncovered)
	if old.Seen.Empty() {
		terrain.Background = d.now.commonest(patchOf(&uncovered))
		terrain.Grid.Fill(pixels.Screen, terrain.Background)
	}
	for c := range d.now.paletteOf(patchOf(&altered)).all() {
		same := d.now.colors[c]
		same.Keep(&altered)
		terrain.Grid.Paint(&same, c)
	}
	terrain.Seen.Add(&uncovered)
	return &terrain
}

// weighUpheaval counts the pieces that had not moved in this level, and are now elsewhere or otherwise.
func (d *draft) weighUpheaval(pieces []*piece) {
	for _, s := range stepsBetween(d.before.pieces, pieces) {
		if s.was == nil || s.was == s.now || s.was.moved > 0 || s.was.born > d.before.opened {
			continue
		}
		isNear := strideOf(s.travel()).long <= max(tileSide, longSide(s.was.box())/2)
		if !isNear || s.was.sprite.opaque.area() != s.now.sprite.opaque.area() {
			d.upheaval += d.before.picture.length(s.was.disagreement(d.now))
		}
	}
}

func b2i(b bool) int {
	if b {
		return 1
	}
	return 0
}

// dropInvisible drops the pieces that the change has left to look just like the ground round them.
func (d *draft) dropInvisible() {
	d.pieces = slices.DeleteFunc(d.pieces, func(p *piece) bool {
		if p.sprite.palette&^d.ground != 0 || d.changed.CountIn(p.box().Grow(1)) == 0 {
			return false
		}
		agrees := p.agreement(d.now)
		return !agrees.empty() && 2*d.now.seams(agrees, &d.bare) > d.now.contour(agrees)
	})
}
