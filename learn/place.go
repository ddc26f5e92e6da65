package learn

// This file finds the pieces that a change has touched. Each place at which one may be now is a
// placement, whose gain is the contour that it explains, less what it costs. The best placement is
// taken, the gains of those near it are worked out again, and so on while any gains.

import (
	"slices"

	"arcparse/pixels"
)

// A placement is a sprite at a place where it may be.
type placement struct {
	sprite *sprite
	at     pixels.Point
	// origin is the art that a lost piece must have to come here. It is nil for a piece that is new.
	origin *art
	// only is the one piece that can come here, by changing its colours, or nil.
	only  *piece
	given bool

	agrees, differs patch

	// These change as other placements are taken.
	piece *piece // the lost one that it is cheapest to bring here
	cost  float64
	gain  float64
	whole bool // whether whatever differs is explained
	sure  bool // whether, besides, it stays or mostly shows
}

func (d *draft) newPlacement(s *sprite, at pixels.Point, origin *art) *placement {
	cover := s.opaque.moved(at)
	agrees := s.agreement(at, cover, d.now)
	differs := cover.without(agrees).outside(&d.now.blind)
	return &placement{sprite: s, at: at, origin: origin, agrees: agrees, differs: differs}
}

// placePieces takes the placements that gain.
func (d *draft) placePieces() {
	// Most steps only move pieces, and then the wider search is not needed.
	moves := d.proposeMoves(false)
	// Pieces that are known to move come first, as they may be all that happened to the others.
	d.takeBest(moves, func(p *placement) bool { return p.sure && p.piece.rigid })
	d.takeBest(moves, func(p *placement) bool { return p.sure })
	// Taking a piece away can bare the corners of its neighbour, so a search may find more the next time.
	const mostSearches = 3
	for range mostSearches {
		rest := d.open
		rest.Remove(&d.bare)
		if rest.Empty() && len(d.lost) == 0 {
			return
		}
		proposals := d.proposeMoves(true)
		if !rest.Empty() {
			proposals = slices.Concat(proposals, d.proposeKnown(), d.proposeGiven())
		}
		if !d.takeBest(proposals, func(*placement) bool { return true }) {
			return
		}
	}
}

// proposeMoves proposes places for the lost pieces, as they are or also turned.
func (d *draft) proposeMoves(turned bool) (proposals []*placement) {
	if len(d.lost) == 0 {
		return nil
	}
	proposals = d.proposeRecolorings()
	corners := d.now.corners(patchOf(&d.open), &everywhere)
	for i, p := range d.lost {
		isLike := func(other *piece) bool { return other.sprite.art == p.sprite.art }
		proposals = append(proposals, d.newPlacement(p.sprite, p.at, &p.sprite.art))
		if slices.ContainsFunc(d.lost[:i], isLike) {
			continue
		}
		sprites := []*sprite{p.sprite}
		if turned {
			sprites = slices.Concat(sprites, p.sprite.turnings(), d.tints(p.sprite))
		}
		floor := d.floorOf(p)
		const spare = 4 // places beyond one for each lost piece
		for _, s := range sprites {
			for _, t := range d.ballots.vote(s.ownCorners(), corners, len(d.lost)+spare) {
				proposal := d.newPlacement(s, t.by, &p.sprite.art)
				// No piece goes under what it lay on.
				if !proposal.differs.meets(&floor) {
					proposals = append(proposals, proposal)
				}
			}
		}
	}
	return proposals
}

// takeBest takes placements in the order of their gains, and reports whether it took any.
func (d *draft) takeBest(proposals []*placement, allowed func(*placement) bool) (took bool) {
	for _, p := range proposals {
		d.weigh(p)
	}
	for {
		var best *placement
		for _, p := range proposals {
			if p.gain > 0 && allowed(p) && (best == nil || p.gain > best.gain) && !hasBetter(p, proposals) {
				best = p
			}
		}
		if best == nil {
			return took
		}
		took = true
		taken := best.piece
		d.take(best)
		near := best.sprite.at(best.at).Grow(1)
		for _, p := range proposals {
			if p.sprite.at(p.at).Meets(near) || p.piece != nil && (p.piece == taken || p.piece.box().Meets(near)) {
				d.weigh(p)
			}
		}
	}
}

// hasBetter reports whether a placement's piece gains more elsewhere.
func hasBetter(p *placement, proposals []*placement) bool {
	return p.piece != nil && slices.ContainsFunc(proposals, func(other *placement) bool { return other.piece == p.piece && other.gain > p.gain })
}

