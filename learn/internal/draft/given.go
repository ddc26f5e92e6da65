package draft

// The looks of a game file are usually met again without a search, as the learner cuts a frame up as
// it did before. Where it does not, or a person has redrawn them, a second draft searches for them all.
// That one stands only if it covers everything, or else small looks would chop up whatever is new.

import (
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
)

// mostGivenPlaces bounds the places that are proposed for one given look.
const mostGivenPlaces = 64

// follow returns the draft of a frame after some scene, which it took some extra cost to get.
func (c *Chooser) follow(before *scene.Scene, now *shape.Picture, extra float64) *Draft {
	blank := Draft{Before: before, catalog: c.Catalog, ballots: c.ballots, now: now, extra: extra}
	d := new(blank)
	d.write()
	if len(c.Catalog.Given()) == 0 {
		return d
	}
	uncovered := d.areaNotGiven()
	if uncovered == 0 {
		return d
	}
	seeking := new(blank)
	seeking.seeksGiven = true
	seeking.write()
	rest := seeking.areaNotGiven()
	if rest == 0 || c.Strict && rest < uncovered {
		return seeking
	}
	return d
}

// areaNotGiven returns how much the pieces show that have changed, and have no given look.
func (d *Draft) areaNotGiven() (area int) {
	for i, p := range d.After.Pieces {
		if p.IsNamed() && !d.After.Shown[i].Meets(&d.changed) {
			continue
		}
		g := d.catalog.Recognize(p.Sprite, p.Look())
		if g == nil || !g.Look.Given {
			area += d.After.Shown[i].Area()
		}
	}
	return area
}

// proposeGiven proposes new pieces wherever a given look may be, also if it is partly hidden.
func (d *Draft) proposeGiven() (proposals []*placement) {
	if !d.seeksGiven {
		return nil
	}
	open := shape.PatchOf(&d.open)
	colors := d.now.PaletteOf(open)
	corners := d.now.Corners(open, &shape.Everywhere)
	for _, s := range d.catalog.Given() {
		if !colors.Has(s.MainColor()) {
			continue
		}
		for _, t := range d.ballots.Vote(s.Corners(), corners, mostGivenPlaces) {
			if s.ClashesIn(&d.bare, t.By, d.now) {
				continue
			}
			p := d.newPlacement(givenLook, s, t.By)
			if p.agrees.Area() >= p.differs.Area() {
				proposals = append(proposals, p)
			}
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
