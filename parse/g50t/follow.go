package g50t

import (
	"slices"

	"arcparse/pixels"
)

// Follow reads frame as a later moment of the level that last shows. It
// returns nil if the frame may settle something that last left in doubt.
func (g *Game) Follow(last *World, frame *pixels.Grid) *World {
	cache := last.cache
	if cache == nil || cache.game != g {
		return nil
	}
	w := g.readPieces(frame, cache.probes)
	w.Board = last.Board
	w.BarGap = last.BarGap
	w.Carts = last.Carts
	g.readHUD(w, frame)
	for i, rail := range w.Rails {
		if rail.Home == Nowhere {
			if w.Untouched() {
				return nil // a level's opening shows carts at home
			}
			continue
		}
		cell := g.cartCell(w, rail, frame)
		if cell == w.Carts[i].Cell {
			continue
		}
		if cache.homeInDoubt[i] {
			return nil // a cart seen at both ends gives its home away
		}
		w.Carts = slices.Clone(w.Carts) // as last must stay as it is
		w.Carts[i].Cell = cell
	}
	return w
}

// cartCell returns the end of its rail at which a cart stands. It looks at the
// far end only, as a stand-in can hide a cart at home.
func (g *Game) cartCell(w *World, rail Rail, frame *pixels.Grid) Cell {
	if g.showsCart(frame, rail.Fwd, rail.Kind) || w.Holds(rail.Fwd) {
		return rail.Fwd
	}
	return rail.Home
}
