package g50t

// A move has two halves. First the pieces walk, one after another: the pawn, the
// stand-ins, the walker. Then the board settles: buttons that were left are
// released, buttons that were reached are pressed, and carts that get home crush.
// Buttons and portals go by their lists of who is on them, not by who is there.
//
// The unexported methods change a state in place, so they are called on a copy.

import (
	"arcparse/arc"
	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// Step returns the state after an action. RESET restarts the level; nothing
// else changes one that is over. A key that the game has no use for costs a tick.
func (s *State) Step(action arc.Action) *State {
	if action.ID == arc.Reset {
		return s.level.opening()
	}
	next := *s
	next.play(action.ID)
	return &next
}

func (s *State) play(key arc.ActionID) {
	s.events = 0
	if s.status != model.Playing {
		return
	}
	s.ticks++
	// A list that is wrong before the action may be right after it, so look at both times.
	s.noteWrongLists()
	switch {
	case key == Switch:
		s.pressSwitch()
	case isDirectionKey(key) && s.canStep(pawn, Direction(key)):
		// Nobody else moves when the pawn is blocked.
		s.move(Direction(key))
		s.resumeRewind()
	}
	s.noteWrongLists()
	switch {
	case s.pawnOnGoal(): // even on the last tick
		s.status = model.Cleared
	case s.pawnGone || s.ticks == Budget:
		s.status = model.Lost
	}
}

func (s *State) noteWrongLists() {
	wrong := s.removedOn != 0
	for piece := range s.pieces() {
		wrong = wrong || s.listedOn[piece] != s.padUnder(piece)
	}
	if wrong {
		s.events |= wrongList
	}
}

// A stepLog is kept through one move or undo, in which each piece walks at most one cell.
type stepLog struct {
	outBefore set // carts block where they stood when it began
	released  set // buttons
	moved     set // pieces
}

func (s *State) move(d screen.Dir) {
	log := stepLog{outBefore: s.out}
	// The stand-ins keep time by the pawn's tape, so one that is blocked loses that move.
	index := s.pawnTape.length
	s.pawnTape.push(d)
	s.walk(&log, pawn, d)
	for i := range s.ghostTapes {
		if index < s.ghostTapes[i].length {
			s.walk(&log, firstGhost+i, s.ghostTapes[i].at(index))
		}
	}
	if !s.walkerGone {
		s.patrol(&log)
		s.pawnGone = s.at[walker] == s.at[pawn]
	}
	s.settle(&log)
}

// patrolTries is how often the game lets the walker choose a way in one move.
const patrolTries = 4

// patrol moves the walker.
func (s *State) patrol(log *stepLog) {
	for range patrolTries {
		s.heading = s.level.walkerWay(s.at[walker], s.heading)
		if s.walk(log, walker, s.heading) {
			s.walkerTape.push(s.heading)
			return
		}
		// The choice took no notice of carts. At one, the walker turns round and chooses again.
		s.heading = s.heading.Back()
	}
}

// The quarter turns that [screen.Dir.Turned] takes.
const (
	straightOn    = 0
	clockwise     = 1
	anticlockwise = 3
)

// walkerWay returns the first way that is no wall, or else back.
func (l *level) walkerWay(at spot, heading screen.Dir) screen.Dir {
	for _, turn := range [...]int{straightOn, clockwise, anticlockwise} {
		d := heading.Turned(turn)
		if l.walkable[at.next(d)] {
			return d
		}
	}
	return heading.Back()
}

// walk moves a piece one cell, and reports false if it is blocked.
func (s *State) walk(log *stepLog, piece int, d screen.Dir) bool {
	to := s.at[piece].next(d)
	if !s.level.free(to, log.outBefore) {
		return false
	}
	// Only the pad that it leaves takes it off its list. Any other goes on listing it.
	left := s.listedOn[piece] & s.padUnder(piece)
	s.listedOn[piece] &^= left
	s.at[piece] = to
	log.moved |= only(piece)

	lastOffButton := left&s.level.buttons != 0 && left&s.heldPads() == 0
	if !lastOffButton {
		return true
	}
	log.released |= left
	if s.fast {
		// A fast rewind swaps at the release, before the later pieces walk.
		s.swap(log, s.level.firstPad(left).portals)
	}
	return true
}

// settle ends a move or an undo: buttons are released, then pressed, and carts crush.
func (s *State) settle(log *stepLog) {
	l := s.level
	var cameHome set
	for released := log.released; released != 0; released = released.rest() {
		springs := l.firstPad(released).springs
		cameHome |= s.out & springs
		s.out &^= springs
	}

	// Those who left are off the lists already, so a button that changes hands is pressed afresh.
	heldBefore := s.heldPads()
	for piece := range s.pieces() {
		if s.present(piece) {
			s.listedOn[piece] |= s.padUnder(piece)
		}
	}
	pressed := (s.heldPads() &^ heldBefore) & l.buttons
	if pressed&log.released != 0 {
		s.events |= handover
	}
	for ; pressed != 0; pressed = pressed.rest() {
		button := l.firstPad(pressed)
		cameHome |= s.out & button.latches
		s.out |= button.springs
		s.out ^= button.latches
		if !s.fast {
			s.swap(log, button.portals)
		}
	}

	// A cart that got home crushes even if a press has sent it out again. It never crushes a stand-in.
	if !s.fast {
		s.pawnGone = s.pawnGone || l.cartAt[s.at[pawn]]&cameHome != 0
		s.walkerGone = s.walkerGone || l.cartAt[s.at[walker]]&cameHome != 0
	}
}

// swap exchanges the lists of two portals, and moves those listed, wherever they stand.
func (s *State) swap(log *stepLog, portals set) {
	if portals == 0 {
		return
	}
	s.removedOn = exchanged(s.removedOn, portals)
	for piece := range s.pieces() {
		if s.listedOn[piece]&portals == 0 {
			continue
		}
		s.listedOn[piece] = exchanged(s.listedOn[piece], portals)
		s.at[piece] = s.level.firstPad(s.listedOn[piece] & portals).at
		if !log.moved.has(piece) {
			s.events |= swappedWaiting
		}
	}
}

// exchanged returns pads with each of a pair in place of the other.
func exchanged(pads, pair set) set {
	common := pads & pair
	if common == 0 || common == pair {
		return pads
	}
	// It has just one of the two, so flipping both takes that one out and puts the other in.
	return pads ^ pair
}
