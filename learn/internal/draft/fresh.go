package draft

import (
	"slices"

	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// cutRest makes new pieces of what is still open. Noise is left to the terrain.
func (d *Draft) cutRest() {
	if d.open.Empty() {
		return
	}
	groups, _ := cut.Up(d.now, shape.PatchOf(&d.open))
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
