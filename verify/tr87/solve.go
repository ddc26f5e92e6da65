package tr87

// A solution has two parts: how far to shift the shapes at each stop, and a route
// for the focus by which to do it (route.go).
//
// If the focus is on the answer, the legend is fixed, and its rewriting of the
// prompt gives the shifts. If it is on the legend, the search plays the game's
// rewriting with a set of possible shifts for each run. Each time that a key may or
// may not match, it tries both, and narrows the sets to suit. When the prompt is
// used up, every choice from the sets wins, and the cheapest is taken.

import (
	"context"
	"fmt"
	"slices"

	"arcparse/arc"
	screen "arcparse/parse/tr87"
	"arcparse/verify/model"
)

const (
	// mostSteps bounds the search of a legend, whose ways can multiply with each glyph of the prompt.
	mostSteps = 50_000_000
	// stepsPerPoll is how many steps are taken between two looks at the context:
	// enough for the look to cost nothing beside them.
	stepsPerPoll = 1024
)

// Solve returns a shortest line, or the reason why there is none. It searches
// everything, but gives up on a legend with too many ways, and soon after ctx is done.
func (Engine) Solve(ctx context.Context, from *State) model.Solution {
	if err := ctx.Err(); err != nil {
		return model.Solution{Result: model.GaveUp, Reason: err.Error()}
	}
	q := &search{State: from, ctx: ctx}
	var whyNot string
	if from.level.world.Focus.Kind == screen.OnAnswer {
		whyNot = q.solveAnswer()
	} else {
		whyNot = q.solveLegend()
	}
	switch {
	case q.stopped != nil: // a line found so far may not be the shortest
		return model.Solution{Result: model.GaveUp, Reason: q.stopped.Error()}
	case q.best == nil && q.tooLong:
		return model.Solution{Result: model.Unwinnable, Reason: "too few presses are left"}
	case q.best == nil:
		return model.Solution{Result: model.Unwinnable, Reason: whyNot}
	}
	return model.Solution{Result: model.Solved, Actions: arc.Presses(q.best...)}
}

// A shiftSet has bit i set if a run may be shifted i places round its ring.
type shiftSet uint8

const anyShift shiftSet = 1<<screen.Ring - 1

func onlyShift(by int) shiftSet    { return 1 << by }
func (s shiftSet) has(by int) bool { return s&onlyShift(by) != 0 }

type search struct {
	*State  // that it begins from
	ctx     context.Context
	options []shiftSet     // by run; only the legend's are used
	best    []arc.ActionID // the shortest winning line so far
	tooLong bool           // whether some line ran out of presses
	steps   int
	stopped error // why the search was cut short, if it was
}

// solveAnswer searches a level whose legend is fixed. If no answer can win, it says why.
func (q *search) solveAnswer() (whyNot string) {
	want, _, ok := q.rewrite(nil)
	have := q.run(answer)
	switch {
	case !ok || len(want) == 0:
		return "the fixed legend has no rule for a part of the prompt"
	case len(want) > len(have):
		return fmt.Sprintf("the prompt rewrites to %d glyphs, but the answer has only %d", len(want), len(have))
	}
	// The answer need only begin with want, so any further glyphs stay as they are.
	shifts := make([]int, q.level.stops())
	for i, shape := range want {
		shifts[i] = placesBetween(have[i], shape)
		if shifted(have[i], shifts[i]) != shape {
			return "the prompt rewrites to a glyph that is not in the answer's ring"
		}
	}
	q.tryRoutes(shifts)
	return ""
}

// solveLegend searches a level whose answer is fixed. It returns what to say if it found no line.
func (q *search) solveLegend() (whyNot string) {
	q.options = slices.Repeat([]shiftSet{anyShift}, q.level.world.Runs())
	q.match([]part{{run: prompt, lookups: mostLookups}}, 0)
	return "no way of turning the legend's runs rewrites the prompt to the start of the answer"
}

