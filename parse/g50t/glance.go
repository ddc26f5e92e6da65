package g50t

import (
	"slices"

	"arcparse/pixels"
)

// ReadAnimation reads an animation grid of the level that last shows, in which pieces
// and carts may be between two cells.
func (g *Game) ReadAnimation(last *World, frame *pixels.Grid) *World {
	w := &World{Board: last.Board, Me: Nowhere, Walker: Nowhere, Ghosts: []Cell{}, BarGap: last.BarGap, Carts: slices.Clone(last.Carts)}
	g.readHUD(w, frame)
	var taken pixels.Mask // by what lies on top
	for _, piece := range slices.Backward(pieces[:]) {
		g.glancePieces(w, frame, piece, &taken)
	}
	slices.SortFunc(w.Ghosts, Cell.Compare)
	for i, rail := range w.Rails {
		if rail.Home != Nowhere {
			w.Carts[i] = g.glanceCart(frame, rail, &taken)
		}
	}
	return w
}

// glancePieces tries every pixel on the lines between neighbouring cells.
func (g *Game) glancePieces(w *World, frame *pixels.Grid, piece Piece, taken *pixels.Mask) {
	colored, sprite := frame.Mask(g.pieceColor(piece)), g.Sprites.Piece
	fresh := colored // what no piece accounts for yet
	for {
		best, bestCell, most := pixels.Point{}, Nowhere, sprite.Count()/5-1
		try := func(at pixels.Point, cell Cell) {
			box := centered(sprite, at)
			hidden := taken.Lift(box)
			seen, want := colored.Lift(box).Without(hidden), sprite.Without(hidden)
			// A piece that shows only in part counts when all the rest is under another.
			if gain := fresh.Lift(box).Without(hidden).Count(); seen.Shared(want) == want.Count() && gain > most {
				best, bestCell, most = at, cell, gain
			}
		}
		for c := range cells {
			if w.Terrain.At(c) == Wall || fresh.CountIn(g.middle(c).Around(g.Geometry.Pitch+g.half)) == 0 {
				continue
			}
			try(g.middle(c), c)
			for _, d := range []Dir{Right, Down} {
				for along := 1; along < g.Geometry.Pitch && w.Terrain.At(c.Next(d)) != Wall; along++ {
					try(g.toward(c, d, along), Nowhere)
				}
			}
		}
		switch {
		case best == pixels.Point{}:
			return
		case bestCell == Nowhere:
			w.Between = append(w.Between, Mover{piece, best})
		default:
			w.put(piece, bestCell)
		}
		taken.Set(centered(sprite, best))
		fresh.Clear(centered(sprite, best))
		if piece != Ghost {
			return
		}
	}
}

func (g *Game) glanceCart(frame *pixels.Grid, rail Rail, taken *pixels.Mask) Cart {
	sprite, color := g.cartLook(rail.Kind, rail.Dir())
	best, fewest := 0, sprite.Count()
	for along := range g.Geometry.Pitch + 1 {
		box := centered(sprite, g.toward(rail.Home, rail.Dir(), along))
		hidden := taken.Lift(box)
		if wrong := frame.Lift(box, color).Without(hidden).Distance(sprite.Without(hidden)); wrong < fewest {
			best, fewest = along, wrong
		}
	}
	cart := Cart{Cell: rail.Home, Kind: rail.Kind}
	if best > g.half {
		cart.Cell = rail.Fwd
	}
	if best%g.Geometry.Pitch != 0 {
		cart.At = g.toward(rail.Home, rail.Dir(), best)
	}
	return cart
}
