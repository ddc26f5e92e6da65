package learn

// A piece that has other colours in the same place may have been recoloured, or another may have taken
// its place. The pixels are the same either way. Colours that pieces were seen to change between speak
// for the first, and many pieces whose looks only went round speak for the second.

import (
	"slices"
	"strings"

	"arcparse/pixels"
)

// proposeRecolorings proposes that lost pieces have only changed their colours.
func (d *draft) proposeRecolorings() (proposals []*placement) {
	// surplus counts how many more of each art there are in those places than there were.
	surplus := map[art]int{}
	for _, p := range d.lost {
		s := d.recolored(p)
		if s == nil {
			continue
		}
		proposal := d.newPlacement(s, p.at, &p.sprite.art)
		proposal.only = p
		proposal.cost = d.catalog.recoloringCost(p.sprite, s)
		proposals = append(proposals, proposal)
		surplus[s.art]++
		surplus[p.sprite.art]--
	}
	// A piece that has left its place, and has the new look, is likelier to have come here.
	proposals = slices.DeleteFunc(slices.Clone(proposals), func(p *placement) bool {
		return slices.ContainsFunc(d.lost, func(other *piece) bool {
			return other.sprite.art == p.sprite.art && !slices.ContainsFunc(proposals, func(q *placement) bool { return q.only == other })
		})
	})
	if len(proposals) == 0 {
		return nil
	}
	for _, n := range surplus {
		if n != 0 {
			return proposals
		}
	}
	// Two arts can trade places by chance, as lights are switched.
	if len(surplus) > 2 || len(proposals) > 2 && proposals[0].cost > habitCost {
		return nil
	}
	return proposals
}

// recolored returns a piece's sprite in the colours that the frame has in its place, or nil if those make another shape.
func (d *draft) recolored(p *piece) *sprite {
	// Only what shows can tell the colours, and what has stayed as it was may cover the rest.
	shown := d.before.shown[d.before.indexOf(p.id)].outside(&d.now.blind)
	colors := slices.Repeat([]pixels.Color{pixels.Transparent}, pixels.Colors+1)
	var used palette
	for _, ink := range p.sprite.inks {
		place := patch{rows: ink.rows}.moved(p.at)
		place = place.without(place.without(shown))
		c := ink.color
		if !place.empty() {
			c = d.now.commonest(place)
		}
		isMostly := 4*place.countIn(&d.now.colors[c]) >= 3*place.area()
		if used.has(c) || !isMostly || c != ink.color && place.countIn(&d.bare) > 0 {
			return nil
		}
		used |= 1 << c
		colors[ink.color] = c
	}
	a := newArt(p.sprite.height, p.sprite.width, func(at pixels.Point) pixels.Color { return colors[p.sprite.pixel(at)] })
	if a == p.sprite.art {
		return nil
	}
	s := newSprite(a)
	// A larger thing that has come over it also gives it one colour.
	agrees := s.agreement(p.at, p.cover, d.now)
	if 4*d.now.seams(agrees, &d.open) > d.now.contour(agrees) {
		return nil
	}
	return s
}

// recoloringCost returns the cost of one sprite's becoming another of the same shape.
func (c *catalog) recoloringCost(from, to *sprite) float64 {
	isHabit, keepsSome := true, false
	for i, ink := range from.inks {
		now := to.inks[i].color
		keepsSome = keepsSome || now == ink.color
		isHabit = isHabit && (now == ink.color || c.becomes[ink.color].has(now))
	}
	switch {
	case isHabit:
		return habitCost
	case keepsSome:
		return poseCost
	}
	return pieceCost + vanishCost
}

// addRecoloring records the colours between which a piece changed, if that is all that it did.
func (c *catalog) addRecoloring(from, to *sprite) {
	if from.numbered() != to.numbered() {
		return
	}
	for i, ink := range from.inks {
		now := to.inks[i].color
		c.becomes[ink.color] |= 1 << now
		c.becomes[now] |= 1 << ink.color
	}
}

// tints returns a sprite with its main colour changed to each that is in the open, as a piece may change
// colour while it moves. A small one is left out, as it would be found in anything.
func (d *draft) tints(s *sprite) (tinted []*sprite) {
	if longSide(s.at(pixels.Point{})) <= tileSide || s.plain() {
		return nil
	}
	rest := d.open
	rest.Remove(&d.bare)
	room := patchOf(&rest)
	main := s.mainColor()
	for c := range (d.now.palette &^ s.palette).all() {
		if 2*room.countIn(&d.now.colors[c]) < s.opaque.area() {
			continue
		}
		a := s.art
		a.colors = strings.ReplaceAll(a.colors, string(rune(main)), string(rune(c)))
		tinted = append(tinted, newSprite(a))
	}
	return tinted
}
