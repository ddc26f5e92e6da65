package g50t

import (
	"math/bits"

	"arcparse/arc"
	sight "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// Switch is the key that ends a round.
const Switch = arc.Action5

// Direction returns the way in which an action moves the pawn, or 0.
func Direction(a arc.ActionID) sight.Dir {
	return [arc.Action7 + 1]sight.Dir{
		arc.Action1: sight.Up, arc.Action2: sight.Down, arc.Action3: sight.Left, arc.Action4: sight.Right,
	}[a]
}

// Step returns the state after an action. RESET restarts the level; nothing
// else changes one that is over. A key that the game has no use for costs a tick.
func (s *State) Step(action arc.Action) *State {
	a := action.ID
	if a == arc.Reset {
		return s.level.opening()
	}
	next := *s
	next.play(a)
	return &next
}

func (s *State) play(a arc.ActionID) {
	if s.events = 0; s.status != model.Playing {
		return
	}
	s.ticks++
	s.noteLists()
	switch d := Direction(a); {
	case d != 0 && s.level.free(s.at[pawn].next(d), s.out):
		s.move(d)
		s.resume()
	case a == Switch:
		s.pressSwitch()
	}
	s.noteLists()
	switch {
	case !s.pawnGone && s.level.goal[s.at[pawn]]:
		s.status = model.Cleared
	case s.pawnGone || s.ticks == Budget:
		s.status = model.Lost
	}
}

// pressSwitch remembers the pawn's tape, and rewinds it.
func (s *State) pressSwitch() {
	// An empty tape is remembered too, in place of that of a stalled rewind.
	s.remembered = s.tape
	if s.tape.length == 0 {
		s.events |= idle
		return
	}
	s.rewinding = true
	wasFast := s.fast
	if !s.undo() {
		s.fast = s.fast || wasFast
		return
	}
	s.rewind()
}

// resume takes up a stalled rewind after a move.
func (s *State) resume() {
	if !s.rewinding || s.pawnGone || s.level.goal[s.at[pawn]] {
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

func (s *State) noteLists() {
	wrong := s.removed != 0
	for piece := range s.pieces() {
		wrong = wrong || s.lists[piece] != s.level.padAt[s.at[piece]]
	}
	if wrong {
		s.events |= mislist
	}
}

// A beat is one move or undo, in which every piece takes at most one step.
type beat struct {
	out      set // the carts as they stood when it began
	released set
	moved    uint32 // a bit for each piece
}

func (s *State) move(d sight.Dir) {
	b, index := beat{out: s.out}, s.tape.length
	s.tape.push(d)
	s.walk(&b, pawn, d)
	for i := range s.tapes {
		if t := &s.tapes[i]; index < t.length {
			s.walk(&b, firstGhost+i, t.at(index))
		}
	}
	if !s.walkerGone {
		s.patrol(&b)
		s.pawnGone = s.at[walker] == s.at[pawn]
	}
	s.settle(&b)
}

// patrol moves the walker.
func (s *State) patrol(b *beat) {
	for range 4 {
		if s.heading = s.level.wayOn(s.at[walker], s.heading); s.walk(b, walker, s.heading) {
			s.walkerTape.push(s.heading)
			return
		}
		s.heading = s.heading.Back()
	}
}

// wayOn returns the first way that is no wall: ahead, clockwise, anticlockwise, back.
func (l *level) wayOn(at spot, heading sight.Dir) sight.Dir {
	for _, turn := range [...]int{0, 1, 3} {
		if d := heading.Turned(turn); l.walkable[at.next(d)] {
			return d
		}
	}
	return heading.Back()
}

// walk moves a piece one cell, unless it is blocked.
func (s *State) walk(b *beat, piece int, d sight.Dir) bool {
	from, to := s.at[piece], s.at[piece].next(d)
	if !s.level.free(to, b.out) {
		return false
	}
	s.at[piece] = to
	b.moved |= 1 << piece
	left := s.lists[piece] & s.level.padAt[from]
	s.lists[piece] &^= left
	if left&s.level.buttons != 0 && left&s.listed() == 0 {
		if b.released |= left; s.fast {
			s.swap(b, s.level.pad(left).portals)
		}
	}
	return true
}

// pad returns the first of some pads.
func (l *level) pad(pads set) *pad { return &l.pads[bits.TrailingZeros32(uint32(pads))] }

// settle ends a beat: buttons are released, then pressed, and carts crush.
func (s *State) settle(b *beat) {
	l, came := s.level, set(0) // the carts that got home
	for rest := b.released; rest != 0; rest &= rest - 1 {
		came |= s.out & l.pad(rest).springs
		s.out &^= l.pad(rest).springs
	}
	before := s.listed()
	for piece := range s.pieces() {
		if s.present(piece) {
			s.lists[piece] |= l.padAt[s.at[piece]]
		}
	}
	pressed := s.listed() &^ before & l.buttons
	if pressed&b.released != 0 {
		s.events |= handover
	}
	for ; pressed != 0; pressed &= pressed - 1 {
		button := l.pad(pressed)
		came |= s.out & button.latches
		if s.out = (s.out | button.springs) ^ button.latches; !s.fast {
			s.swap(b, button.portals)
		}
	}
	if !s.fast {
		s.pawnGone = s.pawnGone || l.cartAt[s.at[pawn]]&came != 0
		s.walkerGone = s.walkerGone || l.cartAt[s.at[walker]]&came != 0
	}
}

// swap exchanges the lists of two portals, and moves those listed.
func (s *State) swap(b *beat, portals set) {
	if portals == 0 {
		return
	}
	across := func(lists set) set {
		if own := lists & portals; own != 0 && own != portals {
			return lists ^ portals
		}
		return lists
	}
	s.removed = across(s.removed)
	for piece := range s.pieces() {
		if s.lists[piece]&portals != 0 {
			s.lists[piece] = across(s.lists[piece])
			if s.at[piece] = s.level.pad(s.lists[piece] & portals).at; b.moved>>piece&1 == 0 {
				s.events |= swapped
			}
		}
	}
}

// rewind undoes the pawn's tape, unless it stalls, and then begins the next round.
func (s *State) rewind() {
	for s.tape.length > 0 && !s.pawnGone {
		if !s.undo() {
			return
		}
	}
	s.nextRound()
}

// undo takes back the pawn's last move, and reports whether that moved anybody.
func (s *State) undo() bool {
	b := beat{out: s.out}
	d := s.tape.pop()
	index := s.tape.length
	if s.walkerTape.length > index {
		s.walkerGone = false
		s.walk(&b, walker, s.walkerTape.pop().Back())
	}
	for i := range s.tapes {
		if index < s.tapes[i].length {
			s.walk(&b, firstGhost+i, s.tapes[i].at(index).Back())
		}
	}
	s.walk(&b, pawn, d.Back())
	s.fast = index > 0
	if b.moved == 0 {
		s.events |= stalled
		return false
	}
	s.settle(&b)
	return true
}

func (s *State) nextRound() {
	s.at[pawn], s.rewinding, s.roundStart = s.level.start, false, s.out
	if ghost := s.pieces(); len(s.tapes)+1 < s.level.slots {
		s.at[ghost], s.lists[ghost], s.lists[pawn] = s.level.start, s.lists[pawn], 0
		s.tapes = append(s.tapes[:len(s.tapes):len(s.tapes)], s.remembered)
	} else {
		for ghost := firstGhost; ghost < s.pieces(); ghost++ {
			s.removed |= s.lists[ghost]
			s.at[ghost], s.lists[ghost] = nowhere, 0
		}
		s.tapes = nil
	}
	s.remembered = tape{}
}
