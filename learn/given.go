package learn

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// addGiven adds the kinds that a learner starts from.
func (c *catalog) addGiven(kinds []Kind) {
	for _, given := range kinds {
		k := &kind{name: given.Name, given: true}
		c.kinds[k.name] = k
		for _, picture := range given.Looks {
			pose := world.AsDrawn
			pose.Scale = picture.Scale
			s := newSprite(artOf(pose.Apply(picture.Picture)).trimmed())
			small, scale := s.reduced()
			l := c.addLook(k, small, scale)
			l.given = true
			l.moves = given.Moves
			pose.Scale = scale
			g := &guise{sprite: s, look: l, pose: pose, drawn: s.picture()}
			if c.guises[s.art] == nil {
				c.guises[s.art] = g
			}
			if given.Moves {
				c.addMover(g)
			}
			c.stills = append(c.stills, s)
		}
	}
}

// trimmed returns the art without transparent margins.
func (a art) trimmed() art {
	box := newSprite(a).opaque.box()
	return newArt(box.Height, box.Width, func(p pixels.Point) pixels.Color { return a.pixel(box.Corner().Add(p)) })
}

// proposeGiven proposes new pieces wherever a given look may be, also if it is partly hidden.
func (d *draft) proposeGiven() (proposals []*placement) {
	if !d.seeksGiven {
		return nil
	}
	open := patchOf(&d.open)
	colors := d.now.paletteOf(open)
	corners := d.now.corners(open, &everywhere)
	for _, s := range d.catalog.stills {
		if !colors.has(s.mainColor()) {
			continue
		}
		for _, t := range d.ballots.vote(s.ownCorners(), corners, 64) {
			proposal := d.newPlacement(s, t.by, nil)
			proposal.given = true
			if !proposal.differs.meets(&d.bare) && proposal.agrees.area() >= proposal.differs.area() {
				proposals = append(proposals, proposal)
			}
		}
	}
	return proposals
}

// learnedKinds returns the given kinds with what was learned about them, and then the new kinds.
func (c *catalog) learnedKinds(given []Kind) []Kind {
	kinds := slices.Clone(given)
	indexes := map[string]int{}
	for i, k := range kinds {
		indexes[k.Name] = i
	}
	for _, l := range c.looks {
		i, ok := indexes[l.Kind]
		if !ok {
			i = len(kinds)
			indexes[l.Kind] = i
			kinds = append(kinds, Kind{Name: l.Kind})
		}
		kinds[i].Moves = kinds[i].Moves || l.moves
		if !l.given {
			kinds[i].Looks = append(slices.Clip(kinds[i].Looks), Look{l.Picture, l.scale})
		}
	}
	return kinds
}
