package objects

// A piece whose sprite changes has no one displacement, as each side of its box has its own.
// Along each axis, the true one lies between those of the two sides. A side that stays means
// that the piece only grew, shrank or turned; else it is the likeliest number in between.
// Where one sprite holds all of the other in a corner, the pixels overrule that guess.

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// displacement returns how far a piece moved while its sprite changed.
func displacement(was, now *world.Piece, cells *Lattice) pixels.Point {
	pitch := 0
	if cells != nil {
		pitch = cells.Pitch
	}
	near, far := sideMoves(was, now)
	guess := pixels.Point{Row: between(near.Row, far.Row, pitch), Col: between(near.Col, far.Col, pitch)}
	if nests(was, now, guess) {
		return guess
	}
	// Plain sprites nest in many ways, of which none says more than the guess.
	others := slices.DeleteFunc(cornerMoves(was, now), func(by pixels.Point) bool { return !nests(was, now, by) })
	if len(slices.Compact(others)) == 1 {
		return others[0]
	}
	return guess
}

// nests reports whether one of two sprites has all the pixels of the other, after some move.
func nests(was, now *world.Piece, by pixels.Point) bool {
	holds := func(outer, inner *pixels.ColorSprite, at pixels.Point) bool {
		for p, color := range pixelsOf(inner) {
			if color != pixels.Transparent && outer.Pixel(p.Add(at)) != color {
				return false
			}
		}
		return true
	}
	at := was.At.Add(by).Sub(now.At)
	return holds(now.Sprite, was.Sprite, at) || holds(was.Sprite, now.Sprite, at.Times(-1))
}

// cornerMoves returns how far each corner of a piece moved.
func cornerMoves(was, now *world.Piece) []pixels.Point {
	near, far := sideMoves(was, now)
	return []pixels.Point{near, far, {Row: near.Row, Col: far.Col}, {Row: far.Row, Col: near.Col}}
}

// sideMoves returns how far the top left corner of a piece moved, and how far the bottom right one.
func sideMoves(was, now *world.Piece) (near, far pixels.Point) {
	a := was.Sprite.At(was.At)
	b := now.Sprite.At(now.At)
	return now.At.Sub(was.At), pixels.Point{Row: b.Bottom() - a.Bottom(), Col: b.Right() - a.Right()}
}

// between returns the displacement along one axis, from those of the two sides.
func between(a, b, pitch int) int {
	least := min(a, b)
	most := max(a, b)
	if most < 0 {
		return -between(-a, -b, pitch)
	}
	if least <= 0 {
		return 0
	}
	for n := least; pitch > 0 && n <= most; n++ {
		if n%pitch == 0 {
			return n
		}
	}
	return (least + most) / 2
}

// slideAtEdge reports whether the sprites differ only because the piece slid over the
// screen's edge, so that more or less of it shows. If so, it returns how far.
func slideAtEdge(was, now *world.Piece) (by pixels.Point, ok bool) {
	inner := pixels.Screen.Grow(-1)
	if was.Box().In(inner) && now.Box().In(inner) {
		return by, false
	}
	for _, by := range cornerMoves(was, now) {
		if agrees(was, now, by, pixels.Screen) && agrees(now, was, by.Times(-1), pixels.Screen) {
			// A plain stripe that gets shorter would look the same, and that is the safer guess.
			shared := was.Box().Intersect(now.Box())
			inPlace := shared == was.Box() || shared == now.Box()
			return by, !inPlace || !agrees(was, now, pixels.Point{}, shared)
		}
	}
	return by, false
}

// agrees reports whether b has each pixel of a that lands within a box when a is moved.
func agrees(a, b *world.Piece, by pixels.Point, within pixels.Box) bool {
	for offset, color := range pixelsOf(a.Sprite) {
		p := a.At.Add(offset).Add(by)
		if p.In(within) && b.Sprite.Pixel(p.Sub(b.At)) != color {
			return false
		}
	}
	return true
}
