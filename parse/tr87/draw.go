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
	g.drawMarks(w, frame)
}

// redraw turns the picture of last into that of w, which has the same layout.
func (g *Game) redraw(last, w *World, frame *pixels.Grid) {
	for i := range w.Runs() {
		was, is := last.Run(i), w.Run(i)
		switch {
		case was.Framed || is.Framed:
			g.Draw(w, frame)
			return
		case len(is.Shapes) > 0 && &was.Shapes[0] != &is.Shapes[0]: // as fill shares what stayed the same
			g.drawRun(is, frame)
		}
	}
	if last.Focus != w.Focus && last.Focus != (Focus{}) && !g.eraseBrackets(last, frame) {
		g.Draw(w, frame)
		return
	}
	g.drawMarks(w, frame)
}

// eraseBrackets reports false if they lie over anything but one part of the backdrop.
func (g *Game) eraseBrackets(w *World, frame *pixels.Grid) bool {
	b, under := g.brackets(w, w.Focus), g.Colors.Upper
	if b.Top >= w.Backdrop {
		under = g.Colors.Lower
	}
	rows := b.Rows() &^ b.Grow(-2).Rows()
	for i := range w.Runs() {
		if g.box(w.Run(i)).Rows()&rows != 0 {
			return false
		}
	}
	g.drawBrackets(b, frame, under)
	return b.Top >= w.Backdrop || b.Bottom() <= w.Backdrop
}

// drawMarks draws what lies on top: the focus and the counter bar.
func (g *Game) drawMarks(w *World, frame *pixels.Grid) {
	if w.Focus != (Focus{}) {
		g.drawBrackets(g.brackets(w, w.Focus), frame, g.Colors.Focus)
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

func (*Game) drawBrackets(b pixels.Box, frame *pixels.Grid, color pixels.Color) {
	for _, rows := range [...][2]int{{b.Top, b.Top + 1}, {b.Bottom() - 1, b.Bottom() - 2}} {
		frame.Fill(pixels.Box{Top: rows[0], Left: b.Left, Height: 1, Width: b.Width}, color)
		frame.Set(pixels.Point{Row: rows[1], Col: b.Left}, color)
		frame.Set(pixels.Point{Row: rows[1], Col: b.Right() - 1}, color)
	}
}
