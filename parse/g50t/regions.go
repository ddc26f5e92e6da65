package g50t

import (
	"fmt"
	"strconv"

	"arcparse/pixels"
)

// Regions says where each field of w shows, from the bottom up.
func (g *Game) Regions(w *World) []pixels.Region {
	var regions []pixels.Region
	add := func(layer string, box pixels.Box, text, field string, indexes ...any) {
		// This drops whatever is Nowhere, and a gap of no width.
		if box.In(pixels.Screen) {
			path := fmt.Sprintf(field, indexes...)
			regions = append(regions, pixels.Region{Field: path, Layer: layer, Box: box, Text: text})
		}
	}
	for c := range cells {
		letter := w.Terrain.At(c)
		if letter != Wall {
			add("terrain", g.inside(c), string(letter), "terrain[%d]", c.Row)
		}
	}
	for i, wire := range w.Wires {
		for j, stretch := range wire.Path {
			add("tracks", stretch, "", "wires[%d].path[%d]", i, j)
		}
		for j, c := range wire.Buttons {
			add("tracks", g.inside(c), strconv.Itoa(i), "wires[%d].buttons[%d]", i, j)
		}
		for j, c := range wire.Portals {
			add("tracks", g.box(c), strconv.Itoa(i), "wires[%d].portals[%d]", i, j)
		}
	}
	for i, rail := range w.Rails {
		add("tracks", g.box(rail.Home).Union(g.box(rail.Fwd)), "", "rails[%d]", i)
	}
	for i, cart := range w.Carts {
		add("pieces", g.inside(cart.Cell), "", "carts[%d]", i)
	}
	for i, c := range w.Ghosts {
		add("pieces", g.inside(c), "", "ghosts[%d]", i)
	}
	add("pieces", g.inside(w.Walker), "", "walker")
	add("pieces", g.inside(w.Me), "", "me")
	firstCursor := g.Sprites.Cursor.At(g.cursor(0))
	lastSlot := g.Sprites.Slot.At(g.slot(w.HUD.N - 1))
	add("hud", lastSlot.Union(firstCursor), "", "hud")
	add("hud", g.bar(w).Box(), "", "spent")
	add("hud", gapBox(w), "", "bar_gap")
	return regions
}
