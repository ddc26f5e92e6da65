package g50t

// The solver asks two questions of the floor plan alone: how far the goal is, and
// whether it can be reached at all. Both are answered for an easier game, without
// timing, by going over every way between two cells until nothing changes.

import screen "arcparse/parse/g50t"

// unreachable is more than any distance and than the budget, and one more still fits a byte.
const unreachable = 240

// distances returns for each spot the fewest moves to the goal, were there no
// carts and were every portal open.
func (l *level) distances() (distance [spotValues]uint8) {
	for p := range distance {
		if !l.goal[p] {
			distance[p] = unreachable
		}
	}
	const allCarts = ^set(0)
	for changed := true; changed; {
		changed = false
		l.eachWay(allCarts, l.buttons, func(from, to spot, moves uint8) {
			if distance[to]+moves < distance[from] {
				distance[from] = distance[to] + moves
				changed = true
			}
		})
	}
	return distance
}

// mayBeWon reports whether the pawn could get to the goal if each button that
// any piece can get to were held at will.
func (l *level) mayBeWon() bool {
	// The walker is kept apart, as it presses buttons but cannot win. A stand-in counts as the pawn.
	var reachedBy [spotValues]set
	reachedBy[l.start] |= only(pawn)
	reachedBy[l.walkerStart] |= only(walker)
	for changed := true; changed; {
		var out, held set
		for i, p := range l.pads {
			if reachedBy[p.at] != 0 {
				out |= p.springs | p.latches
				held |= only(i)
			}
		}
		changed = false
		l.eachWay(out, held, func(from, to spot, _ uint8) {
			newcomers := reachedBy[from] &^ reachedBy[to]
			if newcomers != 0 {
				reachedBy[to] |= newcomers
				changed = true
			}
		})
	}
	for p, pieces := range reachedBy {
		if l.goal[p] && pieces.has(pawn) {
			return true
		}
	}
	return false
}

// eachWay calls visit for each step that is free while some carts are out, and
// each way through the portals of some buttons.
func (l *level) eachWay(out, buttons set, visit func(from, to spot, moves uint8)) {
	for from := range spot(stride * stride) {
		for _, d := range screen.Dirs {
			if l.walkable[from] && l.free(from.next(d), out) {
				visit(from, from.next(d), 1)
			}
		}
	}
	for i, p := range l.pads {
		if !buttons.has(i) || p.portals == 0 {
			continue
		}
		one := l.firstPad(p.portals).at
		other := l.firstPad(p.portals.rest()).at
		// A swap can come in the very move that reaches the portal, so it costs none.
		visit(one, other, 0)
		visit(other, one, 0)
	}
}
