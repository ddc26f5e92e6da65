package g50t

// The switch restores no earlier state. It plays the round backwards, one undo for
// each move on the pawn's tape, and an undo is made of ordinary steps that can be
// blocked and that work buttons. If an undo moves nobody the rewind stalls: the
// action ends there, and a later move or switch takes the rewind up again.
//
// A rewind is fast from after the steps of its first undo until after those of its
// last. Carts then crush nobody, and portals swap at a release and not at a press.

import "slices"

// pressSwitch remembers the pawn's tape, and rewinds it.
func (s *State) pressSwitch() {
	// An empty tape is remembered too, in place of that of a stalled rewind.
	s.remembered = s.pawnTape
	if s.pawnTape.length == 0 {
		s.events |= idleSwitch
		return
	}
	s.rewinding = true
	wasFast := s.fast
	if !s.undo() {
		// Unlike a later undo, a first one that stalls never ends the fast part.
		s.fast = s.fast || wasFast
		return
	}
	s.rewind()
}

// resumeRewind takes up a stalled rewind after a move, unless that move ended the level.
func (s *State) resumeRewind() {
	if !s.rewinding || s.pawnGone || s.pawnOnGoal() {
		return
	}
	s.events |= resumed
	if s.fast {
		s.rewind()
		return
	}
	// It stalled on its last undo, so the move stays, as the first of the new round.
	s.nextRound()
}

// rewind undoes the pawn's tape, unless it stalls, and then begins the next round.
func (s *State) rewind() {
	for s.pawnTape.length > 0 && !s.pawnGone {
		if !s.undo() {
			return
		}
	}
	s.nextRound()
}

// undo takes back the pawn's last move, and reports whether that moved anybody.
func (s *State) undo() bool {
	log := stepLog{outBefore: s.out}
	d := s.pawnTape.pop()
	index := s.pawnTape.length
	// A crushed walker's tape stopped growing, so it comes back when the rewind gets to that point.
	if s.walkerTape.length > index {
		s.walkerGone = false
		s.walk(&log, walker, s.walkerTape.pop().Back())
	}
	for i := range s.ghostTapes {
		if index < s.ghostTapes[i].length {
			s.walk(&log, firstGhost+i, s.ghostTapes[i].at(index).Back())
		}
	}
	s.walk(&log, pawn, d.Back())
	// This changes between the steps and the presses, and also if the undo stalls.
	s.fast = index > 0
	if log.moved == 0 {
		s.events |= stalled
		return false
	}
	s.settle(&log)
	return true
}

// nextRound puts the pawn on the start and advances the cursor. The walker and
// the older stand-ins stay where the rewind left them.
func (s *State) nextRound() {
	s.at[pawn] = s.level.start
	s.rewinding = false
	s.outAtRoundStart = s.out
	if s.inLastSlot() {
		s.removeGhosts()
	} else {
		s.addGhost()
	}
	s.remembered = tape{}
}

func (s *State) addGhost() {
	ghost := s.pieces()
	s.at[ghost] = s.level.start
	// A pad that still lists the pawn lists the stand-in from now on.
	s.listedOn[ghost] = s.listedOn[pawn]
	s.listedOn[pawn] = 0
	// Other states share the tapes, so append must copy them.
	s.ghostTapes = append(slices.Clip(s.ghostTapes), s.remembered)
}

func (s *State) removeGhosts() {
	for ghost := firstGhost; ghost < s.pieces(); ghost++ {
		// It never walks off, so a button that lists it stays held.
		s.removedOn |= s.listedOn[ghost]
		// Equal compares the unused entries too.
		s.at[ghost] = nowhere
		s.listedOn[ghost] = 0
	}
	s.ghostTapes = nil
}
