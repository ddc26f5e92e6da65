package g50t

import (
	"slices"

	"arcparse/pixels"
)

// Draw paints the whole of frame from w, which must be valid.
func (g *Game) Draw(w *World, frame *pixels.Grid) {
	if m := w.known(); m != nil && m.game == g {
		copy(frame[:], m.picture[:]) // which is faster than an assignment
	} else {
		g.drawBoard(&w.Board, frame)
	}
	for i, cart := range w.Carts {
		at := cart.At
		if at == (pixels.Point{}) {
			at = g.middle(cart.Cell)
		}
		sprite, color := g.cartLook(cart.Kind, w.Rails[i].Dir())
		g.drawOpaque(frame, at, g.tile, sprite, color)
	}
	for _, piece := range pieces {
		for _, c := range w.cellsOf(piece) {
			if c != Nowhere {
				g.drawOpaque(frame, g.middle(c), g.body, g.Sprites.Piece, g.pieceColor(piece))
			}
		}
		for _, mover := range w.Between {
			if mover.Piece == piece {
				g.drawOpaque(frame, mover.At, g.body, g.Sprites.Piece, g.pieceColor(piece))
			}
		}
	}
	g.drawHUD(w, frame)
}

func (w *World) cellsOf(p Piece) []Cell {
	switch p {
	case Pawn:
		return []Cell{w.Me}
	case Walker:
		return []Cell{w.Walker}
	}
	return w.Ghosts
}

func (g *Game) drawOpaque(frame *pixels.Grid, middle pixels.Point, under, sprite pixels.Sprite, color pixels.Color) {
	frame.StampOver(under.Centered(middle), sprite, color, under, g.Colors.Floor)
}

func (g *Game) drawBoard(b *Board, frame *pixels.Grid) {
	dark := g.outlines(b)
	for c := range cells {
		if b.Terrain.At(c) != Wall {
			dark.Set(g.box(c))
		}
	}
	frame.Fill(pixels.Screen, g.Colors.Wall)
	frame.Paint(&dark, g.Colors.Floor)
	for _, wire := range b.Wires {
		color := pixels.Color(wire.Color)
		for _, stretch := range wire.Path {
			frame.Fill(stretch, color)
		}
		for _, c := range wire.Buttons {
			frame.Stamp(g.Sprites.Button.Centered(g.middle(c)), g.Sprites.Button, color)
		}
		for _, c := range wire.Portals {
			frame.Stamp(g.box(c).Corner(), g.Sprites.Portal, color)
		}
	}
	for row, letters := range b.Terrain {
		if col := slices.Index([]byte(letters), Goal); col >= 0 {
			frame.Stamp(g.box(Cell{row, col}).Corner(), g.goal[b.GoalOpens], g.Colors.Goal)
		}
	}
}

// outlines returns what wires, portals and the goal darken, walkable or not.
func (g *Game) outlines(b *Board) (dark pixels.Mask) {
	for _, wire := range b.Wires {
		for _, stretch := range wire.Path {
			dark.Set(stretch.Grow(1))
		}
	}
	for c := range cells {
		if letter := b.Terrain.At(c); letter == Portal || letter == Goal {
			dark.Set(g.box(c).Grow(1))
		}
	}
	return dark
}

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
	whole, spent, gap := g.bar(w)
	frame.Fill(whole, g.Colors.Bar)
	frame.Fill(spent, g.Colors.BarSpent)
	frame.Fill(gap, g.Colors.Floor)
}
