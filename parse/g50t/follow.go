package g50t

import "arcparse/pixels"

// maxGap bounds bar_gap. The board leaves no room for more than two.
const maxGap = 2

// Follow reads frame as a later moment of the level that last shows. It
// returns nil if the frame may settle something that last left in doubt.
func (g *Game) Follow(last *World, frame *pixels.Grid) *World {
	m := last.memo
	if m == nil || m.game != g {
		return nil
	}
	w := g.readPieces(frame, m.stands)
	w.Board, w.BarGap, w.Carts = last.Board, last.BarGap, last.Carts
	g.readHUD(w, frame)
	for i, rail := range w.Rails {
		cell := w.Carts[i].Cell
		if rail.Home != Nowhere {
			cell = g.cartCell(w, rail, frame)
		} else if w.Untouched() {
			return nil
		}
		if cell == w.Carts[i].Cell {
			continue
		}
		if m.doubts[i] != Nowhere {
			return nil
		}
		w.Carts = append([]Cart(nil), w.Carts...)
		w.Carts[i].Cell = cell
	}
	return w
}

// cartCell looks for a cart at the far end only, as a stand-in can hide one at home.
func (g *Game) cartCell(w *World, rail Rail, frame *pixels.Grid) Cell {
	if g.showsCart(frame, rail.Fwd, rail.Kind) || w.Holds(rail.Fwd) {
		return rail.Fwd
	}
	return rail.Home
}

// showsCart tells a cart from a button with four wires by its size.
func (g *Game) showsCart(frame *pixels.Grid, c Cell, kind Kind) bool {
	_, color := g.cartLook(kind, Up)
	return mostly(frame.Lift(centered(g.body, g.middle(c)), color), g.body)
}

// mostly reports whether seen has more than three quarters of sprite.
func mostly(seen, sprite pixels.Sprite) bool { return 4*seen.Shared(sprite) > 3*sprite.Count() }

// A stand is a cell in which a piece can show, with two opposite corners of a piece there.
type stand struct {
	row, col    uint8
	first, last uint16 // as indexes of [pixels.Grid.Bytes]
}

func (g *Game) stand(c Cell) stand {
	box := centered(g.body, g.middle(c))
	return stand{uint8(c.Row), uint8(c.Col), uint16(box.Top*pixels.Size + box.Left), uint16((box.Bottom()-1)*pixels.Size + box.Right() - 1)}
}

// readPieces returns a world with just the pieces that show in some cells.
func (g *Game) readPieces(frame *pixels.Grid, stands []stand) *World {
	w := &World{Me: Nowhere, Walker: Nowhere, Ghosts: []Cell{}}
	floor, wall, all := g.Colors.Floor, g.Colors.Wall, frame.Bytes()
	for _, s := range stands {
		// Two pixels rule out most cells, and one stray pixel fools neither.
		first, last := all[s.first], all[s.last]
		if first == last && (first == floor || first == wall) {
			continue
		}
		c := Cell{int(s.row), int(s.col)}
		for _, piece := range pieces {
			if color := g.pieceColor(piece); (first == color || last == color) && mostly(frame.Lift(centered(g.body, g.middle(c)), color), g.Sprites.Piece) {
				w.put(piece, c)
			}
		}
	}
	return w
}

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

// readHUD reads the slots and the counter bar, whose gap w already has.
func (g *Game) readHUD(w *World, frame *pixels.Grid) {
	shows := func(i int, s pixels.Sprite, color pixels.Color) bool {
		return i < MaxSlots-1 && mostly(frame.Lift(s.At(g.slot(i)), color), s)
	}
	n := 0
	for shows(n, g.Sprites.Slot, g.Colors.SlotUsed) {
		n++
	}
	w.HUD.Cursor = n
	for n++; shows(n, g.Sprites.SlotFree, g.Colors.SlotFree); {
		n++
	}
	w.HUD.N = n

	row, length := g.Geometry.BarRow, pixels.Size-w.BarGap
	w.Spent = length - min(length, pixels.Split(frame.RowMask(row, g.Colors.Bar), frame.RowMask(row, g.Colors.BarSpent)))
}
