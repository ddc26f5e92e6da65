package world

import (
	"slices"

	"arcparse/pixels"
)

// A cell is one square of the terrain.
type cell struct {
	corner pixels.Point
	colors []pixels.Color // row after row, and Transparent where unseen
	seen   int            // how many of them are a colour
	tile   *tile          // or nil if nothing is seen
}

// A tile is the picture that some cells share.
type tile struct {
	colors []pixels.Color // the same
	count  int
	symbol byte
}

func (t *Terrain) cellAt(corner pixels.Point, pitch int) cell {
	c := cell{corner: corner, colors: make([]pixels.Color, 0, pitch*pitch)}
	for row := range pitch {
		for col := range pitch {
			at := corner.Add(pixels.Point{Row: row, Col: col})
			color := pixels.Transparent
			if t.Seen.Has(at) {
				color = t.Grid.At(at)
			}
			c.colors = append(c.colors, color)
		}
	}
	return c
}

// shareTiles gives each cell its tile, and returns the tiles, the commonest first.
func shareTiles(cells []cell) (tiles []*tile) {
	var order []*cell
	for i := range cells {
		c := &cells[i]
		for _, color := range c.colors {
			if color < pixels.Colors {
				c.seen++
			}
		}
		if c.seen > 0 {
			order = append(order, c)
		}
	}
	slices.SortStableFunc(order, func(a, b *cell) int { return b.seen - a.seen })
	for _, c := range order {
		i := slices.IndexFunc(tiles, func(t *tile) bool { return t.fits(c) })
		if i < 0 {
			i = len(tiles)
			tiles = append(tiles, &tile{colors: c.colors, symbol: OtherCell})
		}
		c.tile = tiles[i]
		c.tile.count++
		// Keeping the tiles in order makes the first that fits the commonest.
		for ; i > 0 && tiles[i].count > tiles[i-1].count; i-- {
			tiles[i], tiles[i-1] = tiles[i-1], tiles[i]
		}
	}
	return tiles
}

// fits reports whether the tile has all the seen pixels of a cell.
func (t *tile) fits(c *cell) bool {
	for i, color := range c.colors {
		if color != pixels.Transparent && color != t.colors[i] {
			return false
		}
	}
	return true
}

// entry returns the tile as the legend gives it, so far without a symbol.
func (t *tile) entry(pitch int) Tile {
	var counts [leftOut + 1]int
	for _, color := range t.colors {
		counts[color]++
	}
	most := slices.Max(counts[:pixels.Colors])
	first := slices.IndexFunc(t.colors, func(c pixels.Color) bool { return c < pixels.Colors && counts[c] == most })
	entry := Tile{Color: int(t.colors[first])}
	if most+counts[pixels.Transparent]+counts[leftOut] < len(t.colors) {
		entry.Art = pixels.NewColorSprite(pitch, pitch, func(at pixels.Point) pixels.Color {
			return min(t.colors[at.Row*pitch+at.Col], pixels.Transparent)
		})
	}
	return entry
}
