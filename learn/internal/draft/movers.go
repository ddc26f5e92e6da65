package draft

// A thing that has moved as one is a piece for certain, so its look is searched for in whatever is
// open: in a new level it is then picked out even where it touches others, and in other colours. The
// risk is to chop it out of something larger, so a find must come away from what has its colours.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// A find that is nearly clean is flawed in at most one part in this many.
	cleanParts = 8
	// mostSquares is how many plain squares may stand side by side, and still be told apart.
	mostSquares = 4
	// mostReturns is how many of the pieces that vanished last are searched for.
	mostReturns = 4
)

// proposeMovers proposes new pieces wherever the look of a mover is in the open.
func (d *Draft) proposeMovers() (proposals []*placement) {
	if len(d.catalog.Movers()) == 0 {
		return nil
	}
	room := shape.PatchOf(&d.open)
	vast := d.vastParts(room)
	room = room.Without(vast)
	area := room.Area()
	for _, mover := range d.catalog.Movers() {
		// A speck or a dash is found in too many things to be told by its look.
		if mover.Opaque.Area() > area || shape.ShortSide(mover.Size()) == 1 {
			continue
		}
		for _, pattern := range mover.Patterns() {
			for _, at := range d.now.Find(pattern, room) {
				s := d.moverAt(pattern, at, room)
				if s != nil {
					proposals = append(proposals, d.newPlacement(knownMover, s, at))
				}
			}
		}
	}
	return append(d.thatComeAway(proposals), d.proposeFramed(vast)...)
}

// proposeReturns proposes that movers which went out of sight lately are partly back, from
// beyond the side of the screen or from under other pieces.
func (d *Draft) proposeReturns() (proposals []*placement) {
	gone := d.Before.Gone
	for _, p := range gone[max(0, len(gone)-mostReturns):] {
		if !p.Rigid || !p.HasMoved() {
			continue
		}
		corners := d.now.Corners(shape.PatchOf(&d.open), &shape.Everywhere)
		for _, t := range d.ballots.Vote(p.Sprite.Corners(), corners, sparePlaces) {
			back := d.newPlacement(knownMover, p.Sprite, t.By)
			isWhole := !back.differs.Meets(&d.open) && !back.differs.Meets(&d.bare)
			isNear := back.box().Meets(p.Box().Grow(2 * cut.TileSide))
			isPartly := back.agrees.Area() < p.Sprite.Opaque.Area()
			if isWhole && isNear && isPartly && d.now.Seams(back.agrees, &d.open) == 0 {
				proposals = append(proposals, back)
			}
		}
	}
	return proposals
}

// thatComeAway returns those of some finds that can be taken out of what has their colours.
func (d *Draft) thatComeAway(proposals []*placement) []*placement {
	rest := d.open
	for _, p := range proposals {
		p.agrees.RemoveFrom(&rest)
	}
	return slices.DeleteFunc(proposals, func(p *placement) bool { return !d.comesAway(p, &rest) })
}

// moverAt returns the sprite that a pattern makes at some place in a room, if that is credibly a mover, or else nil.
func (d *Draft) moverAt(pattern *shape.Pattern, at pixels.Point, room shape.Patch) *shape.Sprite {
	cover := pattern.Opaque.Moved(at)
	contour := d.now.Contour(cover)
	seams := d.now.Seams(cover, &d.open)
	if 2*seams > contour || cover.LiesIn(&d.bare) || !cover.IsPartOf(room) {
		return nil
	}
	s := pattern.At(at, d.now)
	if s == nil {
		return nil
	}
	g := d.catalog.Recognize(s, nil)
	// In colours that it never had, it must stand out the more.
	if g == nil || !g.Look.Moves || !g.HasOwnColors() && cleanParts*seams > contour {
		return nil
	}
	return g.Sprite
}

// comesAway reports whether a find can be taken out of what has its colours, given the open pixels that no find covers.
func (d *Draft) comesAway(p *placement, rest *pixels.Mask) bool {
	own := d.now.Colored(p.sprite.Palette)
	own.Keep(&d.open)
	p.agrees.RemoveFrom(&own)
	if !p.agrees.Grown().Meets(&own) {
		return true
	}
	box := p.box()
	seams := d.now.Seams(p.agrees, &d.open)
	isSquare := box.Height == box.Width && box.Height > cut.SpeckSide
	switch {
	case len(p.sprite.Inks) == 1 && p.agrees.Thin():
		return linesComeAway(p, seams, &own)
	case len(p.sprite.Inks) > 1 && isSquare:
		// Its pattern tells it, so it may stand in a row of its like.
		return d.now.Seams(p.agrees, rest) <= box.Height
	case p.sprite.Plain() && isSquare && d.now.Seams(p.agrees, rest) == 0:
		return d.isAmongFewSquares(p)
	}
	return hangsLoose(p.agrees, seams)
}

// linesComeAway is comesAway for thin lines. They may cross others, but one that runs on past its end is a longer line.
func linesComeAway(p *placement, seams int, own *pixels.Mask) bool {
	isLarge := shape.ShortSide(p.box()) > cut.TileSide
	if !p.agrees.Holes().Empty() {
		return isLarge || seams == 0 // a loop has no end
	}
	inner := shape.BoxPatch(p.box().Grow(-1))
	pastEnds := p.agrees.Without(inner).Grown().Without(inner)
	return isLarge && !pastEnds.Meets(own)
}

// isAmongFewSquares reports whether all that runs on from a plain square is a few more of it.
// They are likelier to be several things than one that is built of squares.
func (d *Draft) isAmongFewSquares(p *placement) bool {
	side := p.sprite.Height
	for part := range shape.PatchOf(d.now.Color(p.sprite.MainColor())).Islands(shape.BySides) {
		if part.Overlaps(p.agrees) {
			box := part.Box()
			fits := box.Height%side == 0 && box.Width%side == 0 && part.Area()%(side*side) == 0
			return fits && part.Area() <= mostSquares*side*side
		}
	}
	return false
}

// hangsLoose reports whether some seams are much narrower than most of a patch, as where a wire leads to it.
func hangsLoose(p shape.Patch, seams int) bool {
	return seams == 0 || 2*p.Body(seams+2).Area() > p.Area()
}

// weighMover weighs a new piece of a look that has moved.
func (d *Draft) weighMover(p *placement, e *evidence) {
	// Lines of one colour share a pixel where they cross.
	taken := p.agrees.Area() - e.explains.Area()
	if taken == 0 || p.agrees.Thin() && cleanParts*taken <= p.agrees.Area() {
		p.gain = e.saved - pieceCost/2
	}
}
