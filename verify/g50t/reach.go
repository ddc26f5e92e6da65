package g50t

import sight "arcparse/parse/g50t"

// distances returns for each spot the fewest moves to the goal, were there no
// carts and were every portal open.
func (l *level) distances() (distance [256]uint8) {
	const far = 2 * stride * sight.Side
	for p := range distance {
		if distance[p] = far; l.goal[p] {
			distance[p] = 0
		}
	}
	for changed := true; changed; {
		changed = false
		l.ways(^set(0), l.buttons, func(from, to spot, moves uint8) {
			if distance[to]+moves < distance[from] {
				distance[from], changed = distance[to]+moves, true
			}
		})
	}
	return distance
}

// mayBeWon reports whether the pawn could get to the goal if each button that
// any piece can get to were held at will.
func (l *level) mayBeWon() bool {
	var reached [256]uint8 // a bit for the pawn and its stand-ins, and one for the walker
	reached[l.start] |= 1 << pawn
	reached[l.walker] |= 1 << walker
	for changed := true; changed; {
		var out, buttons set
		for i, p := range l.pads {
			if reached[p.at] != 0 {
				out, buttons = out|p.springs|p.latches, buttons|1<<i
			}
		}
		changed = false
		l.ways(out, buttons, func(from, to spot, _ uint8) {
			changed = changed || reached[from]&^reached[to] != 0
			reached[to] |= reached[from]
		})
	}
	for p, who := range reached {
		if l.goal[p] && who&(1<<pawn) != 0 {
			return true
		}
	}
	return false
}

// ways calls visit for each step that is free while some carts are out, and
// each way through the portals of some buttons.
func (l *level) ways(out, buttons set, visit func(from, to spot, moves uint8)) {
	for from := range spot(stride * stride) {
		for _, d := range sight.Dirs {
			if l.walkable[from] && l.free(from.next(d), out) {
				visit(from, from.next(d), 1)
			}
		}
	}
	for i, p := range l.pads {
		if buttons>>i&1 != 0 && p.portals != 0 {
			a, b := l.pad(p.portals).at, l.pad(p.portals&(p.portals-1)).at
			visit(a, b, 0)
			visit(b, a, 0)
		}
	}
}
