package g50t

import "arcparse/pixels"

// A probe is a quick test for a piece in one cell: two opposite corners of the
// piece's body. They rule out most cells, and one stray pixel cannot hide both.
type probe struct {
	row, col             uint8  // of the cell
	topLeft, bottomRight uint16 // as indexes of [pixels.Grid.Bytes]
}

func (g *Game) newProbe(c Cell) probe {
	index := func(row, col int) uint16 { return uint16(row*pixels.Size + col) }
	box := g.bodyBox(c)
	return probe{
		row:         uint8(c.Row),
		col:         uint8(c.Col),
		topLeft:     index(box.Top, box.Left),
		bottomRight: index(box.Bottom()-1, box.Right()-1),
	}
}

// newWorld returns a world with no board and no pieces.
func newWorld() *World { return &World{Me: Nowhere, Walker: Nowhere, Ghosts: []Cell{}} }

// readPieces returns a world with just the pieces that show in the probed cells.
func (g *Game) readPieces(frame *pixels.Grid, probes []probe) *World {
	w := newWorld()
	all := frame.Bytes()
	floor, wall := g.Colors.Floor, g.Colors.Wall
	for _, p := range probes {
		first, second := all[p.topLeft], all[p.bottomRight]
		if first == second && (first == floor || first == wall) {
			continue
		}
		c := Cell{int(p.row), int(p.col)}
		for i := range g.pieceLooks {
			kind := &g.pieceLooks[i]
			if first != kind.color && second != kind.color {
				continue
			}
			if showsMostOf(frame.Extract(g.bodyBox(c), kind.color), g.Sprites.Piece) {
				w.put(kind.piece, c)
			}
		}
	}
	return w
}

// showsMostOf reports whether seen has more than three quarters of sprite.
func showsMostOf(seen, sprite pixels.Sprite) bool { return 4*seen.Shared(sprite) > 3*sprite.Count() }

// put places a piece in a cell. There is one pawn and one walker, but any number of stand-ins.
func (w *World) put(piece Piece, c Cell) {
	switch piece {
	case Pawn:
		w.Me = c
	case Walker:
		w.Walker = c
	default:
		w.Ghosts = append(w.Ghosts, c)
	}
}

// cellsOf returns the cells of one kind of piece, which may include Nowhere.
func (w *World) cellsOf(piece Piece) []Cell {
	switch piece {
	case Pawn:
		return []Cell{w.Me}
	case Walker:
		return []Cell{w.Walker}
	}
	return w.Ghosts
}
