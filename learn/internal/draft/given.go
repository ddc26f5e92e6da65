package draft

// The looks of a game file are usually met again without a search, as the learner cuts a frame up as
// it did before. Where it does not, or a person has redrawn them, a second draft searches for them all.
// That one stands only if it covers everything, or else small looks would chop up whatever is new.

import (
	"slices"

	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// mostGivenPlaces bounds the places that are proposed for one given look.
const mostGivenPlaces = 64

// follow returns the draft of a frame after some scene, which it took some extra cost to get.
func (c *Chooser) follow(before *scene.Scene, now *shape.Picture, extra float64) *Draft {
	blank := Draft{Before: before, catalog: c.Catalog, ballots: c.ballots, now: now, extra: extra, strict: c.Strict}
	d := new(blank)
	d.write()
	if len(c.Catalog.Given()) == 0 {
		return d
	}
	d.measureNotGiven()
	if d.notGiven == 0 {
		return d
	}
	seeking := new(blank)
	seeking.seeksGiven = true
	seeking.write()
	seeking.measureNotGiven()
	// That given looks can be made to fit does not make it the same level.
	seeking.upheaval = max(seeking.upheaval, d.upheaval)
	if seeking.notGiven == 0 || c.Strict && seeking.notGiven < d.notGiven {
		return seeking
	}
	return d
}

// measureNotGiven counts the pixels that pieces without a given look show. Unless the
// draft is strict, those that were learned before and have not changed are in order.
func (d *Draft) measureNotGiven() {
	for i, p := range d.After.Pieces {
		hasChanged := !p.IsNamed() || d.After.Shown[i].Meets(&d.changed)
		if !hasChanged && !d.strict || d.isGiven(p) {
			continue
		}
		area := d.After.Shown[i].Area()
		d.notGiven += area
		if hasChanged && d.strict {
			d.newlyLeftOut += area
		}
	}
}

// leftOutCost is for a strict draft that draws back less than it might. It is enough to have
// all other starting points tried.
func (d *Draft) leftOutCost() float64 {
	if d.newlyLeftOut == 0 {
		return 0
	}
	return leastBurden + float64(d.newlyLeftOut)
}

// triesAgain reports whether a piece of the scene before is given up, so that given looks may take its place.
func (d *Draft) triesAgain(p *scene.Piece) bool { return d.strict && d.seeksGiven && !d.isGiven(p) }

func (d *Draft) isGiven(p *scene.Piece) bool {
	if p.IsNamed() {
		return p.Look().Given
	}
	g := d.catalog.Recognize(p.Sprite, p.Look())
	return g != nil && g.Look.Given
}

// losesGiven reports whether joining some pieces would trade given looks for one that is not.
func (d *Draft) losesGiven(members []*scene.Piece, whole *scene.Piece) bool {
	return slices.ContainsFunc(members, d.isGiven) && !d.isGiven(whole)
}

// isGivenMover reports whether a game file says that a piece moves as one, and so is no part of another.
func isGivenMover(p *scene.Piece) bool { return p.IsNamed() && p.Look().Given && p.Look().Moves }

// proposeFramed proposes the given movers that take in some of the ground round them. The search for
// movers passes over the ground, so these must be found exactly, and stand free but for that.
func (d *Draft) proposeFramed(vast shape.Patch) (proposals []*placement) {
	open := shape.PatchOf(&d.open)
	ground := d.now.PaletteOf(vast)
	for _, mover := range d.catalog.Movers() {
		isFramed := mover.Palette&ground != 0 && !mover.Palette.IsPartOf(ground)
		if !isFramed || !d.isGiven(scene.NewPiece(mover, pixels.Point{})) {
			continue
		}
		for _, at := range d.now.Find(mover.Patterns()[0], open) {
			p := d.newPlacement(knownMover, mover, at)
			if p.differs.Empty() && p.agrees.Overlaps(vast) && d.now.Seams(p.agrees.Without(vast), &d.open) == 0 {
				proposals = append(proposals, p)
			}
		}
	}
	return proposals
}

// proposeGiven proposes new pieces wherever a given look may be, also if it is partly hidden.
func (d *Draft) proposeGiven() (proposals []*placement) {
	if !d.seeksGiven {
		return nil
	}
	open := shape.PatchOf(&d.open)
	corners := d.now.Corners(open, &shape.Everywhere)
	for _, s := range d.catalog.Given() {
		if !d.hasRoomFor(s, open) {
			continue
		}
		for _, turned := range s.Turnings() {
			proposals = append(proposals, d.placesOfGiven(turned, corners)...)
		}
	}
	return proposals
}

// hasRoomFor reports whether some pixels have enough of each colour for half of a sprite.
func (d *Draft) hasRoomFor(s *shape.Sprite, some shape.Patch) bool {
	room := 0
	for _, ink := range s.Inks {
		room += min(some.CountIn(d.now.Color(ink.Color)), ink.Pixels.Area())
	}
	return 2*room >= s.Opaque.Area()
}

// placesOfGiven returns the placements of a given sprite in which at least half of it shows.
func (d *Draft) placesOfGiven(s *shape.Sprite, corners []shape.Corner) (proposals []*placement) {
	for _, t := range d.ballots.Vote(s.Corners(), corners, mostGivenPlaces) {
		if visibleParts*t.Votes < len(s.Corners()) || s.ClashesIn(&d.bare, t.By, d.now) {
			continue
		}
		p := d.newPlacement(givenLook, s, t.By)
		if 2*p.agrees.Area() >= s.Opaque.Area() {
			proposals = append(proposals, p)
		}
	}
	return proposals
}

// weighGiven weighs a new piece of a given look. It gains once all that lies on it has been found.
func (d *Draft) weighGiven(p *placement, e *evidence) {
	isWhole := !p.differs.Meets(&d.open) && !p.differs.Meets(&d.bare)
	isMostlyOpen := 2*e.explains.Area() > p.agrees.Area()
	if isWhole && isMostlyOpen && !e.explains.LiesIn(&d.bare) {
		p.gain = e.saved - habitCost - hiddenShare*float64(d.now.Contour(p.differs))
	}
}
