package draft

// A piece that has other colours in the same place may have been recoloured, or another may have taken
// its place. The pixels are the same either way. Colours that pieces were seen to change between speak
// for the first, and many pieces whose looks only went round speak for the second.

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
)

// proposeRecolorings proposes that lost pieces have only changed their colours.
func (d *Draft) proposeRecolorings() []*placement {
	var proposals []*placement
	var leavers []shape.Art // of the lost pieces that are not there in any colours
	for _, p := range d.lost {
		s := d.recolored(p)
		if s == nil {
			leavers = append(leavers, p.Sprite.Art)
			continue
		}
		proposal := d.newPlacement(recoloredPiece, s, p.At)
		proposal.piece = p
		proposal.cost = d.recoloringCost(p.Sprite, s)
		proposals = append(proposals, proposal)
	}
	if wentRound(proposals) {
		return nil
	}
	// A piece that has left its place, and has the new look, is likelier to have come here.
	return slices.DeleteFunc(proposals, func(p *placement) bool { return slices.Contains(leavers, p.sprite.Art) })
}

// proposeRepaints proposes that lost pieces have kept only their outlines, as one may when it is selected.
func (d *Draft) proposeRepaints() (proposals []*placement) {
	pressing := d.pressing()
	for _, p := range d.lost {
		isAllNew := p.Cover.LiesIn(&pressing) && 2*p.Cover.CountIn(&d.changed) > p.Cover.Area()
		if !isAllNew || cut.IsSmall(p.Box()) || p.Sprite.Plain() || d.now.Seams(p.Cover, &d.open) > 0 {
			continue
		}
		repainted := p.Painted(p.Cover, d.now)
		proposal := d.newPlacement(recoloredPiece, repainted.Sprite, repainted.At)
		proposal.piece = p
		proposal.cost = lookCost + float64(d.now.InnerEdges(p.Cover))
		proposals = append(proposals, proposal)
	}
	return proposals
}

// wentRound reports whether some recolourings are better told as pieces that took each other's places.
func wentRound(proposals []*placement) bool {
	if len(proposals) <= 2 {
		return false
	}
	// surplus counts how many more of each art there are in those places than there were.
	surplus := map[shape.Art]int{}
	for _, p := range proposals {
		surplus[p.sprite.Art]++
		surplus[p.piece.Sprite.Art]--
	}
	for _, n := range surplus {
		if n != 0 {
			return false
		}
	}
	// Two arts can come out even by chance, as lights are switched.
	return len(surplus) > 2 || proposals[0].cost > habitCost
}

// recolored returns a piece's sprite in the colours that the frame has in its place, or nil if those make another shape.
func (d *Draft) recolored(p *scene.Piece) *shape.Sprite {
	// Only what showed can tell the colours, as what hid the rest may still be there.
	shown := d.Before.ShownOf(p.ID).Outside(&d.now.Blind)
	colors := world.OwnColors
	var used shape.Palette
	for _, ink := range p.Sprite.Inks {
		place := ink.Pixels.Moved(p.At).And(shown)
		c := ink.Color
		if !place.Empty() {
			c = d.now.Commonest(place)
		}
		hasGone := c != ink.Color && place.Meets(&d.bare)
		if used.Has(c) || hasGone || !isMostOf(place.CountIn(d.now.Color(c)), place.Area()) {
			return nil
		}
		used |= shape.Only(c)
		colors[ink.Color] = c
	}
	if colors == world.OwnColors {
		return nil
	}
	s := shape.NewSprite(p.Sprite.Recolored(colors))
	// A larger thing that has come over it also gives it one colour.
	agrees := s.Agreement(p.At, d.now)
	contour := d.now.Contour(agrees)
	if !isMostOf(contour-d.now.Seams(agrees, &d.open), contour) {
		return nil
	}
	return s
}

// isMostOf reports whether a part is at least three quarters of a whole.
func isMostOf(part, whole int) bool { return 4*part >= 3*whole }

// tints returns a sprite with its main colour changed to each of which enough is open, as a piece may
// change colour while it moves. A small or plain sprite has none, as it would be found in anything.
func (d *Draft) tints(s *shape.Sprite) (tinted []*shape.Sprite) {
	if cut.IsSmall(s.Size()) || s.Plain() {
		return nil
	}
	pressing := shape.PatchOf(new(d.pressing()))
	for c := range (d.now.Palette &^ s.Palette).All() {
		if 2*pressing.CountIn(d.now.Color(c)) >= s.Opaque.Area() {
			colors := world.OwnColors
			colors[s.MainColor()] = c
			tinted = append(tinted, shape.NewSprite(s.Recolored(colors)))
		}
	}
	return tinted
}
