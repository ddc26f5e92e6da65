package draft

// This file decides which of the fresh pieces are old ones that have changed, or have come back.

import (
	"cmp"
	"slices"

	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
)

// mostGone is how many vanished pieces are remembered.
const mostGone = 64

// A pairing says that a fresh piece may be an old one.
type pairing struct {
	old, fresh *scene.Piece
	cost       float64
}

// identify gives fresh pieces the ids of lost or vanished ones, the cheapest pairs first.
func (d *Draft) identify() {
	if len(d.fresh) == 0 {
		return
	}
	taken := map[int]bool{}
	for _, pair := range d.pairings() {
		if pair.fresh.ID != 0 || taken[pair.old.ID] {
			continue
		}
		taken[pair.old.ID] = true
		isRigid := pair.fresh.Rigid || pair.old.Rigid && areOfOneSize(pair.old, pair.fresh)
		pair.fresh.Identity = pair.old.Identity
		pair.fresh.Rigid = isRigid
		d.payForNovelty(min(pair.cost, vanishCost+pieceCost))
	}
	d.lost = slices.DeleteFunc(d.lost, func(p *scene.Piece) bool { return taken[p.ID] })
	d.payForFresh()
	d.pieces = append(d.pieces, d.fresh...)
}

// pairings returns all the ways in which a fresh piece may be an old one, the cheapest first.
func (d *Draft) pairings() (pairs []pairing) {
	for _, fresh := range d.fresh {
		for _, old := range d.lost {
			cost, ok := changeCost(old, fresh)
			if ok && (old.At == fresh.At || !d.isOnlyPassedOver(old, fresh.Cover)) {
				pairs = append(pairs, pairing{old, fresh, cost})
			}
		}
		for _, old := range d.Before.Gone {
			if cost, ok := d.returnCost(old, fresh); ok {
				pairs = append(pairs, pairing{old, fresh, cost})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pairing) int { return cmp.Compare(a.cost, b.cost) })
	return pairs
}

// payForFresh adds the cost of the pieces that are new, and of each art that is.
func (d *Draft) payForFresh() {
	described := map[shape.Art]bool{}
	for _, p := range d.fresh {
		if p.ID == 0 {
			d.payForNovelty(pieceCost)
		}
		if !described[p.Sprite.Art] && d.catalog.Known(p.Sprite.Art) == nil {
			d.payForLook(p, d.newPixels(p))
			described[p.Sprite.Art] = true
		}
	}
}

// newPixels returns the pixels of a fresh piece that need telling: not those that stayed
// as they were on the screen, nor those that it has kept as it moved.
func (d *Draft) newPixels(p *scene.Piece) shape.Patch {
	told := p.Agreement(d.now).Within(&d.changed)
	index := d.Before.IndexOf(p.ID)
	if p.ID == 0 || index < 0 || !isVariantOf(d.Before.Pieces[index], p) {
		return told
	}
	return told.Without(d.Before.Pieces[index].Sprite.Agreement(p.At, d.now))
}

// areOfOneSize reports whether neither of two pieces has twice the other's pixels.
func areOfOneSize(a, b *scene.Piece) bool {
	first, second := a.Sprite.Opaque.Area(), b.Sprite.Opaque.Area()
	return 2*min(first, second) > max(first, second)
}

// changeCost returns the cost of a lost piece's having become a fresh one, if it can have.
func changeCost(old, fresh *scene.Piece) (cost float64, ok bool) {
	from, to := old.Box(), fresh.Box()
	travel := travelCost(from, to)
	if old.Sprite.Art == fresh.Sprite.Art {
		return travel, true
	}
	if cost, ok := reposingCost(old, fresh); ok {
		return travel + cost, true
	}
	if isVariantOf(old, fresh) {
		return travel + 2*poseCost, true
	}
	// The less two boxes have in common, the less likely it is that one piece changed its shape.
	shared := float64(from.Intersect(to).Area())
	likeness := shared / (float64(from.Area()+to.Area()) - shared)
	// The conversion keeps the product from being fused with the sum, which would round differently.
	cost = travel + 2*poseCost + float64(lookCost*(1-likeness))
	keepsColors := old.Sprite.Palette == fresh.Sprite.Palette
	if 2*likeness > 1 || keepsColors && from.Grow(1).Meets(to) {
		return cost, true
	}
	return cost + poseCost, shared > 0 && shareColor(old, fresh) && areOfOneSize(old, fresh)
}

// isVariantOf reports whether a solid piece differs from another in details, as when it faces or steps another way.
func isVariantOf(old, fresh *scene.Piece) bool {
	if old.Sprite.Size() != fresh.Sprite.Size() || isScrap(old) || isScrap(fresh) {
		return false
	}
	isNear := old.Box().Grow(2 * shape.LongSide(old.Box())).Meets(fresh.Box())
	return isNear && 2*old.Sprite.Shared(fresh.Sprite.Art) > old.Box().Area()
}

// reposingCost is changeCost, without the move, for pieces of one form.
func reposingCost(old, fresh *scene.Piece) (cost float64, ok bool) {
	from, to := old.Box(), fresh.Box()
	keepsColors := old.Sprite.Palette == fresh.Sprite.Palette
	mayBeScaled := keepsColors && from.Meets(to)
	if from.Area() != to.Area() && !mayBeScaled || old.Sprite.Form() != fresh.Sprite.Form() {
		return 0, false
	}
	if keepsColors {
		return poseCost, true
	}
	// The less there is to tell a recoloured piece by, the nearer it must be.
	isNear := from.Grow(shape.LongSide(from)).Meets(to)
	mayHaveCome := from.Meets(to) || isNear && old.HasMoved()
	return 2 * poseCost, from == to || isNear && shareColor(old, fresh) || mayHaveCome && !old.Sprite.Plain()
}

func shareColor(a, b *scene.Piece) bool { return a.Sprite.Palette&b.Sprite.Palette != 0 }

// returnCost returns the cost of a vanished piece's having come back as a fresh one, if it can have.
func (d *Draft) returnCost(old, fresh *scene.Piece) (cost float64, ok bool) {
	isSame := old.Sprite.Art == fresh.Sprite.Art
	switch {
	case isSame && d.isOnlyOne(fresh):
		// It is the one that was seen last.
		return pieceCost - float64(slices.Index(d.Before.Gone, old))/mostGone, true
	case isSame && old.At == fresh.At:
		return pieceCost, true
	case old.Rigid && old.IsTwinOf(fresh):
		// One that moves may have gone on while it was out of sight.
		return vanishCost + pieceCost + travelCost(old.Box(), fresh.Box()), true
	}
	return 0, false
}

// isOnlyOne reports whether no other piece of the frame has the art of one.
func (d *Draft) isOnlyOne(p *scene.Piece) bool {
	isLike := func(other *scene.Piece) bool { return other != p && other.Sprite.Art == p.Sprite.Art }
	return !slices.ContainsFunc(d.pieces, isLike) && !slices.ContainsFunc(d.fresh, isLike)
}

// InheritIDs gives the pieces of a new level the ids of those in the last scene that they plainly are:
// one that lies as it did, or the only one of its look. So little is lost if it is no new level after all.
func (d *Draft) InheritIDs(last *scene.Scene) {
	for _, p := range d.After.Pieces {
		index := slices.IndexFunc(last.Pieces, p.LiesAs)
		if index < 0 && onlyTwin(p, d.After.Pieces) >= 0 {
			index = onlyTwin(p, last.Pieces)
		}
		if index >= 0 && d.After.IndexOf(last.Pieces[index].ID) < 0 {
			p.ID = last.Pieces[index].ID
		}
	}
}

// onlyTwin returns the index of a piece's twin among some, or -1 if there is none or more than one.
func onlyTwin(p *scene.Piece, pieces []*scene.Piece) int {
	index := slices.IndexFunc(pieces, p.IsTwinOf)
	if slices.ContainsFunc(pieces[index+1:], p.IsTwinOf) {
		return -1
	}
	return index
}
