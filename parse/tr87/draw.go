package tr87

import "arcparse/pixels"

// Draw paints the whole of frame from w, which must be valid.
func (g *Game) Draw(w *World, frame *pixels.Grid) {
	frame.Fill(pixels.Box{Height: w.Backdrop, Width: pixels.Size}, g.Colors.Upper)
	frame.Fill(pixels.Box{Top: w.Backdrop, Height: pixels.Size, Width: pixels.Size}, g.Colors.Lower)
	for i := range w.Legend {
		frame.Fill(g.connector(&w.Legend[i]), g.Colors.Connector)
	}
	for i := range w.Runs() {
		g.drawRun(w.Run(i), frame)
	}
	if w.Focus != (Focus{}) {
		g.drawBrackets(g.brackets(w, w.Focus), frame)
	}
	frame.Fill(g.bar(pixels.Size), g.Colors.Bar)
	frame.Fill(g.bar(w.HUD.Filled), g.Colors.BarEaten)
}

func (g *Game) drawRun(r *Run, frame *pixels.Grid) {
	if r.Framed {
		frame.Fill(g.box(r).Grow(1), g.Colors.Frame)
	}
	frame.Fill(g.box(r), pixels.Color(r.Color))
	for i, shape := range r.Shapes {
		ink := g.Colors.Ink
		if len(r.Ink) > 0 {
			ink = pixels.Color(r.Ink[i])
		}
		frame.Stamp(g.glyphBox(r, i).Corner(), g.glyphs[shape][r.Turns[i]], ink)
	}
}

func (g *Game) drawBrackets(b pixels.Box, frame *pixels.Grid) {
	for _, row := range [...]int{b.Top, b.Bottom() - 1} {
		frame.Fill(pixels.Box{Top: row, Left: b.Left, Height: 1, Width: b.Width}, g.Colors.Focus)
	}
	for _, row := range [...]int{b.Top + 1, b.Bottom() - 2} {
		for _, col := range [...]int{b.Left, b.Right() - 1} {
			frame.Fill(pixels.Point{Row: row, Col: col}.Around(0), g.Colors.Focus)
		}
	}
}
