package draft

import (
	"slices"

	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/cut"
	"arcparse/learn/internal/scene"
	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A recut is a scene that is cut up in another way, with some things as pieces of their own.
type recut struct {
	old    *scene.Scene
	things []*scene.Piece
	all    pixels.Mask // of the things

	pieces []*scene.Piece
	cost   float64
	broken []*catalog.Look // which turned out not to move as one
}

func newRecut(old *scene.Scene, things []shape.Patch) *recut {
	r := &recut{old: old}
	for _, thing := range things {
		thing.AddTo(&r.all)
		r.things = append(r.things, scene.NewPiece(old.Picture.Cut(thing)))
		r.cost += cutCost + float64(seamCost*old.Picture.Seams(thing, &shape.Everywhere))
	}
	for i, p := range old.Pieces {
		if old.Shown[i].Meets(&r.all) {
			r.takeApart(p, old.Shown[i].Outside(&r.all))
		} else {
			r.pieces = append(r.pieces, p)
		}
	}
	r.pieces = append(r.pieces, r.things...)
	return r
}

// takeApart replaces a piece by what the things leave of it.
func (r *recut) takeApart(p *scene.Piece, rest shape.Patch) {
	remains := r.piecesOf(rest)
	r.pieces = append(r.pieces, remains...)
	if len(remains) > 0 {
		r.broken = append(r.broken, p.Look())
	}
	if len(remains) > 0 && p.Rigid {
		r.cost += breakCost
	}

	// The id goes to whatever has most of the piece.
	parts := slices.Concat(remains, r.things)
	byShare := func(a, b *scene.Piece) int { return a.Cover.Shared(p.Cover) - b.Cover.Shared(p.Cover) }
	heir := slices.MaxFunc(parts, byShare)
	if heir.ID == 0 {
		heir.ID = p.ID
	}
	for _, part := range parts {
		if part.Cover.Overlaps(p.Cover) {
			part.Born = p.Born
		}
	}
}

// piecesOf cuts some pixels of the old scene into pieces.
func (r *recut) piecesOf(some shape.Patch) (pieces []*scene.Piece) {
	groups, ok := cut.Up(r.old.Picture, some)
	if !ok {
		return []*scene.Piece{scene.NewPiece(r.old.Picture.Cut(some))}
	}
	for _, g := range groups {
		pieces = append(pieces, pieceOf(r.old.Picture, g, &r.all))
	}
	return pieces
}

// scene returns the recut scene. newID gives the ids of its new pieces.
func (r *recut) scene(newID func() int) *scene.Scene {
	for _, p := range r.pieces {
		if p.ID == 0 {
			p.ID = newID()
		}
	}
	s := r.old.WithPieces(r.pieces)
	// What lies under a thing that was taken for terrain was never seen.
	onTerrain := r.all
	onTerrain.Remove(new(scene.Covered(r.old.Pieces)))
	if !onTerrain.Empty() {
		s.Terrain = forgotten(s.Terrain, &onTerrain)
	}
	return s
}

func forgotten(old *world.Terrain, some *pixels.Mask) *world.Terrain {
	terrain := *old
	terrain.Seen.Remove(some)
	terrain.Grid.Paint(some, terrain.Background)
	return &terrain
}
