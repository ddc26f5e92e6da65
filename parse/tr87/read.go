package tr87

import (
	"slices"

	"arcparse/pixels"
)

// This file reads a frame whose layout is known. A press changes few glyphs, so
// each run is first held against what it was, and read only if it differs. A
// tile's colour gives the family, and its glyph is the nearest in that family.

// Follow reads frame as a later moment of the level that last shows.
func (g *Game) Follow(last *World, frame *pixels.Grid) *World {
	r := reader{Game: g, frame: frame}
	return r.read(last)
}

// ReadAnimation reads an animation grid of the level that last shows, in which
// glyphs flash in any colour.
func (g *Game) ReadAnimation(last *World, frame *pixels.Grid) *World {
	r := reader{Game: g, frame: frame, flashing: true}
	return r.read(last)
}

// A reader reads one frame.
type reader struct {
	*Game
	frame    *pixels.Grid
	flashing bool        // whether glyphs may have any colour
	inked    pixels.Mask // the pixels in the usual colour of glyphs
	framing  pixels.Mask // the pixels in the colour of the winning screen's frames
}

// read returns a world with the layout of last. It shares with last what stayed the same.
func (r *reader) read(last *World) *World {
	r.inked = r.frame.Mask(r.Colors.Ink)
	r.framing = r.frame.Mask(r.Colors.Frame)
	w := *last
	sharesLegend := true
	for i := range w.Runs() {
		if !r.flashing && r.unchanged(w.Run(i)) {
			continue
		}
		if i >= FirstLegendRun && sharesLegend {
			w.Legend = slices.Clone(w.Legend) // as last must stay as it is
			sharesLegend = false
		}
		r.readRun(w.Run(i))
	}
	w.Focus = r.readFocus(&w)
	w.HUD.Filled = r.bar().Read(r.frame)
	return &w
}

// unchanged reports whether run has the usual ink and no frame, and still shows so.
func (r *reader) unchanged(run *Run) bool {
	if len(run.Ink) > 0 || run.Framed || r.framed(run) {
		return false
	}
	box := r.glyphBox(run, 0)
	for i, shape := range run.Shapes {
		want := r.glyphs[shape][run.Turns[i]]
		if r.inked.Extract(box).Bits != want.Bits {
			return false
		}
		box.Left += r.Geometry.Tile
	}
	return true
}

// framed reports whether more than three quarters of a frame show round run.
func (r *reader) framed(run *Run) bool {
	// Frames are rare, and two rows rule out most runs without any counting.
	above := max(run.At.Row-1, 0)
	below := min(run.At.Row+r.Geometry.Tile, pixels.Size-1)
	if r.framing[above] == 0 && r.framing[below] == 0 {
		return false
	}
	inner := r.box(run)
	outer := inner.Grow(1).Intersect(pixels.Screen)
	shown, all := countBetween(&r.framing, outer, inner)
	return 4*shown > 3*all
}

// readRun reads the glyphs and the frame of run, which keeps its tiles.
func (r *reader) readRun(run *Run) {
	before := *run
	// The old lists belong to an earlier world. One allocation serves the three new ones.
	n := len(run.Shapes)
	numbers := make([]int, 3*n)
	run.Shapes = numbers[:n:n]
	run.Turns = numbers[n : 2*n : 2*n]
	run.Ink = numbers[2*n:]
	run.Framed = r.framed(run)

	allUsual := true
	for i := range n {
		was := glyph{before.Shapes[i], before.Turns[i]}
		found, ink := r.readTile(r.glyphBox(run, i), pixels.Color(run.Color), was)
		run.Shapes[i], run.Turns[i] = found.shape, found.turns
		run.Ink[i] = int(ink)
		allUsual = allUsual && ink == r.Colors.Ink
	}
	if allUsual {
		run.Ink = nil
	}
}

// A glyph is a shape, turned.
type glyph struct{ shape, turns int }

// readTile returns the glyph in box, on a tile of some colour, and its ink.
func (r *reader) readTile(box pixels.Box, tile pixels.Color, was glyph) (glyph, pixels.Color) {
	family := slices.Index(r.tiles[:], tile)
	inked := r.inked.Extract(box)
	// A press in the answer changes one glyph of the run, so the others need no search.
	stayed := was.shape/Ring == family && inked == r.glyphs[was.shape][was.turns]
	if stayed && was.turns < r.Period(was.shape) {
		return was, r.Colors.Ink
	}
	found, exact := r.nearestGlyph(inked, family)
	if exact {
		return found, r.Colors.Ink
	}
	// The ink is another, or a pixel is wrong. Take all that is not the tile for ink.
	seen := pixels.Block(box.Height, box.Width).Without(r.frame.Extract(box, tile))
	if r.flashing && seen.Count() == 0 {
		return was, tile // it flashes in the tile's own colour
	}
	found, _ = r.nearestGlyph(seen, family)
	return found, r.readInk(box, seen)
}

// nearestGlyph returns the glyph of a family that is most like seen. A
// symmetric one gets the fewest turns, as those are tried first.
func (g *Game) nearestGlyph(seen pixels.Sprite, family int) (best glyph, exact bool) {
	nearest := pixels.NewNearest[glyph](pixels.AnyDistance)
	for shape := family * Ring; shape < (family+1)*Ring && !nearest.Exact(); shape++ {
		for turns, sprite := range &g.glyphs[shape] {
			nearest.Try(glyph{shape, turns}, seen, sprite)
		}
	}
	return nearest.Best, nearest.Exact()
}

// readInk returns the possible ink that more than half of seen has, or else the usual one.
func (r *reader) readInk(box pixels.Box, seen pixels.Sprite) pixels.Color {
	shows := func(ink pixels.Color) bool { return 2*r.frame.Extract(box, ink).Shared(seen) > seen.Count() }
	switch {
	case shows(r.Colors.Ink):
		return r.Colors.Ink
	case shows(r.Colors.InkWon):
		return r.Colors.InkWon
	case r.flashing:
		for ink := range pixels.Color(pixels.Colors) {
			if shows(ink) {
				return ink
			}
		}
	}
	return r.Colors.Ink
}
