package g50t

import "arcparse/pixels"

// This file says where the parts of a world lie on screen.

// middle returns a cell's middle pixel.
func (g *Game) middle(c Cell) pixels.Point {
	origin, pitch := g.Geometry.Origin, g.Geometry.Pitch
	return pixels.Point{Row: origin + pitch*c.Row, Col: origin + pitch*c.Col}
}

// box returns a cell's tile, whose edges it shares with its neighbours.
func (g *Game) box(c Cell) pixels.Box { return g.middle(c).Around(g.half) }

// inside returns a cell's tile without those edges.
func (g *Game) inside(c Cell) pixels.Box { return g.middle(c).Around(g.half - 1) }

// bodyBox returns what a piece in c covers.
func (g *Game) bodyBox(c Cell) pixels.Box { return g.body.Around(g.middle(c)) }

// toward returns the pixel that lies some way from the middle of c.
func (g *Game) toward(c Cell, d Dir, distance int) pixels.Point {
	return g.middle(c).Add(d.offset().Times(distance))
}

// line returns the pixels from one point to another in the same row or column.
func line(from, to pixels.Point) pixels.Box { return from.Around(0).Union(to.Around(0)) }

// slot returns the corner of slot i.
func (g *Game) slot(i int) pixels.Point {
	return pixels.Point{Row: g.Geometry.SlotTop, Col: g.Geometry.SlotLeft + i*g.Geometry.SlotPitch}
}

// cursor returns the corner of the mark under slot i.
func (g *Game) cursor(i int) pixels.Point {
	return pixels.Point{Row: g.Geometry.CursorTop, Col: g.slot(i).Col}
}

// bar returns the counter bar, which ends where the gap begins.
func (g *Game) bar(w *World) pixels.Bar {
	length := pixels.Size - w.BarGap
	return pixels.Bar{Row: g.Geometry.BarRow, Length: length, Full: g.Colors.Bar, Spent: g.Colors.BarSpent}
}

// gapBox returns the bar's gap, which runs the whole height of the screen.
func gapBox(w *World) pixels.Box {
	return pixels.Box{Left: pixels.Size - w.BarGap, Height: pixels.Size, Width: w.BarGap}
}