// weigh works out a placement's gain as things stand.
func (d *draft) weigh(p *placement) {
	p.gain = 0
	explains := p.agrees.within(&d.open)
	if explains.empty() {
		return
	}
	// A seam with what stays open adds as much to the contour of that as it takes from it.
	seams := d.now.seams(explains, &d.open)
	saved := float64(d.now.contour(explains) - 2*seams)
	if p.given {
		p.whole = !p.differs.meets(&d.open) && !p.differs.meets(&d.bare)
		if p.whole && 2*explains.area() > p.agrees.area() && !explains.liesIn(&d.bare) {
			p.gain = saved - pieceCost/4 - hiddenShare*float64(d.now.contour(p.differs))
		}
		return
	}
	if p.origin == nil {
		p.whole = true
		if seamlessParts*(p.agrees.area()-explains.area()) <= p.agrees.area() && (p.agrees.liesIn(&d.open) || p.agrees.opened(2).empty()) {
			p.gain = saved - pieceCost/2
		}
		return
	}
	p.piece, p.cost = d.cheapestToBring(p)
	if p.piece == nil {
		return
	}
	stays := p.cost == 0
	var exposed patch
	if !p.differs.empty() {
		exposed = p.differs.within(new(d.floorOf(p.piece)))
	}
	p.whole = !p.differs.meets(&d.open) && exposed.empty()
	p.sure = p.whole && (stays || p.agrees.area() >= 3*p.differs.area() && seams == 0)
	if !stays && p.only == nil && !d.isCredibleMove(p, explains, saved) {
		return
	}
	doubt := hiddenShare * float64(d.now.contour(p.differs))
	if !p.whole {
		doubt += doubtfulShare * float64(d.now.contour(p.differs.within(&d.open)))
		doubt += float64(d.now.contour(exposed))
	}
	// A piece that is found need not vanish, nor a new one appear.
	p.gain = saved + vanishCost + pieceCost - p.cost - doubt
	if stays && p.whole {
		p.gain = max(p.gain, hiddenShare)
	}
}

// isCredibleMove reports whether enough of a piece shows at a new place to tell it by.
func (d *draft) isCredibleMove(p *placement, explains patch, saved float64) bool {
	if saved <= 0 || !explains.meets(&d.changed) && !p.agrees.meets(&d.changed) {
		return false
	}
	if d.isOnlyPassedOver(p.piece, p.agrees) {
		return false
	}
	// A piece that never moved must be found as it was, as a part of it may fit anywhere.
	flaws := d.now.seams(explains, &d.open) + d.now.contour(p.differs.within(&d.open))
	if !p.piece.rigid && 4*flaws > d.now.contour(p.agrees) {
		return false
	}
	if p.whole {
		return 3*p.agrees.area() >= min(p.piece.cover.area(), p.sprite.opaque.area())
	}
	return p.agrees.area() >= p.differs.within(&d.open).area()
}

// isOnlyPassedOver reports whether a piece can as well have stayed: something has covered it, or a
// part of it, and has uncovered more of it, or another of the many that are like it.
func (d *draft) isOnlyPassedOver(p *piece, found patch) bool {
	stayed := p.agreement(d.now)
	hidden := p.cover.without(stayed)
	if p.moved > 0 || hidden.meets(&d.open) || hidden.meets(&d.bare) {
		return false
	}
	var uncovered, hiding pixels.Mask
	largest := 0
	isFloorLike := false
	for _, s := range stepsBetween(d.before.pieces, d.pieces) {
		if s.was != s.now && s.now.cover.shared(hidden) > 0 {
			s.was.cover.addTo(&uncovered)
			s.now.cover.addTo(&hiding)
			isFloorLike = isFloorLike || s.was.rigid || p.sprite.plain() && !s.now.sprite.plain()
			largest = max(largest, s.now.cover.area())
		}
	}
	if !found.without(p.cover).liesIn(&uncovered) || !hidden.liesIn(&hiding) {
		return false
	}
	// Or else the two traded places, as things of one size do.
	return !stayed.empty() || p.cover.area() != largest || !p.rigid && isFloorLike && d.before.countTwins(p) >= leastRepeats
}

// cheapestToBring returns the lost piece that costs least to bring to a placement, or nil.
func (d *draft) cheapestToBring(to *placement) (best *piece, least float64) {
	if to.only != nil {
		if !slices.Contains(d.lost, to.only) {
			return nil, 0
		}
		return to.only, to.cost
	}
	for _, p := range d.lost {
		if p.sprite.art != *to.origin {
			continue
		}
		by := shiftBetween(p.box(), to.sprite.at(to.at))
		cost := moveCost(by)
		if p.look() != nil && p.look().stride == strideOf(by) {
			cost = min(cost, strideCost)
		}
		if to.sprite.palette != p.sprite.palette {
			cost += d.catalog.recoloringCost(p.sprite, to.sprite)
		} else if to.sprite.art != p.sprite.art {
			cost += poseCost
		}
		if cost > 0 && !p.rigid {
			cost += startCost
		}
		if best == nil || cost < least {
			best, least = p, cost
		}
	}
	return best, least
}

