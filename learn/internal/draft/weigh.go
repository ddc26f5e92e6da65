package draft

// This file works out what a placement gains.

import (
	"slices"

	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// leastTwins is how many pieces of one look make it likely that another lies hidden somewhere.
	leastTwins = 3
	// A piece that moves shows at least one part in this many of itself.
	visibleParts = 3
	// A piece that never moved is flawed in at most one part in this many of its contour.
	flawlessParts = 4
)

// An evidence is what a placement would explain as things stand.
type evidence struct {
	explains shape.Patch
	seams    int     // with what stays open
	saved    float64 // of the contour of what is open
}

// weigh works out a placement's gain as things stand.
func (d *Draft) weigh(p *placement) {
	p.gain = 0
	if !p.agrees.Meets(&d.open) {
		return
	}
	d.effort++
	e := evidence{explains: p.agrees.Within(&d.open)}
	e.seams = d.now.Seams(e.explains, &d.open)
	// A seam counted towards the placement's contour, and adds as much to that of what stays open.
	e.saved = float64(d.now.Contour(e.explains) - 2*e.seams)

	switch p.source {
	case knownMover, repeatedTile:
		d.weighMover(p, &e)
	case givenLook:
		d.weighGiven(p, &e)
	case recoloredPiece:
		if slices.Contains(d.lost, p.piece) {
			d.weighLost(p, &e)
		}
	case lostPiece:
		p.piece, p.cost = d.cheapestToBring(p)
		if p.piece != nil {
			d.weighLost(p, &e)
		}
	}
}

// cheapestToBring returns the lost piece that costs least to bring to a placement, or nil.
func (d *Draft) cheapestToBring(to *placement) (best *scene.Piece, least float64) {
	for _, p := range d.lost {
		if p.Sprite.Art != to.origin {
			continue
		}
		cost := d.bringingCost(p, to.sprite, to.at)
		if best == nil || cost < least {
			best, least = p, cost
		}
	}
	return best, least
}

// weighLost weighs a placement of a piece of the scene before.
func (d *Draft) weighLost(p *placement, e *evidence) {
	// Where the frame differs from the piece, something lies on it, or will be found to, or the piece is damaged.
	var doubtful, damaged shape.Patch
	if !p.differs.Empty() {
		doubtful = p.differs.Within(&d.open)
		damaged = p.differs.Within(d.floorOf(p.piece))
	}
	isWhole := doubtful.Empty() && damaged.Empty()
	stays := p.cost == 0
	if !stays && p.source == lostPiece && !d.isCredibleMove(p, e, doubtful, isWhole) {
		return
	}
	mostlyShows := p.agrees.Area() >= visibleParts*p.differs.Area()
	// A mover whose colour runs on into the open may have been pushed on, and not covered.
	mayBePushed := p.piece.Rigid && e.seams > 0 && !p.differs.Empty()
	p.sure = isWhole && (stays && !mayBePushed || mostlyShows && e.seams == 0)

	doubt := hiddenShare * float64(d.now.Contour(p.differs))
	doubt += doubtfulShare * float64(d.now.Contour(doubtful))
	doubt += float64(d.now.Contour(damaged))
	// A piece that is found need not vanish, nor a new one appear.
	p.gain = e.saved + vanishCost + pieceCost - p.cost - doubt
	if stays && isWhole {
		p.gain = max(p.gain, hiddenShare) // as nothing speaks against it
	}
}

// isCredibleMove reports whether enough of a piece shows at a new place to tell it by.
func (d *Draft) isCredibleMove(p *placement, e *evidence, doubtful shape.Patch, isWhole bool) bool {
	// One that goes on as it did may be all but hidden.
	if isWhole && p.piece.Rigid && p.piece.HasMoved() && p.at == p.piece.At.Add(p.piece.Heading) {
		return e.saved > 0
	}
	if e.saved <= 0 || !p.agrees.Meets(&d.changed) {
		return false
	}
	// A piece that never moved must be found as it was, as a part of it may fit anywhere.
	flaws := e.seams + d.now.Contour(doubtful)
	if !p.piece.Rigid && flawlessParts*flaws > d.now.Contour(p.agrees) {
		return false
	}
	showsEnough := p.agrees.Area() >= doubtful.Area()
	if isWhole {
		showsEnough = visibleParts*p.agrees.Area() >= p.piece.Cover.Area()
	}
	return showsEnough && !d.isOnlyPassedOver(p.piece, p.agrees)
}

// isOnlyPassedOver reports whether a piece that seems to have moved to some pixels can as well have stayed:
// something has come over it, and has uncovered more of it, or another of the many that are like it.
func (d *Draft) isOnlyPassedOver(p *scene.Piece, found shape.Patch) bool {
	if p.HasMoved() {
		return false
	}
	hidden := p.Disagreement(d.now)
	if hidden.Meets(&d.open) || hidden.Meets(&d.bare) {
		return false
	}
	var over scene.Step // the largest that has come over it
	var hiding, uncovered pixels.Mask
	for _, now := range d.pieces {
		if !now.Cover.Overlaps(hidden) {
			continue
		}
		s := scene.Step{Was: d.Before.Find(now.ID), Now: now}
		if s.Was == s.Now {
			continue
		}
		s.Now.Cover.AddTo(&hiding)
		s.Was.Cover.AddTo(&uncovered)
		if over.Now == nil || s.Now.Cover.Area() > over.Now.Cover.Area() {
			over = s
		}
	}
	if over.Now == nil || !hidden.LiesIn(&hiding) {
		return false
	}

	arrived := found.Without(p.Cover)
	isOneOfMany := !p.Rigid && d.countLike(p) >= leastTwins
	if isOneOfMany && p.Sprite.Plain() && !over.Now.Sprite.Plain() {
		// It is a cell of the floor, and another shows wherever a piece has left.
		return arrived.LiesIn(new(scene.Covered(d.Before.Pieces)))
	}
	// Things of one size may trade places.
	mayHaveTraded := p.Agreement(d.now).Empty() && p.Cover.Area() == over.Now.Cover.Area()
	return arrived.LiesIn(&uncovered) && (!mayHaveTraded || isOneOfMany && over.Was.Rigid)
}

// countLike returns how many pieces of the scene before have the art of one.
func (d *Draft) countLike(p *scene.Piece) (n int) {
	for _, other := range d.Before.Pieces {
		if other.Sprite.Art == p.Sprite.Art {
			n++
		}
	}
	return n
}
