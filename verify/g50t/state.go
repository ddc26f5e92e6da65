package g50t

import (
	"slices"

	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// Budget is the tick on which the game is lost.
const Budget = 130

// The pieces, by index. The stand-ins come last, oldest first.
const (
	pawn = iota
	walker
	firstGhost
	// The round of the last slot makes no stand-in.
	mostPieces = firstGhost + screen.MaxSlots - 1
)

// A State is a moment of a level, with what the screen does not show. It is
// never changed once made, so it is safe to share.
type State struct {
	level      *level
	ghostTapes []tape // as many as the cursor counts
	core
	// These two describe the past, and have no bearing on the future.
	outAtRoundStart set // carts
	events          event
}

// core is the part of a state that == can compare.
type core struct {
	at [mostPieces]spot
	// Each pad keeps a list of who is on it, and listedOn holds the pads that list
	// each piece. A pad learns only from a piece that walks off it, or is there
	// when a step ends, so its list can be wrong.
	listedOn  [mostPieces]set
	removedOn set // the pads that still list a stand-in that was removed
	out       set // the carts that have given way

	pawnTape, walkerTape tape
	remembered           tape       // the next stand-in's, as the switch found the pawn's
	heading              screen.Dir // the walker's
	ticks                uint8
	status               model.Status
	pawnGone, walkerGone bool
	rewinding, fast      bool // see rewind.go
}

// An event is something unusual in the last step, which the rules may not describe.
type event uint8

const (
	idleSwitch     event = 1 << iota // the switch was pressed with an empty tape
	stalled                          // the rewind stopped short
	resumed                          // a move set a stalled rewind going again
	handover                         // a button was released and pressed in one step
	swappedWaiting                   // a portal moved a piece that had not just stepped onto it
	wrongList                        // a pad's list was not who stood on it
)

// Start returns the state at a level's opening. If w cannot be one, the error
// is a [*model.Mismatch].
func Start(w *screen.World) (*State, error) {
	if err := w.Validate(); err != nil {
		return nil, err
	}
	l, err := newLevel(w)
	if err != nil {
		return nil, err
	}
	mismatch := wantOpening(w)
	if mismatch != nil {
		return nil, mismatch
	}
	return l.opening(), nil
}

// wantOpening returns nil if a level can open with w.
func wantOpening(w *screen.World) *model.Mismatch {
	for i, rail := range w.Rails {
		mismatch := model.Want("carts", screen.Cart{Cell: rail.Home, Kind: rail.Kind}, w.Carts[i])
		if mismatch != nil {
			return mismatch
		}
	}
	pawnInWall := w.Terrain.At(w.Me) == screen.Wall
	walkerInWall := w.Walker != screen.Nowhere && w.Terrain.At(w.Walker) == screen.Wall
	if pawnInWall || walkerInWall {
		seen := w.Me.String() + ", " + w.Walker.String()
		return &model.Mismatch{Field: "me, walker", Expected: "cells that are no wall", Seen: seen}
	}
	return model.First(
		model.Want("spent", 0, w.Spent),
		model.Want("hud.cursor", 0, w.HUD.Cursor),
		model.WantAll("ghosts", nil, w.Ghosts))
}

func (l *level) opening() *State {
	s := &State{level: l}
	s.at[pawn] = l.start
	s.at[walker] = l.walkerStart
	s.heading = screen.Down
	s.walkerGone = l.walkerStart == nowhere
	return s
}

// Status says whether the level goes on.
func (s *State) Status() model.Status { return s.status }

// Fresh reports whether no action was taken since the level began.
func (s *State) Fresh() bool { return s.ticks == 0 }

// Ticks returns the number of actions since the level began.
func (s *State) Ticks() int { return int(s.ticks) }

// Ghosts returns the cell of each stand-in, hidden or not, oldest first.
func (s *State) Ghosts() []screen.Cell {
	cells := make([]screen.Cell, len(s.ghostTapes))
	for i, at := range s.ghostSpots() {
		cells[i] = at.cell()
	}
	return cells
}

// Equal reports whether two states play on alike.
func (s *State) Equal(other *State) bool {
	return s.core == other.core && slices.Equal(s.ghostTapes, other.ghostTapes) && s.level.equal(other.level)
}

// pieces returns the number of indexes in use. A pawn or walker that is gone keeps its own.
func (s *State) pieces() int { return firstGhost + len(s.ghostTapes) }

// ghostSpots returns the part of s.at that holds the stand-ins.
func (s *State) ghostSpots() []spot { return s.at[firstGhost:s.pieces()] }

func (s *State) present(piece int) bool {
	switch piece {
	case pawn:
		return !s.pawnGone
	case walker:
		return !s.walkerGone
	}
	return true
}

// padUnder returns the set that holds the pad in a piece's cell, if there is one.
func (s *State) padUnder(piece int) set { return s.level.padAt[s.at[piece]] }

// heldPads returns the pads that list anybody.
func (s *State) heldPads() set {
	held := s.removedOn
	for _, pads := range s.listedOn[:s.pieces()] {
		held |= pads
	}
	return held
}

// canStep reports whether the cell next to a piece has neither a wall nor a cart.
func (s *State) canStep(piece int, d screen.Dir) bool {
	return s.level.free(s.at[piece].next(d), s.out)
}

func (s *State) pawnOnGoal() bool { return !s.pawnGone && s.level.goal[s.at[pawn]] }

// inLastSlot reports whether the next round would remove the stand-ins, and not add one.
func (s *State) inLastSlot() bool { return len(s.ghostTapes)+1 >= s.level.slots }
