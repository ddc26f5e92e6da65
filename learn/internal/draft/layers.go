package draft

// This file ends a draft. Whatever the steps before made of the frame, the scene that comes out draws
// it back exactly: a piece that fits in no layer is repainted, and the terrain takes all that no piece covers.

import (
	"slices"

	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// finish makes the scene of the frame.
func (d *Draft) finish() {
	after := *d.Before
	after.Picture = d.now
	after.Ground = d.ground
	after.FormerGround = 0
	d.dropInvisible()
	after.Gone = d.settleLost()
	steps := d.stepsSoFar()
	d.weighUpheaval(steps)
	pieces := d.stack(d.inLikelyOrder(steps))
	after.Terrain = d.mendTerrain(pieces)
	d.After = after.WithPieces(pieces)
}

// dropInvisible drops the pieces that the change has left to look just like the ground round them.
func (d *Draft) dropInvisible() {
	d.pieces = slices.DeleteFunc(d.pieces, func(p *scene.Piece) bool {
		if !p.Sprite.Palette.IsPartOf(d.ground) || d.changed.CountIn(p.Box().Grow(1)) == 0 {
			return false
		}
		agrees := p.Agreement(d.now)
		return 2*d.now.Seams(agrees, &d.bare) > d.now.Contour(agrees)
	})
}

// settleLost keeps the lost pieces that others may be hiding, and returns all that have vanished lately.
func (d *Draft) settleLost() []*scene.Piece {
	if len(d.lost) == 0 && len(d.fresh) == 0 {
		return d.Before.Gone
	}
	gone := slices.DeleteFunc(slices.Clone(d.Before.Gone), func(old *scene.Piece) bool {
		return slices.ContainsFunc(d.fresh, func(p *scene.Piece) bool { return p.ID == old.ID })
	})
	hiding := scene.Covered(d.pieces)
	hiding.Add(&d.now.Blind)
	for _, p := range d.lost {
		if len(d.pieces) < scene.MostPieces && d.mayBeHidden(p, &hiding) {
			d.pieces = append(d.pieces, p)
			d.cost += vanishCost / 2
			continue
		}
		gone = append(gone, p)
		d.payForNovelty(vanishCost)
		if d.stoodFromTheStart(p) {
			d.upheaval += float64(d.Before.Picture.Lines(p.Cover))
		}
	}
	return gone[max(0, len(gone)-mostGone):]
}

func (d *Draft) mayBeHidden(lost *scene.Piece, hiding *pixels.Mask) bool {
	takesItsPlace := func(p *scene.Piece) bool { return !p.Rigid && p.Cover.Overlaps(lost.Cover) }
	isCutAnew := slices.ContainsFunc(d.fresh, takesItsPlace)
	return !isCutAnew && lost.Cover.LiesIn(hiding) && !lost.Disagreement(d.now).Meets(d.floorOf(lost))
}

func (d *Draft) stoodFromTheStart(p *scene.Piece) bool { return p.Born <= d.Before.Opened }

// leastInStep is how many moves of one length show that they are no chance.
const leastInStep = 3

// weighUpheaval counts the pieces that had not moved in this level, and are now far away or of another shape.
func (d *Draft) weighUpheaval(steps []scene.Step) {
	for _, s := range steps {
		if s.Was == nil || s.Was == s.Now || s.Was.HasMoved() || !d.stoodFromTheStart(s.Was) {
			continue
		}
		near := max(cut.TileSide, shape.LongSide(s.Was.Box())/2)
		stride := catalog.StrideOf(s.Travel())
		if s.Reshaped() || stride.Long > near && d.strides[stride] < leastInStep {
			d.upheaval += float64(d.Before.Picture.Lines(s.Was.Disagreement(d.now)))
		}
	}
}

// inLikelyOrder returns the pieces from the bottom up, as they lie unless the frame shows otherwise: those
// that stayed keep their layers, new ones come over those, and what moves is on top.
func (d *Draft) inLikelyOrder(steps []scene.Step) []*scene.Piece {
	stayed := make([]*scene.Piece, len(d.Before.Pieces), len(d.Before.Pieces)+len(steps))
	var added, moved, movers []*scene.Piece
	for _, s := range steps {
		switch {
		case s.Was != nil && s.Was.Origin() == s.Now.Origin():
			stayed[slices.Index(d.Before.Pieces, s.Was)] = s.Now
		case s.Now.Rigid:
			movers = append(movers, s.Now)
		case s.Was == nil:
			added = append(added, s.Now)
		default:
			moved = append(moved, s.Now)
		}
	}
	stayed = slices.DeleteFunc(stayed, func(p *scene.Piece) bool { return p == nil })
	return append(stayed, slices.Concat(added, moved, movers)...)
}

// stack puts pieces in layers, from the bottom up, so that each shows only where it agrees with the
// frame. It takes them from the top down, each as soon as all that it must hide is covered.
func (d *Draft) stack(waiting []*scene.Piece) []*scene.Piece {
	hides := make([]shape.Patch, len(waiting))
	for i, p := range waiting {
		hides[i] = p.Disagreement(d.now)
	}
	stacked := make([]*scene.Piece, len(waiting))
	above := d.now.Blind
	for len(waiting) > 0 {
		i := len(waiting) - 1
		for i >= 0 && !hides[i].LiesIn(&above) {
			i--
		}
		if i < 0 {
			// No order will do, so the piece that is least wrong takes the frame's colours.
			i = leastUncovered(hides, &above)
			wrong := hides[i].Outside(&above)
			waiting[i] = waiting[i].Painted(wrong, d.now)
			d.payForLook(waiting[i], wrong)
		}
		stacked[len(waiting)-1] = waiting[i]
		waiting[i].Cover.AddTo(&above)
		waiting = slices.Delete(waiting, i, i+1)
		hides = slices.Delete(hides, i, i+1)
	}
	return stacked
}

func leastUncovered(patches []shape.Patch, covered *pixels.Mask) (index int) {
	uncovered := func(i int) int { return patches[i].Area() - patches[i].CountIn(covered) }
	for i := range patches {
		if uncovered(i) < uncovered(index) {
			index = i
		}
	}
	return index
}

// mendTerrain returns the terrain with all that the frame shows between some pieces.
func (d *Draft) mendTerrain(pieces []*scene.Piece) *world.Terrain {
	old := d.Before.Terrain
	wrong := d.Before.Unexplained(d.now)
	wrong.Remove(new(scene.Covered(pieces)))
	wrong.Remove(&d.now.Blind)
	if wrong.Empty() {
		return old
	}
	shows := shape.PatchOf(&wrong)
	altered := shows.Within(&old.Seen)
	d.payForNovelty(float64(d.now.Lines(altered)))
	d.upheaval += float64(d.Before.Picture.Edges(altered))
	// The outlines of the pieces round it are paid for already.
	d.cost += float64(d.now.InnerEdges(shows.Outside(&old.Seen)))

	terrain := *old
	if old.Seen.Empty() {
		terrain.Background = d.now.Commonest(shows)
		terrain.Grid.Fill(pixels.Screen, terrain.Background)
	}
	for c := range d.now.PaletteOf(shows).All() {
		terrain.Grid.Paint(new(shows.Within(d.now.Color(c)).Mask()), c)
	}
	terrain.Seen.Add(&wrong)
	return &terrain
}
