package g50t

import (
	"fmt"
	"slices"

	screen "arcparse/parse/g50t"
)

// A level holds what stays fixed from an opening on, as tables for play.
type level struct {
	board screen.Board
	// firstRead is the board as the parser first read it, if that had a cart's home wrong.
	firstRead     *screen.Board
	slots, barGap int
	start         spot // of the pawn and the stand-ins
	walkerStart   spot // or nowhere

	walkable [spotValues]bool
	goal     [spotValues]bool
	padAt    [spotValues]set
	cartAt   [spotValues]set // by home
	pads     []pad
	buttons  set
	portals  set // those that have a partner
}

// A pad is a cell that notices who stands on it: a button or a portal.
type pad struct {
	at spot
	// The rest is what a button works.
	springs, latches set
	portals          set // two, or none
}

// portalPair is the number of portals that a wire needs to swap anything.
const portalPair = 2

// newLevel returns the level in which the pawn and the walker start where w shows them.
func newLevel(w *screen.World) (*level, error) {
	l := &level{board: w.Board, slots: w.HUD.N, barGap: w.BarGap, start: spotOf(w.Me), walkerStart: spotOf(w.Walker)}
	for row, letters := range w.Terrain {
		for col, letter := range letters {
			at := spotOf(screen.Cell{Row: row, Col: col})
			if letter == screen.Unsettled {
				return nil, fmt.Errorf("the terrain of %v is not settled", at.cell())
			}
			l.walkable[at] = letter != screen.Wall
			l.goal[at] = letter == screen.Goal
		}
	}
	for i, rail := range w.Rails {
		if rail.Home == screen.Nowhere {
			return nil, fmt.Errorf("the home of cart %d is not settled", i)
		}
		l.cartAt[spotOf(rail.Home)] |= only(i)
	}
	for _, wire := range w.Wires {
		l.addWire(wire)
	}
	if len(l.pads) > setSize || len(w.Rails) > setSize {
		return nil, fmt.Errorf("the engine takes at most %d carts, and as many buttons and portals", setSize)
	}
	return l, nil
}

// addWire adds a wire's portals and buttons. Each button works all that is on the wire.
func (l *level) addWire(wire screen.Wire) {
	var button pad
	for _, c := range wire.Portals {
		portal := l.addPad(pad{at: spotOf(c)})
		if len(wire.Portals) == portalPair {
			button.portals |= portal
		}
	}
	l.portals |= button.portals
	for i, rail := range l.board.Rails {
		if !slices.Contains(wire.Buttons, rail.Button) {
			continue
		}
		if rail.Kind == screen.Spring {
			button.springs |= only(i)
		} else {
			button.latches |= only(i)
		}
	}
	for _, c := range wire.Buttons {
		button.at = spotOf(c)
		l.buttons |= l.addPad(button)
	}
}

// addPad returns the set that holds just the new pad.
func (l *level) addPad(p pad) set {
	added := only(len(l.pads))
	l.pads = append(l.pads, p)
	l.padAt[p.at] = added
	return added
}

func (l *level) firstPad(pads set) *pad { return &l.pads[pads.first()] }

// free reports whether a piece can enter a spot while some carts are out.
func (l *level) free(p spot, out set) bool { return l.walkable[p] && l.cartAt[p]&^out == 0 }

// equal reports whether two levels play alike.
func (l *level) equal(other *level) bool {
	if l == other {
		return true
	}
	sameStarts := l.start == other.start && l.walkerStart == other.walkerStart
	sameCounters := l.slots == other.slots && l.barGap == other.barGap
	return sameStarts && sameCounters && l.board.Equal(&other.board)
}

// cartCell returns where a cart stands when it is out, or at home.
func cartCell(rail screen.Rail, out bool) screen.Cell {
	if out {
		return rail.Fwd
	}
	return rail.Home
}
