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
			} else {
				c.stills = append(c.stills, s)
			}
		}
	}
}

// trimmed returns the art without transparent margins.
func (a art) trimmed() art {
	box := newSprite(a).opaque.box()
	return newArt(box.Height, box.Width, func(p pixels.Point) pixels.Color { return a.pixel(box.Corner().Add(p)) })
}

// joinGiven joins the groups that together are a given look, as its maker knows better than a guess.
func (d *draft) joinGiven(groups []*group) []*group {
	room := patchOf(&d.open)
	colors := d.now.paletteOf(room)
	for _, s := range d.catalog.stills {
		if len(groups) < 2 || s.palette&^colors != 0 {
			continue
		}
		for _, at := range d.now.findPattern(s, room) {
			cover := s.opaque.moved(at)
			isInside := func(g *group) bool { return g.shared(cover) == g.size }
			inside := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return !isInside(g) })
			if len(inside) < 2 || s.agreement(at, cover, d.now).area() < cover.area() {
				continue
			}
			whole := joined(inside)
			if whole.size == cover.area() {
				groups = append(slices.DeleteFunc(groups, isInside), whole)
			}
		}
	}
	return groups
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
