package g50t

import (
	"strings"

	"arcparse/pixels"
)

// Draw paints the whole of frame from w, which must be valid.
func (g *Game) Draw(w *World, frame *pixels.Grid) {
	cache := w.validCache()
	if cache != nil && cache.game == g {
		copy(frame[:], cache.picture[:]) // which is faster than an assignment
	} else {
		g.drawBoard(&w.Board, frame)
	}
	g.drawCarts(w, frame)
	for i := range g.pieceLooks {
		g.drawPieces(w, &g.pieceLooks[i], frame)
	}
	g.drawHUD(w, frame)
}

func (g *Game) drawCarts(w *World, frame *pixels.Grid) {
	for i, cart := range w.Carts {
		middle := cart.At
		if middle == (pixels.Point{}) {
			middle = g.middle(cart.Cell)
		}
		facing := w.Rails[i].Dir()
		frame.Draw(g.tile.Around(middle).Corner(), g.cartLook(cart.Kind).pictures[facing])
	}
}

// drawPieces draws all the pieces of one kind.
func (g *Game) drawPieces(w *World, kind *pieceLook, frame *pixels.Grid) {
	for _, c := range w.cellsOf(kind.piece) {
		if c != Nowhere {
			frame.Draw(g.bodyBox(c).Corner(), kind.picture)
		}
	}
	for _, mover := range w.Between {
		if mover.Piece == kind.piece {
			frame.Draw(g.body.Around(mover.At).Corner(), kind.picture)
		}
	}
}

// drawBoard paints the whole of frame with what stays the same through a level.
func (g *Game) drawBoard(b *Board, frame *pixels.Grid) {
	dark := g.darkPixels(b)
	frame.Fill(pixels.Screen, g.Colors.Wall)
	frame.Paint(&dark, g.Colors.Floor)
	for _, wire := range b.Wires {
		color := pixels.Color(wire.Color)
		for _, stretch := range wire.Path {
			frame.Fill(stretch, color)
		}
		for _, c := range wire.Buttons {
			frame.Stamp(g.Sprites.Button.Around(g.middle(c)).Corner(), g.Sprites.Button, color)
		}
		for _, c := range wire.Portals {
			frame.Stamp(g.box(c).Corner(), g.Sprites.Portal, color)
		}
	}
	for row, letters := range b.Terrain {
		col := strings.IndexByte(letters, Goal)
		if col >= 0 {
			frame.Stamp(g.box(Cell{row, col}).Corner(), g.goal[b.GoalOpens], g.Colors.Goal)
		}
	}
}

// darkPixels returns what has the floor's colour: the walkable cells, and an
// outline round wires, portals and the goal.
func (g *Game) darkPixels(b *Board) (dark pixels.Mask) {
	for _, wire := range b.Wires {
		for _, stretch := range wire.Path {
			dark.Set(stretch.Grow(1))
		}
	}
	for c := range cells {
		letter := b.Terrain.At(c)
		if hasOutline(letter) {
			dark.Set(g.box(c).Grow(1))
		} else if letter != Wall {
			dark.Set(g.box(c))
		}
	}
	return dark
}

func hasOutline(letter byte) bool { return letter == Portal || letter == Goal }

func (g *Game) drawHUD(w *World, frame *pixels.Grid) {
	for i := range w.HUD.N {
		switch {
		case i < w.HUD.Cursor:
			frame.Stamp(g.slot(i), g.Sprites.Slot, g.Colors.SlotUsed)
		case i == w.HUD.Cursor:
			frame.Stamp(g.slot(i), g.Sprites.Slot, g.Colors.SlotCurrent)
			frame.Stamp(g.cursor(i), g.Sprites.Cursor, g.Colors.SlotCurrent)
		default:
			frame.Stamp(g.slot(i), g.Sprites.SlotFree, g.Colors.SlotFree)
		}
	}
	g.bar(w).Draw(frame, w.Spent)
	frame.Fill(gapBox(w), g.Colors.Floor)
}
