package objects

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// pieceLetters stand for pieces on the map. None is the symbol of a tile.
const pieceLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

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
			letters[g] = free[0]
			free = free[1:]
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
