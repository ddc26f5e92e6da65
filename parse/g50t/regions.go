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
		if box.In(pixels.Screen) {
			regions = append(regions, pixels.Region{Field: fmt.Sprintf(field, indexes...), Layer: layer, Box: box, Text: text})
		}
	}
	inner := func(c Cell) pixels.Box { return g.box(c).Grow(-1) }
	for c := range cells {
		if letter := w.Terrain.At(c); letter != Wall {
			add("terrain", inner(c), string(letter), "terrain[%d]", c.Row)
		}
	}
	for i, wire := range w.Wires {
		for j, stretch := range wire.Path {
			add("tracks", stretch, "", "wires[%d].path[%d]", i, j)
		}
		for j, c := range wire.Buttons {
			add("tracks", inner(c), strconv.Itoa(i), "wires[%d].buttons[%d]", i, j)
		}
		for j, c := range wire.Portals {
			add("tracks", g.box(c), strconv.Itoa(i), "wires[%d].portals[%d]", i, j)
		}
	}
	for i, rail := range w.Rails {
		add("tracks", g.box(rail.Home).Union(g.box(rail.Fwd)), "", "rails[%d]", i)
	}
	for i, cart := range w.Carts {
		add("pieces", inner(cart.Cell), "", "carts[%d]", i)
	}
	for i, c := range w.Ghosts {
		add("pieces", inner(c), "", "ghosts[%d]", i)
	}
	add("pieces", inner(w.Walker), "", "walker")
	add("pieces", inner(w.Me), "", "me")
	add("hud", g.Sprites.Slot.At(g.slot(w.HUD.N-1)).Union(g.Sprites.Cursor.At(g.cursor(0))), "", "hud")
	whole, _, gap := g.bar(w)
	add("hud", whole, "", "spent")
	add("hud", gap, "", "bar_gap")
	return regions
}
