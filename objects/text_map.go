package objects

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// A ground is the terrain in words.
type ground struct {
	text    string
	letters map[*group]byte // of the pieces that are drawn on it
	cut     string          // what gave way, if anything
}

// drawCells returns the map of cells with the pieces on it, if there is one and it fits in some room.
func (n *narrator) drawCells(now *sight, groups []*group, room int, pictures *gallery) (g ground, ok bool) {
	cells := now.world.Cells(n.cells)
	if cells == nil {
		return g, false
	}
	n.cells = cells
	rows, letters := n.placePieces(cells, groups)
	text := drawMap(cells, rows, len(letters) > 0)
	if len(text) > room {
		return g, false
	}
	n.addTiles(cells, pictures)
	return ground{text: text, letters: letters}, true
}

// drawTerrain returns a picture of the terrain that fits in some room.
func drawTerrain(now *sight, room int, pictures *gallery) ground {
	terrain := seenTerrain(now)
	census := censusOf(terrain)
	if census.counts[census.main] == census.area {
		text := "The terrain under the pieces is all " + pixels.ColorNames[census.main] + ".\n"
		if census.area == 0 || len(text) > room {
			return ground{}
		}
		return ground{text: text}
	}
	const heading = "Terrain under the pieces. "
	picture, exact := foldToFit(terrain, true, room-len(heading)-pictures.keySize())
	if picture == "" {
		return ground{cut: "the map"}
	}
	pictures.addKey()
	g := ground{text: heading + picture}
	if !exact {
		g.cut = "detail of the map"
	}
	return g
}

// seenTerrain returns the terrain, and is transparent where that is unknown.
func seenTerrain(now *sight) *pixels.ColorSprite {
	terrain := now.world.Terrain
	seen := terrain.Seen
	displays := now.displays()
	seen.Remove(&displays)
	return pixels.NewColorSprite(pixels.Size, pixels.Size, func(p pixels.Point) pixels.Color {
		if !seen.Has(p) {
			return pixels.Transparent
		}
		return terrain.Grid.At(p)
	})
}

func drawMap(cells *world.CellMap, rows [][]byte, hasPieces bool) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Map in cells of %d pixels, the first at %s. Each line gives the row where it begins.\n",
		cells.Pitch, place(cells.Origin))
	for i, row := range rows {
		fmt.Fprintf(&text, "%2d %s\n", cells.Origin.Row+i*cells.Pitch, row)
	}
	legend := describeTiles(cells.Legend)
	all := string(slices.Concat(rows...))
	if strings.ContainsRune(all, world.OtherCell) {
		legend = append(legend, string(world.OtherCell)+" other")
	}
	if strings.ContainsRune(all, world.UnseenCell) {
		legend = append(legend, string(world.UnseenCell)+" never seen")
	}
	if hasPieces {
		legend = append(legend, "capitals are pieces")
	}
	return text.String() + "Key: " + strings.Join(legend, "; ") + "\n"
}

// describeTiles gives the symbols of the tiles with their colours. Those of the same colours go together.
func describeTiles(tiles []world.Tile) (legend []string) {
	symbols := map[string]string{}
	for _, tile := range tiles {
		colors := describeTile(tile)
		if symbols[colors] == "" {
			legend = append(legend, colors)
		}
		symbols[colors] += tile.Symbol + " "
	}
	for i, colors := range legend {
		legend[i] = symbols[colors] + colors
	}
	return legend
}

// describeTile names the colours of a tile, the commonest first.
func describeTile(tile world.Tile) string {
	names := []string{pixels.ColorNames[tile.Color]}
	if tile.Art != nil {
		for color, count := range censusOf(tile.Art).counts {
			if count > 0 && color != tile.Color {
				names = append(names, pixels.ColorNames[color])
			}
		}
	}
	return strings.Join(names, "+")
}

// addTiles has the pictures of the tiles wait their turn, unless their symbols still mean what they did.
func (n *narrator) addTiles(cells *world.CellMap, pictures *gallery) {
	if n.tiles == nil {
		n.tiles = map[string]string{}
	}
	for _, tile := range cells.Legend {
		if tile.Art == nil {
			continue
		}
		text := fmt.Sprintf("Cell %s by rows: %s\n", tile.Symbol, strings.ReplaceAll(tile.Art.String(), "\n", " "))
		if n.tiles[tile.Symbol] != text {
			pictures.waiting = append(pictures.waiting, exhibit{text, true, func() { n.tiles[tile.Symbol] = text }})
		}
	}
}