// travelCost returns the cost of a move from the middle of one box to that of another.
func travelCost(from, to pixels.Box) float64 { return moveCost(shiftBetween(from, to)) }

// shiftBetween returns the shift from the middle of one box to that of another.
func shiftBetween(from, to pixels.Box) pixels.Point {
	by := to.Corner().Sub(from.Corner())
	by.Row += (to.Height - from.Height) / 2
	by.Col += (to.Width - from.Width) / 2
	return by
}

func (d *draft) take(p *placement) {
	d.claim(p.agrees)
	if p.origin == nil {
		found := newPiece(p.sprite, p.at)
		found.rigid = !p.given
		d.fresh = append(d.fresh, found)
		return
	}
	d.lost = slices.DeleteFunc(d.lost, func(lost *piece) bool { return lost == p.piece })
	d.cost += p.cost
	if p.cost == 0 {
		d.pieces = append(d.pieces, p.piece)
	} else {
		d.pieces = append(d.pieces, p.piece.as(p.sprite, p.at))
	}
}

// mendBroken deals with the pieces through which the terrain seems to show. They have lost a part.
// If that breaks one up, it is taken up again, and what is left of it is cut up anew.
func (d *draft) mendBroken() {
	var lifted []*piece
	for i, p := range d.pieces {
		if !p.cover.meets(&d.changed) {
			continue
		}
		if d.isChopped(p) {
			lifted = append(lifted, p)
			d.pieces[i] = nil
			continue
		}
		wrong := p.disagreement(d.now)
		if !wrong.empty() {
			wrong = wrong.within(new(d.floorOf(p)))
		}
		if wrong.empty() || d.plugHole(wrong) {
			continue
		}
		d.pieces[i] = p.trimmed(wrong)
		if p.rigid && seamlessParts*wrong.area() > p.cover.area() {
			d.broken = append(d.broken, p.look())
		}
		isReplaced := d.open.CountIn(p.box().Grow(1)) > 0 && longSide(p.box()) <= tileSide
		if d.pieces[i] == nil || isReplaced || !p.rigid && countIslands(d.pieces[i].cover) > countIslands(p.cover) {
			lifted = append(lifted, p)
			d.pieces[i] = nil
			continue
		}
		d.payForEdit(d.pieces[i], wrong)
	}
	d.pieces = slices.DeleteFunc(d.pieces, func(p *piece) bool { return p == nil })
	if len(lifted) == 0 {
		return
	}
	var freed pixels.Mask
	for _, p := range lifted {
		p.agreement(d.now).addTo(&freed)
		d.lost = append(d.lost, d.before.pieces[d.before.indexOf(p.id)])
	}
	for _, p := range slices.Concat(d.pieces, d.fresh) {
		if p.cover.meets(&freed) {
			p.agreement(d.now).removeFrom(&freed)
		}
	}
	d.open.Add(&freed)
}

// isChopped reports whether a piece was moved into a larger thing of its colour, the rest of which nothing explains.
func (d *draft) isChopped(p *piece) bool {
	if d.before.pieces[d.before.indexOf(p.id)] == p {
		return false
	}
	rest := d.open
	rest.Remove(&d.bare)
	if rest.CountIn(p.box().Grow(1)) == 0 {
		return false
	}
	rest.Remove(new(d.hiddenBefore(p)))
	agrees := p.agreement(d.now)
	return 2*d.now.seams(agrees, &rest) > shortSide(p.box())
}

// floorOf returns where the frame shows what a piece of the scene before lay on: the terrain, or a panel.
func (d *draft) floorOf(p *piece) pixels.Mask {
	floor := d.bare
	index := d.before.indexOf(p.id)
	was := d.before.pieces[index]
	for _, lower := range d.before.pieces[:index] {
		if !lower.rigid && was.box().In(lower.box()) && lower.cover.shared(was.cover) > 0 {
			lower.agreement(d.now).addTo(&floor)
		}
	}
	return floor
}

// plugHole paints some pixels on the piece in a hole of which they lie, if there is one. The hole only had the ground's colour.
func (d *draft) plugHole(some patch) bool {
	box := some.box()
	for i, p := range d.pieces {
		if p != nil && p.rigid && box.In(p.box()) && some.without(p.cover.holes()).empty() {
			d.pieces[i] = p.painted(some, d.now)
			d.claim(some)
			return true
		}
	}
	return false
}

func countIslands(p patch) (n int) {
	for range islands(p.mask(), byCorners) {
		n++
	}
	return n
}
