// Package g50t plays g50t, and holds its rules and its solver.
//
// [Start] gives the state at a level's opening, and [State.Step] the next one.
package g50t

import (
	"fmt"
	"slices"

	sight "arcparse/parse/g50t"
)

// A spot is a cell on a board that has a wall all round it.
type spot uint8

const (
	stride = sight.Side + 2
	// nowhere is a corner of that wall.
	nowhere spot = 0
)

func spotOf(c sight.Cell) spot {
	if !c.OnBoard() {
		return nowhere
	}
	return spot((c.Row+1)*stride + c.Col + 1)
}

func (p spot) cell() sight.Cell {
	if p == nowhere {
		return sight.Nowhere
	}
	return sight.Cell{Row: int(p)/stride - 1, Col: int(p)%stride - 1}
}

func (p spot) next(d sight.Dir) spot {
	return p + [...]spot{sight.Up: 256 - stride, sight.Right: 1, sight.Down: stride, sight.Left: 255}[d]
}

// A set has a bit for each pad, which is a button or a portal, or for each cart.
type set uint32

// setSize is the most pads, and the most carts, that the engine takes.
const setSize = 32

// A level is what stays fixed through one.
type level struct {
	board sight.Board
	// firstRead is the board as the parser first read it, if that had a cart's home wrong.
	firstRead  *sight.Board
	slots, gap int
	start      spot
	walker     spot // where it starts

	walkable [256]bool
	goal     [256]bool
	padAt    [256]set
	cartAt   [256]set // by home
	pads     []pad
	buttons  set
	portals  set
}

// A pad is a button, with what it works, or a portal.
type pad struct {
	at               spot
	springs, latches set
	portals          set // two, or none
}

func newLevel(w *sight.World) (*level, error) {
	l := &level{board: w.Board, slots: w.HUD.N, gap: w.BarGap, start: spotOf(w.Me), walker: spotOf(w.Walker)}
	for row, letters := range w.Terrain {
		for col, letter := range letters {
			at := spotOf(sight.Cell{Row: row, Col: col})
			l.walkable[at], l.goal[at] = letter != sight.Wall, letter == sight.Goal
			if letter == sight.Unsettled {
				return nil, fmt.Errorf("the terrain of %v is not settled", at.cell())
			}
		}
	}
	for i, rail := range w.Rails {
		if rail.Home == sight.Nowhere {
			return nil, fmt.Errorf("the home of cart %d is not settled", i)
		}
		l.cartAt[spotOf(rail.Home)] |= 1 << i
	}
	for _, wire := range w.Wires {
		l.addWire(wire)
	}
	if len(l.pads) > setSize || len(w.Rails) > setSize {
		return nil, fmt.Errorf("the engine takes at most %d carts, and as many buttons and portals", setSize)
	}
	return l, nil
}

func (l *level) addWire(wire sight.Wire) {
	var works pad
	add := func(c sight.Cell, p pad) set {
		p.at = spotOf(c)
		l.padAt[p.at] = 1 << len(l.pads)
		l.pads = append(l.pads, p)
		return l.padAt[p.at]
	}
	for _, c := range wire.Portals {
		if bit := add(c, pad{}); len(wire.Portals) == 2 {
			works.portals |= bit
		}
	}
	for i, rail := range l.board.Rails {
		switch {
		case !slices.Contains(wire.Buttons, rail.Button):
		case rail.Kind == sight.Spring:
			works.springs |= 1 << i
		default:
			works.latches |= 1 << i
		}
	}
	for _, c := range wire.Buttons {
		l.buttons |= add(c, works)
	}
	l.portals |= works.portals
}
