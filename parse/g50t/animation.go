package g50t

import (
	"slices"

	"arcparse/pixels"
)

// In an animation grid, pieces and carts may be anywhere on the line between
// two cells, and may overlap. So every pixel of those lines is tried, from the
// top layer down, and whatever has been found hides what is looked for next.

// ReadAnimation reads an animation grid of the level that last shows.
func (g *Game) ReadAnimation(last *World, frame *pixels.Grid) *World {
	w := newWorld()
	w.Board = last.Board
	w.BarGap = last.BarGap
	w.Carts = slices.Clone(last.Carts)
	g.readHUD(w, frame)
	r := animationReader{Game: g, frame: frame, world: w}
	for _, kind := range slices.Backward(g.pieceLooks) {
		r.findPieces(kind.piece, kind.color)
	}
	slices.SortFunc(w.Ghosts, Cell.Compare)
	for i, rail := range w.Rails {
		if rail.Home != Nowhere {
			w.Carts[i] = r.findCart(rail)
		}
	}
	return w
}

// An animationReader reads one animation grid.
type animationReader struct {
	*Game
	frame   *pixels.Grid
	world   *World
	covered pixels.Mask // by the pieces found so far
}

// A spot is a place where a piece may be.
type spot struct {
	middle pixels.Point
	cell   Cell // Nowhere between two cells
}

// findPieces adds the pieces of one kind to the world.
func (r *animationReader) findPieces(piece Piece, color pixels.Color) {
	colored := r.frame.Mask(color)
	unclaimed := colored
	for {
		best, ok := r.bestSpot(&colored, &unclaimed)
		if !ok {
			return
		}
		if best.cell == Nowhere {
			r.world.Between = append(r.world.Between, Mover{piece, best.middle})
		} else {
			r.world.put(piece, best.cell)
		}
		box := r.body.Around(best.middle)
		r.covered.Set(box)
		unclaimed.Clear(box)
		if piece != Ghost {
			return // there is one pawn, and one walker
		}
	}
}

// bestSpot returns the first spot at which a piece explains the most unclaimed pixels.
func (r *animationReader) bestSpot(colored, unclaimed *pixels.Mask) (best spot, ok bool) {
	const parts = 5 // of a piece, of which at least one has to show
	needed := r.Sprites.Piece.Count() / parts
	try := func(s spot) {
		gain, fits := r.explained(s.middle, colored, unclaimed)
		if fits && gain >= needed {
			best, ok = s, true
			needed = gain + 1
		}
	}
	terrain, pitch := r.world.Terrain, r.Geometry.Pitch
	for c := range cells {
		reach := r.middle(c).Around(pitch + r.half)
		if terrain.At(c) == Wall || unclaimed.CountIn(reach) == 0 {
			continue
		}
		try(spot{r.middle(c), c})
		// The lines up and to the left are tried from their other ends.
		for _, d := range [...]Dir{Right, Down} {
			if terrain.At(c.Next(d)) == Wall {
				continue
			}
			for along := 1; along < pitch; along++ {
				try(spot{r.toward(c, d, along), Nowhere})
			}
		}
	}
	return best, ok
}

// explained counts the unclaimed pixels of a piece at some place. The piece
// fits if each of its pixels either shows or lies under another piece.
func (r *animationReader) explained(middle pixels.Point, colored, unclaimed *pixels.Mask) (n int, fits bool) {
	box := r.body.Around(middle)
	hidden := r.covered.Extract(box)
	want := r.Sprites.Piece.Without(hidden)
	if colored.Extract(box).Shared(want) < want.Count() {
		return 0, false
	}
	return unclaimed.Extract(box).Without(hidden).Count(), true
}

// findCart returns a cart at the point of its rail where it fits best.
func (r *animationReader) findCart(rail Rail) Cart {
	kind := r.cartLook(rail.Kind)
	facing := rail.Dir()
	shape := kind.shapes[facing]
	// A place must do better than a blank tile would. If none does, the cart is at home.
	nearest := pixels.NewNearest[int](shape.Count() - 1)
	for along := range r.Geometry.Pitch + 1 {
		box := shape.Around(r.toward(rail.Home, facing, along))
		hidden := r.covered.Extract(box)
		seen := r.frame.Extract(box, kind.color)
		nearest.Try(along, seen.Without(hidden), shape.Without(hidden))
	}
	along := nearest.Best
	cart := Cart{Cell: rail.Home, Kind: rail.Kind}
	if along > r.half {
		cart.Cell = rail.Fwd
	}
	if along > 0 && along < r.Geometry.Pitch {
		cart.At = r.toward(rail.Home, facing, along)
	}
	return cart
}
