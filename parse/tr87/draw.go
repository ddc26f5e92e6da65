package tr87

import "arcparse/pixels"

// Draw paints the whole of frame from w, which must be valid.
func (g *Game) Draw(w *World, frame *pixels.Grid) {
	frame.Fill(pixels.Box{Height: w.Backdrop, Width: pixels.Size}, g.Colors.Upper)
	frame.Fill(pixels.Box{Top: w.Backdrop, Height: pixels.Size, Width: pixels.Size}, g.Colors.Lower)
	// The winning screen's frames lie over the connectors.
	for i := range w.Legend {
		frame.Fill(g.connector(&w.Legend[i]), g.Colors.Connector)
	}
	for i := range w.Runs() {
		g.drawRun(w.Run(i), frame)
	}
	if w.Focus != (Focus{}) {
		g.drawBrackets(g.brackets(w, w.Focus), frame)
	}
	g.bar().Draw(frame, w.HUD.Filled)
}

func (g *Game) drawRun(r *Run, frame *pixels.Grid) {
	if r.Framed {
		frame.Fill(g.box(r).Grow(1), g.Colors.Frame)
	}
	if !g.hasUsualColors(r) {
		g.drawTilesInColors(r, frame)
		return
	}
	corner := r.At
	for i, shape := range r.Shapes {
		frame.Draw(corner, &g.pictures[shape][r.Turns[i]])
		corner.Col += g.Geometry.Tile
	}
}

// hasUsualColors reports whether each glyph of r has the usual ink, and a tile
// of its own family. Only the winning screen, an animation or an edited world differs.
func (g *Game) hasUsualColors(r *Run) bool {
	for _, shape := range r.Shapes {
		if r.Color != g.tileOf[shape] {
			return false
		}
	}
	return len(r.Ink) == 0
}

func (g *Game) drawTilesInColors(r *Run, frame *pixels.Grid) {
	frame.Fill(g.box(r), pixels.Color(r.Color))
	for i, shape := range r.Shapes {
		ink := g.Colors.Ink
		if len(r.Ink) > 0 {
			ink = pixels.Color(r.Ink[i])
		}
		frame.Stamp(g.glyphBox(r, i).Corner(), g.glyphs[shape][r.Turns[i]], ink)
	}
}

// drawBrackets draws a line along the top and the bottom of b, with its ends bent inward.
func (g *Game) drawBrackets(b pixels.Box, frame *pixels.Grid) {
	bracket := func(lineRow, endsRow int) {
		frame.Fill(pixels.Box{Top: lineRow, Left: b.Left, Height: 1, Width: b.Width}, g.Colors.Focus)
		frame.Set(pixels.Point{Row: endsRow, Col: b.Left}, g.Colors.Focus)
		frame.Set(pixels.Point{Row: endsRow, Col: b.Right() - 1}, g.Colors.Focus)
	}
	top, bottom := b.Top, b.Top+b.Height-1
	bracket(top, top+1)
	bracket(bottom, bottom-1)
}
