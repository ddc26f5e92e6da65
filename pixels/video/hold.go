package video

// Some clips show one picture for each step. Others show each step's animation, a
// grid to a beat, and then rest on its last grid. In the first kind a step that
// changes nothing looks like a rest too. So brief pictures are taken for animation
// only where the clip shows that rhythm, and the line between a pause and a rest is
// drawn low, as a step too many is better than one lost. In doubt the user must say.

import (
	"errors"
	"slices"
	"time"

	"arcparse/pixels"
)

// briefest is the longest time for which an animation shows one of its grids.
const briefest = 125 * time.Millisecond

// These are in beats.
const (
	shortestRest = 2.5
	clearRest    = 3.5 // far longer than a beat
	longestPause = 6.5 // within an animation
)

var errRhythm = errors.New("the pictures that show only briefly could be steps or animation; " +
	"give --settle 1ms to make each a step, or the least time for which a step shows, such as --settle 250ms")

// A rhythm is how long the stills of a clip stay.
type rhythm struct {
	beat time.Duration // the shortest time
	ends []*Still      // the first, and the last if it was reached
	// The stills in between, by whether they stay long enough to be a rest.
	brief, long []*Still
}

// holdFor works out how long a settled grid stays, from the first stills of a
// clip, which may be all. isKnown knows the settled frames of some games.
func holdFor(stills []*Still, all bool, isKnown func(*pixels.Grid) bool) (time.Duration, error) {
	if len(stills) < 3 {
		return 0, nil
	}
	r := rhythmOf(stills, all)
	briefKnown, briefRead := countKnown(r.brief, isKnown)
	briefAreSteps := briefRead > 0 && 4*briefKnown >= 3*briefRead
	if briefAreSteps || !r.keepsBeat() {
		return 0, nil
	}
	rests := slices.Concat(r.long, slices.DeleteFunc(slices.Clone(r.ends), r.isBrief))
	heldEnds := len(rests) - len(r.long)
	bothEndsHeld := heldEnds == len(r.ends)
	restsKnown, _ := countKnown(rests, isKnown)
	onlyRestsAreSteps := briefRead > 0 && restsKnown >= 2 && restsKnown == len(rests)
	regular := r.isRegular(rests, bothEndsHeld)
	hold := r.hold(regular || onlyRestsAreSteps)
	switch {
	case r.beat > briefest && regular && bothEndsHeld:
		return 0, errRhythm
	case r.beat > briefest:
		return 0, nil
	case onlyRestsAreSteps, regular:
		return hold, nil
	case len(r.long) == 0, !bothEndsHeld && !r.mostlyRests():
		return 0, nil
	case bothEndsHeld && r.mostlyRests() && r.standApart(rests, hold):
		return hold, nil
	case heldEnds == 0:
		return 0, nil
	}
	return 0, errRhythm
}

func rhythmOf(stills []*Still, all bool) *rhythm {
	// A trim may have shortened the stills at the ends, and a recorder may have held them.
	inner := stills[1 : len(stills)-1]
	r := &rhythm{ends: stills[:1:1], beat: slices.Min(lengthsOf(inner))}
	if all {
		r.ends = append(r.ends, stills[len(stills)-1])
	}
	for _, still := range inner {
		if r.isBrief(still) {
			r.brief = append(r.brief, still)
		} else {
			r.long = append(r.long, still)
		}
	}
	return r
}

func (r *rhythm) beats(n float64) time.Duration { return time.Duration(n * float64(r.beat)) }

func (r *rhythm) isBrief(still *Still) bool { return still.length() < r.beats(shortestRest) }

// lengthsOf returns them in rising order.
func lengthsOf(stills []*Still) []time.Duration {
	lengths := make([]time.Duration, len(stills))
	for i, still := range stills {
		lengths[i] = still.length()
	}
	slices.Sort(lengths)
	return lengths
}

// countKnown counts the stills that were read, and those of them that are settled frames of a known game.
func countKnown(stills []*Still, isKnown func(*pixels.Grid) bool) (known, read int) {
	for _, still := range stills {
		if !isRead(still.err) {
			continue
		}
		read++
		if isKnown(&still.Grid) {
			known++
		}
	}
	return known, read
}

// keepsBeat reports whether any brief stills come as an animation's do: for a
// single frame, or one upon another for a beat each.
func (r *rhythm) keepsBeat() bool {
	onBeat := func(s *Still) bool { return s.length() < r.beats(1.25) }
	for i, still := range r.brief {
		followsOne := i > 0 && still.From == r.brief[i-1].To && onBeat(r.brief[i-1])
		if still.frames == 1 || followsOne && onBeat(still) {
			return true
		}
	}
	return false
}

// mostlyRests reports whether the rests take most of the time.
func (r *rhythm) mostlyRests() bool {
	var resting, moving time.Duration
	for _, still := range r.long {
		resting += still.length()
	}
	for _, still := range r.brief {
		moving += still.length()
	}
	return resting > moving
}

// standApart reports whether the rests that a hold keeps are all far longer than a beat. Steps
// that change nothing would give every length, the shortest most often.
func (r *rhythm) standApart(rests []*Still, hold time.Duration) bool {
	return !slices.ContainsFunc(rests, func(s *Still) bool { return s.length() >= hold && s.length() < r.beats(clearRest) })
}

// isRegular reports whether the rests are those of a program that holds each step
// equally long. Steps that change nothing would not be so alike by chance.
func (r *rhythm) isRegular(rests []*Still, bothEndsHeld bool) bool {
	lengths := lengthsOf(rests)
	for _, length := range lengths {
		// The shorter the rests, and without the ends' word, the more it takes to rule chance out.
		fewest := 3
		if !bothEndsHeld || length < r.beats(clearRest) {
			fewest = 5
		}
		alike := r.countAlike(lengths, length)
		if alike >= fewest && 2*alike > len(lengths) {
			return true
		}
	}
	return false
}

func (r *rhythm) countAlike(lengths []time.Duration, length time.Duration) int {
	from, _ := slices.BinarySearch(lengths, length-r.beat/2)
	to, _ := slices.BinarySearch(lengths, length+r.beat/2)
	return to - from
}

// hold returns a time in the last clear gap between the lengths of pauses and those of rests.
// A narrower gap will do where there is other evidence of what the rests are.
func (r *rhythm) hold(evident bool) time.Duration {
	clearGap := 2.0
	if evident {
		clearGap = 1.5
	}
	longest := r.beats(longestPause)
	for _, end := range r.ends {
		if !r.isBrief(end) {
			longest = min(longest, end.length()-r.beat/2) // as it is a rest
		}
	}
	lengths := lengthsOf(slices.Concat(r.brief, r.long, r.ends))
	hold := r.beats(1.5)
	for i, pause := range lengths[:len(lengths)-1] {
		longer := len(lengths) - 1 - i
		// Rests are commoner than those that a step without a change has doubled.
		isRest := pause >= r.beats(shortestRest) && r.countAlike(lengths, pause) >= longer
		if pause >= longest || isRest {
			break
		}
		if float64(lengths[i+1]) >= clearGap*float64(pause)-float64(r.beat)/4 {
			hold = max(pause+r.beat/2, min(lengths[i+1]-r.beat/2, longest))
		}
	}
	return hold
}
