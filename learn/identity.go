package learn

import (
	"cmp"
	"slices"

	"arcparse/pixels"
)

// mostGone is how many vanished pieces are remembered.
const mostGone = 64

// A pairing says that a fresh piece may be an old one.
type pairing struct {
	old, fresh *piece
	cost       float64
}

// identify gives fresh pieces the ids of lost or vanished ones, the cheapest pairs first.
func (d *draft) identify() {
	var pairs []pairing
	for _, fresh := range d.fresh {
		for _, old := range d.lost {
			if cost, ok := changeCost(old, fresh); ok && (old.at == fresh.at || !d.isOnlyPassedOver(old, fresh.cover)) {
				pairs = append(pairs, pairing{old, fresh, cost})
			}
		}
		for _, old := range d.before.gone {
			if cost, ok := d.returnCost(old, fresh); ok {
				pairs = append(pairs, pairing{old, fresh, cost})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pairing) int { return cmp.Compare(a.cost, b.cost) })
	taken := map[int]bool{}
	for _, pair := range pairs {
		if pair.fresh.id != 0 || taken[pair.old.id] {
			continue
		}
		taken[pair.old.id] = true
		pair.fresh.id = pair.old.id
		pair.fresh.guise = pair.old.guise
		pair.fresh.history = pair.old.history
		pair.fresh.born, pair.fresh.moved, pair.fresh.heading = pair.old.born, pair.old.moved, pair.old.heading
		pair.fresh.rigid = pair.fresh.rigid || pair.old.rigid && isMuchLike(pair.old, pair.fresh)
		d.payForNovelty(min(pair.cost, pieceCost+vanishCost))
	}
	d.lost = slices.DeleteFunc(d.lost, func(p *piece) bool { return taken[p.id] })

	described := map[art]bool{}
	for _, p := range d.fresh {
		if p.id == 0 {
			d.payForNovelty(pieceCost)
		}
		if !described[p.sprite.art] {
			price := d.lookPrice(p)
			d.payForNovelty(price)
			if price >= lookCost {
				p.cover.within(&d.changed).addTo(&d.novel)
			}
			described[p.sprite.art] = true
		}
	}
	d.pieces = append(d.pieces, d.fresh...)
}

// isMuchLike reports whether two pieces are of about the same size.
func isMuchLike(a, b *piece) bool {
	areaA, areaB := a.sprite.opaque.area(), b.sprite.opaque.area()
	return 2*min(areaA, areaB) > max(areaA, areaB)
}

// changeCost returns the cost of a lost piece's having become a fresh one, if it can have.
func changeCost(old, fresh *piece) (cost float64, ok bool) {
	from, to := old.box(), fresh.box()
	travel := travelCost(from, to)
	if old.sprite.art == fresh.sprite.art {
		return travel, true
	}
	isNear := from.Grow(longSide(from)).Meets(to)
	sharesColor := old.sprite.palette&fresh.sprite.palette != 0
	if (from.Area() == to.Area() || from.Meets(to) && old.sprite.palette == fresh.sprite.palette) && old.sprite.form() == fresh.sprite.form() {
		switch {
		case old.sprite.palette == fresh.sprite.palette:
			return travel + poseCost, true
		case from == to || (isNear && sharesColor) || (from.Meets(to) && !old.sprite.plain()):
			return travel + 2*poseCost, true
		}
	}
	// The less two boxes have in common, the less likely it is that one piece changed its shape.
	shared := float64(from.Intersect(to).Area())
	likeness := shared / (float64(from.Area()+to.Area()) - shared)
	cost = travel + 2*poseCost + lookCost*(1-likeness)
	switch {
	case likeness > 0.5:
		return cost, true
	case old.sprite.palette == fresh.sprite.palette && from.Grow(1).Meets(to):
		return cost, true
	}
	return cost + poseCost, sharesColor && shared > 0 && isMuchLike(old, fresh)
}

// returnCost returns the cost of a vanished piece's having come back as a fresh one, if it can have.
func (d *draft) returnCost(old, fresh *piece) (cost float64, ok bool) {
	isSame := old.sprite.art == fresh.sprite.art
	// One that moves may have gone on while it was out of sight.
	isTurned := old.sprite.palette == fresh.sprite.palette && old.box().Area() == fresh.box().Area()
	isOnlyOne := isSame && !slices.ContainsFunc(slices.Concat(d.pieces, d.fresh), func(p *piece) bool {
		return p != fresh && p.sprite.art == fresh.sprite.art
	})
	switch {
	case isOnlyOne:
		// It is the one that was seen last.
		return pieceCost - float64(slices.Index(d.before.gone, old))/mostGone, true
	case isSame && old.at == fresh.at:
		return pieceCost, true
	}
	if old.rigid && (isSame || isTurned && old.sprite.form() == fresh.sprite.form()) {
		return pieceCost + vanishCost + travelCost(old.box(), fresh.box()), true
	}
	return 0, false
}

// doubtFirstMoves takes back the moves that may be chance. Where much is new, some of it will
// look like something that vanished. A piece that never moved must be striking to be believed then.
func (d *draft) doubtFirstMoves() {
	steps := stepsBetween(d.before.pieces, d.pieces)
	// redrawn holds the palettes of the pieces that came, went or changed their shape.
	var redrawn []palette
	for _, s := range steps {
		if s.was == nil || s.was.sprite.opaque.area() != s.now.sprite.opaque.area() {
			redrawn = append(redrawn, s.now.sprite.palette)
		}
	}
	hiding := covered(d.pieces)
	for _, p := range d.lost {
		if !p.cover.liesIn(&hiding) {
			redrawn = append(redrawn, p.sprite.palette)
		}
	}
	for i, s := range steps {
		if s.was == nil || s.was.moved > 0 || s.was.box().Area() != s.now.box().Area() || s.travel() == (pixels.Point{}) {
			continue
		}
		isScrap := s.now.cover.opened(speckSide+1).empty() && (len(s.now.sprite.inks) == 1 || shortSide(s.now.box()) <= speckSide)
		if s.was.rigid && !isScrap {
			continue
		}
		isRedrawn := isScrap && slices.ContainsFunc(redrawn, func(colors palette) bool { return s.now.sprite.palette&^colors == 0 })
		isTooFar := d.now.length(s.now.cover) < 2+travelCost(s.was.box(), s.now.box())
		// One that stands alone in both frames is a thing, however small.
		others := hiding
		s.now.cover.removeFrom(&others)
		othersBefore := covered(d.before.pieces)
		s.was.cover.removeFrom(&othersBefore)
		if !s.now.cover.grown().meets(&others) && !s.was.cover.grown().meets(&othersBefore) && s.was.sprite.art == s.now.sprite.art && s.now.sprite.plain() && d.novel.Empty() {
			continue
		}
		if isRedrawn || !s.was.rigid && (isTooFar || !d.isStriking(s.now.cover)) {
			d.pieces[i] = newPiece(s.now.sprite, s.now.at)
			d.lost = append(d.lost, s.was)
		}
	}
}

// isStriking reports whether some pixels are too intricate to be found by chance in what is new in the frame.
func (d *draft) isStriking(some patch) bool {
	return chanceShare*d.novelty < d.now.length(some) && d.isClear(some)
}

// isClear reports whether little is new round some pixels.
func (d *draft) isClear(some patch) bool {
	return 4*d.novel.CountIn(some.box().Grow(speckSide)) <= some.area()
}
