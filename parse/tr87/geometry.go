package tr87

import (
	"fmt"
	"strconv"

	"arcparse/pixels"
)

// This file says where the parts of a world lie on screen.

// tilesOf returns the box of the tiles from:to of r.
func (g *Game) tilesOf(r *Run, from, to int) pixels.Box {
	tile := g.Geometry.Tile
	return pixels.Box{Top: r.At.Row, Left: r.At.Col + from*tile, Height: tile, Width: (to - from) * tile}
}

// box returns the box of all the tiles of r.
func (g *Game) box(r *Run) pixels.Box { return g.tilesOf(r, 0, len(r.Shapes)) }

// glyphBox returns tile i of r without its margin.
func (g *Game) glyphBox(r *Run, i int) pixels.Box { return g.tilesOf(r, i, i+1).Grow(-glyphMargin) }

// connector returns the line from a rule's key to its value.
func (g *Game) connector(rule *Rule) pixels.Box {
	key := g.box(&rule.Key)
	return pixels.Box{Top: key.Top + key.Height/2, Left: key.Right(), Height: 1, Width: rule.Val.At.Col - key.Right()}
}

// brackets returns the box whose top and bottom rows mark a focus. It spans the
// glyphs, not their tiles.
func (g *Game) brackets(w *World, f Focus) pixels.Box {
	run, from, to := w.Under(f)
	tiles := g.tilesOf(w.Run(run), from, to)
	gap := g.Geometry.FocusGap
	return pixels.Box{
		Top:    tiles.Top - gap,
		Left:   tiles.Left + glyphMargin,
		Height: tiles.Height + 2*gap,
		Width:  tiles.Width - 2*glyphMargin,
	}
}

func (g *Game) bar() pixels.Bar {
	return pixels.Bar{Row: g.Geometry.BarRow, Length: pixels.Size, Full: g.Colors.Bar, Spent: g.Colors.BarEaten}
}

// Regions says where each field of w shows, from the bottom up.
func (g *Game) Regions(w *World) []pixels.Region {
	regions := []pixels.Region{
		{Field: "backdrop", Layer: "hud", Box: pixels.Box{Top: w.Backdrop, Height: 1, Width: pixels.Size}},
		{Field: "hud", Layer: "hud", Box: g.bar().Box()},
	}
	if w.Focus != (Focus{}) {
		regions = append(regions, pixels.Region{Field: "focus", Layer: "hud", Box: g.brackets(w, w.Focus)})
	}
	for i := range w.Runs() {
		r := w.Run(i)
		regions = append(regions, pixels.Region{Field: RunField(i), Layer: "runs", Box: g.box(r)})
		for j, shape := range r.Shapes {
			regions = append(regions, pixels.Region{
				Field: fmt.Sprintf("%s.shapes[%d]", RunField(i), j),
				Layer: "glyphs",
				Box:   g.glyphBox(r, j),
				Text:  strconv.Itoa(shape),
			})
		}
	}
	return regions
}