// A part is what is left to rewrite of the prompt, or of a value that is looked up again.
type part struct {
	run     int
	shift   int // of the run
	from    int // its first glyph that is left
	lookups int // that are left for each glyph
}

// match tries every way to rewrite a stack of parts, the last one first, to the
// answer from glyph done on. It leaves the options as it found them.
func (q *search) match(todo []part, done int) {
	if len(todo) == 0 {
		q.tryCheapestShifts()
		return
	}
	top := todo[len(todo)-1]
	// The callers go on with their stacks, so append must copy.
	below := slices.Clip(todo[:len(todo)-1])
	text := q.run(top.run)[top.from:]
	if len(text) == 0 {
		q.match(below, done)
		return
	}
	q.steps++
	if q.steps > mostSteps || q.steps%stepsPerPoll == 0 {
		q.checkLimits()
	}
	if q.stopped != nil || top.lookups == 0 {
		return
	}
	saved := slices.Clone(q.options)
	for key := firstKey; key < len(q.options); key += runsPerRule {
		matching := q.options[key] & q.shiftToMatch(key, text, top.shift)
		if matching == 0 {
			continue
		}
		others := q.options[key] &^ matching
		rest := top
		rest.from += len(q.run(key))
		q.options[key] = matching
		q.matchValue(valueOf(key), append(below, rest), top.lookups-1, done)
		// The game takes the first key that matches, so a later one needs this one shifted so as not to.
		q.options[key] = others
		if others == 0 {
			break
		}
	}
	copy(q.options, saved)
}

// checkLimits stops the search if it has gone on too long, or its context is done.
func (q *search) checkLimits() {
	if q.steps > mostSteps {
		q.stopped = errTooManyWays
		return
	}
	q.stopped = q.ctx.Err()
}

var errTooManyWays = fmt.Errorf("the legend has more than %d ways to try", mostSteps)

// matchValue is match, with the value of a key that has just matched to come first.
func (q *search) matchValue(value int, todo []part, lookups, done int) {
	saved := q.options[value]
	if q.level.hasAnswerColor(value) {
		// It is part of the result, so the answer decides its shift.
		q.options[value] &= q.shiftToMatch(value, q.run(answer)[done:], 0)
		if q.options[value] != 0 {
			q.match(todo, done+len(q.run(value)))
		}
	} else {
		// It is looked up again, and which keys it matches depends on its shift.
		for shift := range screen.Ring {
			if !saved.has(shift) {
				continue
			}
			q.options[value] = onlyShift(shift)
			next := part{run: value, shift: shift, lookups: lookups}
			q.match(append(slices.Clip(todo), next), done)
		}
	}
	q.options[value] = saved
}

// shiftToMatch returns the shift, if any, with which a run is the start of a text
// that is itself shifted.
func (q *search) shiftToMatch(run int, text []int, textShift int) shiftSet {
	shapes := q.run(run)
	if len(shapes) == 0 || len(shapes) > len(text) {
		return 0
	}
	// A run is shifted as one, so its first glyph leaves no choice.
	shift := placesBetween(shapes[0], shifted(text[0], textShift))
	for i, shape := range shapes {
		if shifted(shape, shift) != shifted(text[i], textShift) {
			return 0
		}
	}
	return onlyShift(shift)
}

// cheapestFirst lists the shifts by the presses that they take.
var cheapestFirst = [screen.Ring]int{0, 1, 6, 2, 5, 3, 4}

// tryCheapestShifts takes for each run of the legend the fewest presses that its options allow.
func (q *search) tryCheapestShifts() {
	shifts := make([]int, q.level.stops())
	total := 0
	for stop := range shifts {
		for _, shift := range &cheapestFirst {
			if q.options[firstKey+stop].has(shift) {
				shifts[stop] = shift
				break
			}
		}
		_, presses := turnsFor(shifts[stop])
		total += presses
	}
	// A route only adds to these presses.
	if q.best == nil || total < len(q.best) {
		q.tryRoutes(shifts)
	}
}
