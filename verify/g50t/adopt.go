package g50t

import (
	"slices"

	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// Adopt returns a state that looks like w and has the tapes of s, or nil.
func (s *State) Adopt(w *screen.World) *State {
	l, err := newLevel(w)
	// A cursor further on than that of s would need tapes that s does not have.
	if err != nil || w.HUD.Cursor > len(s.ghostTapes) {
		return nil
	}
	// newLevel takes the pieces to be on their starts, which they have left once the round has a move.
	if s.pawnTape.length > 0 {
		l.start = s.level.start
		l.walkerStart = s.level.walkerStart
	}
	next := *s
	next.level = l
	next.ghostTapes = s.ghostTapes[:w.HUD.Cursor]
	next.adoptPieces(w)
	next.adoptCarts(w)
	next.adoptBar(w)
	next.status = model.Playing
	if next.pawnGone || next.ticks == Budget {
		next.status = model.Lost
	}
	return next.Shows(w)
}

func (s *State) adoptPieces(w *screen.World) {
	s.at[pawn] = spotOf(w.Me)
	s.pawnGone = w.Me == screen.Nowhere

	s.walkerGone = w.Walker == screen.Nowhere
	if !s.walkerGone {
		s.at[walker] = spotOf(w.Walker)
	} else if s.at[walker] == nowhere {
		// With a tape, a rewind would bring it back to life off the board.
		s.walkerTape = tape{}
	}

	// Each stand-in that shows where none is takes the place of one that does not show.
	ghosts := s.ghostSpots()
	unseen := func(at spot) bool { return !slices.Contains(w.Ghosts, at.cell()) }
	for _, c := range w.Ghosts {
		i := slices.IndexFunc(ghosts, unseen)
		if i >= 0 && !slices.Contains(ghosts, spotOf(c)) {
			ghosts[i] = spotOf(c)
		}
	}

	// No frame shows the pads' lists, so they are taken to be right.
	s.removedOn = 0
	s.listedOn = [mostPieces]set{}
	for piece := range s.pieces() {
		s.listedOn[piece] = s.padUnder(piece)
	}
}

func (s *State) adoptCarts(w *screen.World) {
	s.out = 0
	for i, rail := range w.Rails {
		if w.Carts[i].Cell == rail.Fwd {
			s.out |= only(i)
		}
	}
}

// adoptBar changes the ticks as little as it can to match the counter bar.
func (s *State) adoptBar(w *screen.World) {
	// A tape that was longer than the ticks could outgrow its array before the budget ran out.
	fewest := max(s.pawnTape.length, s.walkerTape.length)
	for s.spent() > w.Spent && s.ticks > fewest {
		s.ticks--
	}
	for s.spent() < w.Spent && s.ticks < Budget {
		s.ticks++
	}
}
