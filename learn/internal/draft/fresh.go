package draft

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// leastRepeats is how often a tile must stand alone to be looked for in other groups.
const leastRepeats = 2

// cutRest makes new pieces of what is still open. Noise is left to the terrain.
func (d *Draft) cutRest() {
	if d.open.Empty() {
		return
	}
	groups, _ := cut.Up(d.now, shape.PatchOf(&d.open))
	if d.takeRepeated(groups) {
		groups, _ = cut.Up(d.now, shape.PatchOf(&d.open))
	}
	things := scene.Covered(slices.Concat(d.pieces, d.fresh))
	things.Add(&d.open)
	// Where there are too many, the largest are the likeliest to matter.
	for _, g := range slices.Backward(groups) {
		if len(d.pieces)+len(d.fresh) < scene.MostPieces {
			d.fresh = append(d.fresh, pieceOf(d.now, g, &things))
			d.claim(g.Pixels)
		}
	}
}

// takeRepeated picks a patterned tile out of the larger groups, if it also stands alone several times.
// It reports whether it found any.
func (d *Draft) takeRepeated(groups []*cut.Group) bool {
	if len(groups) <= leastRepeats {
		return false
	}
	var tiles, repeated []*shape.Sprite
	for _, g := range groups {
		if g.Colors.Count() == 1 || g.Box.Height != g.Box.Width || !cut.IsTile(g.Box) || g.Box.Height <= cut.SpeckSide {
			continue
		}
		s, _ := d.now.Cut(g.Pixels)
		if slices.ContainsFunc(tiles, s.IsRecoloringOf) && !slices.ContainsFunc(repeated, s.IsRecoloringOf) {
			repeated = append(repeated, s)
		}
		tiles = append(tiles, s)
	}

	var proposals []*placement
	for _, s := range repeated {
		var room shape.Patch
		for _, g := range groups {
			if g.Area > s.Opaque.Area() {
				room = room.With(g.Pixels)
			}
		}
		pattern := s.Patterns()[0]
		for _, at := range d.now.Find(pattern, room) {
			found := pattern.At(at, d.now)
			if found != nil && found.Palette&s.Palette != 0 && found.Opaque.Moved(at).IsPartOf(room) {
				proposals = append(proposals, d.newPlacement(repeatedTile, found, at))
			}
		}
	}
	return d.takeBest(d.thatComeAway(proposals), anyPlacement)
}

// pieceOf makes a piece of a group. A panel of one colour is taken to go on under the things that lie on it.
func pieceOf(p *shape.Picture, g *cut.Group, things *pixels.Mask) *scene.Piece {
	s, at := p.Cut(g.Pixels)
	if len(s.Inks) > 1 || s.Plain() {
		return scene.NewPiece(s, at)
	}
	filled := g.Pixels
	for hole := range g.Pixels.Holes().Islands(shape.BySides) {
		if hole.LiesIn(things) && cut.LiesOnPanel(g.Box, hole.Box()) {
			filled = filled.With(hole)
		}
	}
	panel := shape.NewArt(g.Box, func(at pixels.Point) pixels.Color {
		if filled.Has(at) {
			return s.Inks[0].Color
		}
		return pixels.Transparent
	})
	return scene.NewPiece(shape.NewSprite(panel), at)
}
