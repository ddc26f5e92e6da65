package tr87

import (
	"context"
	"fmt"
	"slices"

	"arcparse/arc"
	sight "arcparse/parse/tr87"
	"arcparse/verify/model"
)

// Solve returns a shortest line, or the reason why there is none. It searches everything.
func (Engine) Solve(_ context.Context, opening *State) model.Solution {
	q := &search{State: opening, options: slices.Repeat([]shifts{1}, opening.level.world.Runs())}
	reason := "no way of turning the legend's runs rewrites the prompt to the start of the answer"
	if opening.level.world.Focus.Kind == sight.OnAnswer {
		reason = q.turnAnswer()
	} else {
		for run := firstKey; run < len(q.options); run++ {
			q.options[run] = anyShift
		}
		q.match([]part{{run: prompt, depth: sight.Families}}, 0)
	}
	switch {
	case q.work > mostSteps:
		return model.Solution{Result: model.GaveUp, Reason: fmt.Sprintf("the legend has more than %d ways to try", mostSteps)}
	case q.best == nil:
		return model.Solution{Result: model.Unwinnable, Reason: reason}
	}
	return model.Solution{Result: model.Solved, Actions: arc.Presses(q.best...)}
}

const mostSteps = 50_000_000

// shifts has a bit for each number of places, from 0 to 6, that a run may be turned.
type shifts uint8

const anyShift shifts = 1<<sight.Ring - 1

type search struct {
	*State
	options []shifts // by run
	best    []arc.ActionID
	work    int
}

// turnAnswer solves a level whose legend is fixed, or says why it cannot.
func (q *search) turnAnswer() (reason string) {
	want, _, ok := q.rewrite(nil)
	have, turns := q.run(answer), make([]int, q.stops())
	switch {
	case !ok || len(want) == 0:
		return "the fixed legend has no rule for a part of the prompt"
	case len(want) > len(have):
		return fmt.Sprintf("the prompt rewrites to %d glyphs, but the answer has only %d", len(want), len(have))
	}
	for i, shape := range want {
		if turns[i] = slices.Index(ringFrom(have[i]), shape); turns[i] < 0 {
			return "the prompt rewrites to a glyph that is not in the answer's ring"
		}
	}
	q.offer(turns)
	return ""
}

func ringFrom(shape int) []int {
	ring := make([]int, sight.Ring)
	for by := range ring {
		ring[by] = shifted(shape, by)
	}
	return ring
}

// A part is what is left to rewrite of a run that is turned by some places.
type part struct{ run, by, from, depth int }

// match plays the game's rewriting on a legend whose turns are still open, and
// narrows them as it goes. todo is a stack, and done counts the answer's glyphs so far.
func (q *search) match(todo []part, done int) {
	if len(todo) == 0 {
		q.offerLegend()
		return
	}
	top, below := todo[len(todo)-1], todo[:len(todo)-1:len(todo)-1]
	if top.from == len(q.run(top.run)) {
		q.match(below, done)
		return
	}
	if q.work++; top.depth == 0 || q.work > mostSteps {
		return
	}
	saved := slices.Clone(q.options)
	// Each key either matches, in the one way that it can, or is turned so as not to.
	for key := firstKey; key < len(q.options); key += 2 {
		fits := q.fits(key, q.run(top.run)[top.from:], top.by) & q.options[key]
		if others := q.options[key] &^ fits; fits != 0 {
			rest := top
			rest.from += len(q.run(key))
			q.options[key] = fits
			q.matchValue(key+1, append(below, rest), top.depth-1, done)
			if q.options[key] = others; others == 0 {
				break
			}
		}
	}
	copy(q.options, saved)
}

func (q *search) matchValue(value int, todo []part, depth, done int) {
	w, saved := q.level.world, q.options[value]
	if w.Run(value).Color == w.Answer.Color {
		if q.options[value] &= q.fits(value, q.run(answer)[done:], 0); q.options[value] != 0 {
			q.match(todo, done+len(q.run(value)))
		}
	}
	for by := 0; by < sight.Ring && w.Run(value).Color != w.Answer.Color; by++ {
		if q.options[value] = saved & (1 << by); q.options[value] != 0 {
			q.match(append(todo[:len(todo):len(todo)], part{run: value, by: by, depth: depth}), done)
		}
	}
	q.options[value] = saved
}

// fits returns the turn, if any, with which a run is the start of a text that is itself turned.
func (q *search) fits(run int, text []int, by int) shifts {
	shapes := q.run(run)
	if len(shapes) == 0 || len(shapes) > len(text) {
		return 0
	}
	turn := (shifted(text[0], by)%sight.Ring - shapes[0]%sight.Ring + sight.Ring) % sight.Ring
	for i, shape := range shapes {
		if shifted(shape, turn) != shifted(text[i], by) {
			return 0
		}
	}
	return 1 << turn
}

// offerLegend takes for each run the fewest presses that its options allow.
func (q *search) offerLegend() {
	turns, presses := make([]int, q.stops()), 0
	for stop := range turns {
		for i, by := range [...]int{0, 1, 6, 2, 5, 3, 4} {
			if q.options[firstKey+stop]>>by&1 != 0 {
				turns[stop], presses = by, presses+(i+1)/2
				break
			}
		}
	}
	if q.best == nil || presses < len(q.best) {
		q.offer(turns)
	}
}

// offer tries each way to visit the stops that need turning: one way round, then
// back the other.
func (q *search) offer(turns []int) {
	if slices.Max(turns) == 0 { // a win is looked for only after a turn
		q.keep([]arc.ActionID{TurnForward, TurnBack})
		return
	}
	n := len(turns)
	for _, way := range [...][2]arc.ActionID{{FocusForward, FocusBack}, {FocusBack, FocusForward}} {
		for turnAt := range n {
			var line []arc.ActionID
			left, stop := slices.Clone(turns), 0
			for moves := 0; ; moves++ {
				if by := left[stop]; 2*by < sight.Ring {
					line = append(line, slices.Repeat([]arc.ActionID{TurnForward}, by)...)
				} else {
					line = append(line, slices.Repeat([]arc.ActionID{TurnBack}, sight.Ring-by)...)
				}
				if left[stop] = 0; slices.Max(left) == 0 {
					break
				}
				key := way[min(max(moves-turnAt+1, 0), 1)]
				line, stop = append(line, key), (stop+moving(key)+n)%n
			}
			q.keep(line)
		}
	}
}

// keep takes a line if it is the shortest so far. It may win before its end.
func (q *search) keep(line []arc.ActionID) {
	if q.best != nil && len(line) >= len(q.best) {
		return
	}
	s := q.State
	for i, a := range line {
		if s = s.Step(arc.Press(a)); s.status == model.Cleared {
			q.best = line[:i+1]
			return
		}
	}
}
