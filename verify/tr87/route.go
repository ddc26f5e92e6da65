package tr87

// The stops lie on a circle. A shortest route from the focus
// past some of them turns round at most once, so all such routes are tried.

import (
	"slices"

	"arcparse/arc"
	screen "arcparse/parse/tr87"
	"arcparse/verify/model"
)

// tryRoutes tries the lines that shift each stop by so many places.
func (q *search) tryRoutes(shifts []int) {
	if slices.Max(shifts) == 0 {
		// It is solved as it stands, but the game looks for a win only after a turn.
		q.tryLine([]arc.ActionID{TurnForward, TurnBack})
		return
	}
	for outward := range len(shifts) {
		q.tryLine(route(shifts, q.focus, FocusForward, outward, FocusBack))
	}
	for outward := range len(shifts) {
		q.tryLine(route(shifts, q.focus, FocusBack, outward, FocusForward))
	}
}

// route returns the line that moves the focus from a stop by one key for some stops, and then by
// the other, and shifts each stop when it first gets there. It ends with the last shift.
func route(shifts []int, stop int, out arc.ActionID, outward int, back arc.ActionID) (line []arc.ActionID) {
	left := slices.Clone(shifts)
	for moves := 0; ; moves++ {
		turn, presses := turnsFor(left[stop])
		for range presses {
			line = append(line, turn)
		}
		left[stop] = 0
		if slices.Max(left) == 0 {
			return line
		}
		move := back
		if moves < outward {
			move = out
		}
		line = append(line, move)
		stop = stepRound(stop, focusSteps[move], len(shifts))
	}
}

// turnsFor returns the shorter way round the ring to a shift.
func turnsFor(shift int) (key arc.ActionID, presses int) {
	backward := screen.Ring - shift
	if shift < backward {
		return TurnForward, shift
	}
	return TurnBack, backward
}

// tryLine plays a line that is shorter than the best so far, and keeps it if it wins.
func (q *search) tryLine(line []arc.ActionID) {
	if q.best != nil && len(line) >= len(q.best) {
		return
	}
	s := q.State
	for i, key := range line {
		s = s.Step(arc.Press(key))
		// It may pass through another solution before its end.
		if s.status == model.Cleared {
			q.best = line[:i+1]
			return
		}
	}
	q.tooLong = q.tooLong || s.status == model.Lost
}
