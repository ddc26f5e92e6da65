package world

import (
	"slices"

	"arcparse/learn/lattice"
	"arcparse/pixels"
)

// The terrain is cut along the lattice, and cells with the same pixels share a tile. A cell
// that is partly unseen, or cut by the screen's edge, takes the commonest tile that its
// seen pixels fit. Whole cells therefore go first, so that their tiles are there to fit.

// A CellMap is a terrain with one character for each cell of its lattice.
type CellMap struct {
	// Origin is the top left pixel of the first cell, which may be off screen.
	Origin pixels.Point `json:"origin"`
	Pitch  int          `json:"pitch"`
	Rows   []string     `json:"rows"`
	// Legend has the tiles, the commonest first. UnseenCell and OtherCell are not in it.
	Legend []Tile `json:"legend"`
}

// A Tile is what the cells with one character look like.
type Tile struct {
	Symbol string `json:"symbol"`
	// Color is that of most of its pixels.
	Color int `json:"color"`
	// Art is nil if the tile has only that colour. It is transparent where no cell shows it, and in seams.
	Art *pixels.ColorSprite `json:"art,omitempty"`
}

const (
	// UnseenCell stands for a cell of which no pixel has been seen.
	UnseenCell = '?'
	// OtherCell stands for a cell whose tile is too rare to have a character of its own.
	OtherCell = '*'
)

// Cells returns the terrain as a map of cells, or nil if the world has no lattice. Its tiles keep
// the symbols that they have in last, which is the run's latest map or nil. Of the world, it
// depends only on Terrain and Lattice, so it can be kept for as long as those stay.
func (w *World) Cells(last *CellMap) *CellMap {
	if w.Lattice == nil || w.Lattice.Pitch < 1 || w.Lattice.Pitch > pixels.Size {
		return nil
	}
	pitch := w.Lattice.Pitch
	origin, height, width := cellsOnScreen(w.Lattice)
	cells := make([]cell, height*width)
	for i := range cells {
		corner := origin.Add(pixels.Point{Row: i / width, Col: i % width}.Times(pitch))
		cells[i] = w.Terrain.cellAt(corner, pitch)
	}
	w.Terrain.leaveOutSeams(cells, pitch)
	tiles := shareTiles(cells)

	m := &CellMap{Origin: origin, Pitch: pitch, Legend: []Tile{}}
	for _, t := range tiles[:min(len(tiles), len(symbols))] {
		m.Legend = append(m.Legend, t.entry(pitch))
	}
	dealSymbols(m.Legend, last)
	for i, entry := range m.Legend {
		tiles[i].symbol = entry.Symbol[0]
	}
	for row := range slices.Chunk(cells, width) {
		text := make([]byte, width)
		for i, c := range row {
			text[i] = UnseenCell
			if c.tile != nil {
				text[i] = c.tile.symbol
			}
		}
		m.Rows = append(m.Rows, string(text))
	}
	return m
}

// cellsOnScreen returns the corner, rows and columns of the cells that are at least half on
// screen. A thinner sliver tells too little of its cell.
func cellsOnScreen(l *lattice.Lattice) (origin pixels.Point, height, width int) {
	span := func(offset int) (first, count int) {
		first = (offset%l.Pitch + l.Pitch) % l.Pitch
		if 2*first >= l.Pitch {
			first -= l.Pitch
		}
		return first, (pixels.Size - first + l.Pitch/2) / l.Pitch
	}
	origin.Row, height = span(l.Offset.Row)
	origin.Col, width = span(l.Offset.Col)
	return origin, height, width
}
