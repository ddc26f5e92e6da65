package video

// Some clips show one frame for each step. Others show each step's animation, a
// grid to a beat, and then rest on its last grid. In the first kind a step that
// changes nothing looks like a rest too, so brief pictures are taken for animation
// only where the whole clip has that rhythm. If it is in doubt, the user must say.

import (
	"errors"
	"slices"
	"time"

	"arcparse/pixels"
)

// briefest is the longest time for which an animation shows one of its grids.
const briefest = 125 * time.Millisecond

var errRhythm = errors.New("the pictures that show only briefly could be steps or animation; " +
	"give --settle 1ms to make each a step, or the least time for which a step shows, such as --settle 250ms")

// holdFor works out how long a settled grid stays, from the first stills of a
// clip, which may be all. isKnown knows the settled frames of some games.
func holdFor(stills []*Still, all bool, isKnown func(*pixels.Grid) bool) (time.Duration, error) {
	lengths := make([]time.Duration, len(stills))
	for i, still := range stills {
		lengths[i] = still.length()
	}
	if len(lengths) == 0 {
		return 0, nil
	}
	slices.Sort(lengths)
	beat, long := lengths[len(lengths)/3], lengths[len(lengths)-1-len(lengths)/32]
	// An animation pauses for up to six beats.
	hold := 13 * beat / 2
	switch {
	case beat > briefest:
		// Few steps have an animation, if any.
		hold = min(beat/2, briefest)
		beat = min(lengths[0], briefest)
	case long <= hold:
		hold = 5 * beat / 2
	}
	brief, rests := split(stills, hold)
	if len(rests) == 0 || len(brief) == 0 || areSteps(brief, isKnown) {
		return 0, nil
	}
	opensAtRest := stills[0].length() >= hold
	endsAtRest := !all || stills[len(stills)-1].length() >= hold
	switch {
	case areAlike(rests, beat) && (opensAtRest || endsAtRest), opensAtRest && endsAtRest && mostly(rests, stills):
		return hold, nil
	case !opensAtRest && !endsAtRest, !mostly(rests, stills):
		return 0, nil
	}
	return 0, errRhythm
}

func split(stills []*Still, hold time.Duration) (brief, rests []*Still) {
	for _, still := range stills {
		if still.length() < hold {
			brief = append(brief, still)
		} else {
			rests = append(rests, still)
		}
	}
	return brief, rests
}

// areSteps reports whether most of those stills that were read are settled frames of a known game.
func areSteps(stills []*Still, isKnown func(*pixels.Grid) bool) bool {
	read, known := 0, 0
	for _, still := range stills {
		if !isRead(still.err) {
			continue
		}
		read++
		if isKnown(&still.Grid) {
			known++
		}
	}
	return read > 0 && 4*known >= 3*read
}

// mostly reports whether the rests take most of the clip's time.
func mostly(rests, stills []*Still) bool {
	total := func(stills []*Still) (sum time.Duration) {
		for _, still := range stills {
			sum += still.length()
		}
		return sum
	}
	return 2*total(rests) > total(stills)
}

// areAlike reports whether the rests are those of a program that holds each step
// equally long: none is much shorter than most, and chance would not make them so.
func areAlike(rests []*Still, beat time.Duration) bool {
	const fewest, shortestRest = 3, 4 // rests, and beats
	shortest := slices.MinFunc(rests, func(a, b *Still) int { return int(a.length() - b.length()) }).length()
	alike := 0
	for _, rest := range rests {
		if rest.length() <= shortest+shortest/4 {
			alike++
		}
	}
	return alike >= fewest && 2*alike > len(rests) && shortest >= shortestRest*beat-beat/2
}
