package objects

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// pieceLetters stand for pieces on the map. None is the symbol of a tile.
const pieceLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// A ground is the terrain in words.
type ground struct {
	text    string
	letters map[*group]byte // of the pieces that are drawn on it
	cut     string          // what gave way, if anything
}

// drawGround returns the map of cells with the pieces on it, or else a picture of the terrain.
func (n *narrator) drawGround(now *sight, groups []*group, room int, pictures *gallery) ground {
	cells := now.world.Cells()
	if cells != nil {
		rows, letters := n.placePieces(cells, groups)
		text := drawMap(cells, rows, len(letters) > 0)
		if len(text) <= room {
			n.addTiles(cells, pictures)
			return ground{text: text, letters: letters}
		}
	}
	const heading = "Terrain under the pieces. "
	picture, exact := foldToFit(seenTerrain(now), true, room-len(heading)-pictures.keySize())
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
	seen, displays := terrain.Seen, now.displays()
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
	var legend []string
	for _, tile := range cells.Legend {
		legend = append(legend, tile.Symbol+" "+describeTile(tile))
	}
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
			pictures.waiting = append(pictures.waiting, exhibit{text, func() { n.tiles[tile.Symbol] = text }})
		}
	}
}

// placePieces returns the rows of the map with a letter for each piece. Those of most interest are on top.
func (n *narrator) placePieces(cells *world.CellMap, groups []*group) (rows [][]byte, letters map[*group]byte) {
	for _, row := range cells.Rows {
		rows = append(rows, []byte(row))
	}
	letters = n.assignLetters(groups)
	for _, g := range slices.Backward(groups) {
		letter, ok := letters[g]
		if !ok {
			continue
		}
		for _, p := range g.pieces {
			for _, cell := range cellsOf(p, cells) {
				rows[cell.Row][cell.Col] = letter
			}
		}
	}
	return rows, letters
}

// assignLetters gives letters to as many groups as it can. A group keeps its letter while it is on screen.
func (n *narrator) assignLetters(groups []*group) map[*group]byte {
	letters := map[*group]byte{}
	free := []byte(pieceLetters)
	for _, g := range groups {
		if letter, ok := n.letters[g.title]; ok {
			letters[g] = letter
			free = slices.DeleteFunc(free, func(other byte) bool { return other == letter })
		}
	}
	clear(n.letters)
	for _, g := range groups {
		if letters[g] == 0 && len(free) > 0 {
			letters[g], free = free[0], free[1:]
		}
		if letter, ok := letters[g]; ok {
			n.letters[g.title] = letter
		}
	}
	return letters
}

// cellsOf returns the cells of which a piece covers at least half or, failing that, the one that it covers most of.
func cellsOf(p *world.Piece, cells *world.CellMap) (covered []pixels.Point) {
	footprint := footprintOf(p)
	box := p.Box().Move(cells.Origin.Times(-1))
	var best []pixels.Point
	most := 0
	for row := max(box.Top/cells.Pitch, 0); row < len(cells.Rows) && row*cells.Pitch < box.Bottom(); row++ {
		for col := max(box.Left/cells.Pitch, 0); col < len(cells.Rows[0]) && col*cells.Pitch < box.Right(); col++ {
			cell := pixels.Point{Row: row, Col: col}
			corner := cells.Origin.Add(cell.Times(cells.Pitch))
			square := pixels.Box{Top: corner.Row, Left: corner.Col, Height: cells.Pitch, Width: cells.Pitch}
			count := footprint.CountIn(square)
			if 2*count >= square.Area() {
				covered = append(covered, cell)
			}
			if count > most {
				best, most = []pixels.Point{cell}, count
			}
		}
	}
	if len(covered) == 0 {
		return best
	}
	return covered
}
