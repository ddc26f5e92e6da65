package tr87

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

const allRows = ^uint64(0)

// Follow reads frame as a later moment of the level that last shows.
func (g *Game) Follow(last *World, frame *pixels.Grid) *World {
	return g.fill(last, frame, allRows, false)
}

// ReadAnimation reads an animation grid of the level that last shows, in which glyphs
// flash in any colour.
func (g *Game) ReadAnimation(last *World, frame *pixels.Grid) *World {
	return g.fill(last, frame, allRows, true)
}

// Retrace is Follow and then Draw into drawn, which holds the picture of last.
// It reads only the rows in which frame differs from that.
func (g *Game) Retrace(last *World, drawn, frame *pixels.Grid) *World {
	changed := drawn.Diff(frame)
	w := g.fill(last, frame, changed.Rows(), false)
	g.redraw(last, w, drawn)
	return w
}

// fill reads all that can change in the runs that layout has in some rows. It
// shares with layout what stayed the same.
func (g *Game) fill(layout *World, frame *pixels.Grid, rows uint64, flashing bool) *World {
	w, marks := *layout, frame.Mask(g.Colors.Frame)
	ownLegend := false
	for i := range w.Runs() {
		if r := w.Run(i); g.box(r).Grow(1).Rows()&rows == 0 || !flashing && g.unchanged(r, frame, &marks) {
			continue
		}
		if i >= 2 && !ownLegend {
			w.Legend, ownLegend = slices.Clone(w.Legend), true
		}
		g.readRun(w.Run(i), frame, &marks, flashing)
	}
	if g.Colors.Focus != g.Colors.Frame {
		marks = frame.Mask(g.Colors.Focus)
	}
	w.Focus = g.readFocus(&w, &marks)
	row := g.Geometry.BarRow
	w.HUD.Filled = pixels.Size - pixels.Split(frame.RowMask(row, g.Colors.Bar), frame.RowMask(row, g.Colors.BarEaten))
	return &w
}

func (g *Game) unchanged(r *Run, frame *pixels.Grid, marks *pixels.Mask) bool {
	if len(r.Ink) > 0 || r.Framed || g.framed(r, marks) {
		return false
	}
	for i, shape := range r.Shapes {
		if frame.Lift(g.glyphBox(r, i), g.Colors.Ink) != g.glyphs[shape][r.Turns[i]] {
			return false
		}
	}
	return true
}

// framed reports whether marks holds most of the ring of pixels round r.
func (g *Game) framed(r *Run, marks *pixels.Mask) bool {
	inner := g.box(r)
	outer := inner.Grow(1).Intersect(pixels.Screen)
	if marks[outer.Top]|marks[max(outer.Bottom()-1, 0)] == 0 {
		return false
	}
	return 4*(marks.CountIn(outer)-marks.CountIn(inner)) > 3*(outer.Area()-inner.Area())
}

func (g *Game) readRun(r *Run, frame *pixels.Grid, marks *pixels.Mask, flashing bool) {
	n, before := len(r.Shapes), *r
	numbers := make([]int, 3*n)
	r.Shapes, r.Turns, r.Ink = numbers[:n:n], numbers[n:2*n:2*n], numbers[2*n:]
	r.Framed = g.framed(r, marks)
	tile, usual := pixels.Color(r.Color), true
	family := slices.Index(g.tiles[:], tile)
	for i := range n {
		box := g.glyphBox(r, i)
		inked := frame.Lift(box, g.Colors.Ink)
		if shape, turns := g.nearestGlyph(inked, family); g.glyphs[shape][turns] == inked {
			r.Shapes[i], r.Turns[i], r.Ink[i] = shape, turns, int(g.Colors.Ink)
			continue
		}
		seen := pixels.Block(box.Height, box.Width).Without(frame.Lift(box, tile))
		r.Shapes[i], r.Turns[i] = g.nearestGlyph(seen, family)
		ink := g.readInk(frame, box, seen, flashing)
		if flashing && seen.Count() == 0 { // it flashes in the tile's own colour
			r.Shapes[i], r.Turns[i], ink = before.Shapes[i], before.Turns[i], tile
		}
		r.Ink[i], usual = int(ink), usual && ink == g.Colors.Ink
	}
	if usual {
		r.Ink = nil
	}
}

// nearestGlyph returns the glyph of a family that is most like seen.
func (g *Game) nearestGlyph(seen pixels.Sprite, family int) (shape, turns int) {
	fewest := seen.Height*seen.Width + 1
	for s := family * Ring; s < (family+1)*Ring && fewest > 0; s++ {
		for t, glyph := range &g.glyphs[s] {
			if wrong := seen.Distance(glyph); wrong < fewest {
				shape, turns, fewest = s, t, wrong
			}
		}
	}
	return shape, turns
}

func (g *Game) readInk(frame *pixels.Grid, box pixels.Box, seen pixels.Sprite, flashing bool) pixels.Color {
	shows := func(ink pixels.Color) bool { return 2*frame.Lift(box, ink).Shared(seen) > seen.Count() }
	switch {
	case shows(g.Colors.Ink):
		return g.Colors.Ink
	case shows(g.Colors.InkWon):
		return g.Colors.InkWon
	case flashing:
		for ink := range pixels.Color(pixels.Colors) {
			if shows(ink) {
				return ink
			}
		}
	}
	return g.Colors.Ink
}

// readFocus returns the stop that has the most of its brackets. One is
// enough, as the other may be off screen.
func (g *Game) readFocus(w *World, marks *pixels.Mask) (focus Focus) {
	// The winning screen's frames can lie where brackets would.
	if w.anyFramed() {
		return focus
	}
	const whole = 2 * pixels.Size
	shown := func(f Focus) int {
		b := g.brackets(w, f)
		span, n := pixels.Span(b.Left, b.Width), 0
		for _, row := range [...]int{b.Top, b.Bottom() - 1} {
			if uint(row) < pixels.Size {
				n += bits.OnesCount64(marks[row] & span)
			}
		}
		if n == 0 {
			return 0
		}
		return n * whole / 2 / b.Width
	}
	if w.Focus != (Focus{}) && shown(w.Focus) == whole {
		return w.Focus
	}
	most := whole * 3 / 8
	for _, kind := range [...]Kind{OnAnswer, OnLegend} {
		for index := 0; index < w.Stops(kind) && most < whole; index++ {
			if score := shown(Focus{kind, index}); score > most {
				focus, most = Focus{kind, index}, score
			}
		}
	}
	return focus
}

func (w *World) anyFramed() bool {
	for i := range w.Legend {
		if rule := &w.Legend[i]; rule.Key.Framed || rule.Val.Framed {
			return true
		}
	}
	return false
}
