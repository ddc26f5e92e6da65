package g50t

import (
	"slices"

	sight "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// Budget is the tick on which the game is lost.
const Budget = 130

// The pieces, by index. The stand-ins follow, oldest first.
const (
	pawn = iota
	walker
	firstGhost
	mostPieces = firstGhost + sight.MaxSlots - 1
)

// A State is a moment of a level, with what the screen does not show. It is
// never changed once made, so it is safe to share.
type State struct {
	level *level
	tapes []tape // the stand-ins'; there are as many as the cursor counts
	core
	// These two describe the past, and have no bearing on the future.
	roundStart set // the carts that were out when the round began
	events     event
}

// core is the part of a state that == can compare.
type core struct {
	at [mostPieces]spot
	// lists holds the pads that list each piece. They learn only from a piece
	// that walks off, or is there when a step ends, so they can be wrong.
	lists   [mostPieces]set
	removed set // the pads that list a stand-in that is no more
	out     set // carts

	tape, walkerTape, remembered tape
	heading                      sight.Dir // the walker's
	ticks                        uint8
	status                       model.Status
	pawnGone, walkerGone         bool
	rewinding, fast              bool
}

// An event is something unusual in the last step.
type event uint8

const (
	idle     event = 1 << iota // the switch was pressed with an empty tape
	stalled                    // the rewind stopped short
	resumed                    // a move set a stalled rewind going again
	handover                   // a button was released and pressed in one step
	swapped                    // a portal moved a piece that had not just stepped onto it
	mislist                    // a pad's list was not who stood on it
)

// A tape is a series of moves, no longer than the budget.
type tape struct {
	moves  [(Budget + 3) / 4]uint8
	length uint8
}

func (t *tape) at(i uint8) sight.Dir { return sight.Dirs[t.moves[i/4]>>(i%4*2)&3] }

func (t *tape) push(d sight.Dir) {
	t.moves[t.length/4] |= uint8(d-sight.Up) << (t.length % 4 * 2)
	t.length++
}

func (t *tape) pop() sight.Dir {
	t.length--
	d := t.at(t.length)
	t.moves[t.length/4] &^= 3 << (t.length % 4 * 2)
	return d
}

// Start returns the state at a level's opening. If w cannot be one, the error
// is a [*model.Mismatch].
func Start(w *sight.World) (*State, error) {
	if err := w.Validate(); err != nil {
		return nil, err
	}
	l, err := newLevel(w)
	if err != nil {
		return nil, err
	}
	if m := notOpening(w); m != nil {
		return nil, m
	}
	return l.opening(), nil
}

func notOpening(w *sight.World) *model.Mismatch {
	for i, rail := range w.Rails {
		if m := model.Want("carts", sight.Cart{Cell: rail.Home, Kind: rail.Kind}, w.Carts[i]); m != nil {
			return m
		}
	}
	if w.Terrain.At(w.Me) == sight.Wall || w.Walker != sight.Nowhere && w.Terrain.At(w.Walker) == sight.Wall {
		return &model.Mismatch{Field: "me, walker", Expected: "cells that are no wall", Seen: w.Me.String() + ", " + w.Walker.String()}
	}
	return model.First(model.Want("spent", 0, w.Spent), model.Want("hud.cursor", 0, w.HUD.Cursor), model.WantAll("ghosts", nil, w.Ghosts))
}

func (l *level) opening() *State {
	s := &State{level: l}
	s.at[pawn], s.at[walker], s.heading, s.walkerGone = l.start, l.walker, sight.Down, l.walker == nowhere
	return s
}

// Status says whether the level goes on.
func (s *State) Status() model.Status { return s.status }

// Fresh reports whether no action was taken since the level began.
func (s *State) Fresh() bool { return s.ticks == 0 }

// Ticks returns the number of actions since the level began.
func (s *State) Ticks() int { return int(s.ticks) }

// Ghosts returns the cell of each stand-in, hidden or not, oldest first.
func (s *State) Ghosts() []sight.Cell {
	cells := make([]sight.Cell, len(s.tapes))
	for i := range cells {
		cells[i] = s.at[firstGhost+i].cell()
	}
	return cells
}

// Equal reports whether two states play on alike.
func (s *State) Equal(other *State) bool {
	a, b := s.level, other.level
	return s.core == other.core && slices.Equal(s.tapes, other.tapes) &&
		(a == b || a.start == b.start && a.walker == b.walker && a.slots == b.slots && a.gap == b.gap && a.board.Equal(&b.board))
}

func (s *State) pieces() int { return firstGhost + len(s.tapes) }

func (s *State) present(piece int) bool {
	return (piece != pawn || !s.pawnGone) && (piece != walker || !s.walkerGone)
}

// listed returns the pads that list anybody.
func (s *State) listed() set {
	pads := s.removed
	for _, lists := range s.lists[:s.pieces()] {
		pads |= lists
	}
	return pads
}

// free reports whether a piece can enter a spot while some carts are out.
func (l *level) free(p spot, out set) bool { return l.walkable[p] && l.cartAt[p]&^out == 0 }
