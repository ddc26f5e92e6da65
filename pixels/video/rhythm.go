package video

// Some clips show one picture for each step. Others show each step's animation, a
// grid to a beat, and then rest on its last grid. In the first kind a step that
// changes nothing looks like a rest too. So brief pictures are taken for animation
// only where the clip shows that rhythm, and the line between a pause and a rest is
// drawn low, as a step too many is better than one lost. In doubt the user must say.
//
// A beat is the length of the shortest still. A rest is a still that stays for
// several beats, and a pause is one within an animation that stays for more than one.

import (
	"errors"
	"slices"
	"time"

	"arcparse/pixels"
)

// slowestBeat is the longest time for which an animation shows one of its grids.
const slowestBeat = 125 * time.Millisecond

// These are in beats.
const (
	onBeat       = 1.25 // a still that is shorter stays for one
	overOneBeat  = 1.5  // halfway to two
	shortestRest = 2.5
	clearRest    = 3.5 // far longer than a beat
	longestPause = 6.5 // within an animation
)

// everyStill is the shortest step of a clip in which each still is one.
const everyStill time.Duration = 0

var errRhythm = errors.New("the pictures that show only briefly could be steps or animation; " +
	"give --settle 1ms to make each a step, or the least time for which a step shows, such as --settle 250ms")

// A rhythm is how long the stills of a clip stay.
type rhythm struct {
	beat time.Duration
	ends []*Still // the first, and the last if it was reached
	// The stills in between, by whether they stay long enough to be a rest.
	brief, long []*Still
	// rests holds the long stills, and the ends that stay as long.
	rests []*Still
}

// shortestStepOf works out how long a settled grid stays at the least, from the first
// stills of a clip. isKnown knows the settled frames of some games.
func shortestStepOf(stills []*Still, isWholeClip bool, isKnown func(*pixels.Grid) bool) (time.Duration, error) {
	const ends = 2 // the first still and the last
	if len(stills) <= ends {
		return everyStill, nil // as none lies between the ends to give the beat
	}
	r := rhythmOf(stills, isWholeClip)
	briefKnown, briefRead := countKnown(r.brief, isKnown)
	// They are steps if three in four are settled frames, which those of an animation seldom are.
	briefAreSteps := briefRead > 0 && 4*briefKnown >= 3*briefRead
	if briefAreSteps || !r.keepsBeat() {
		return everyStill, nil
	}
	restsKnown, _ := countKnown(r.rests, isKnown)
	onlyRestsAreSteps := briefRead > 0 && restsKnown >= 2 && restsKnown == len(r.rests)
	regular := r.hasRegularRests()
	restsAreEvident := regular || onlyRestsAreSteps
	shortestStep := r.dividingLine(restsAreEvident)
	switch {
	case r.beat > slowestBeat && regular && r.restsAtAllEnds():
		return 0, errRhythm // it has the rhythm of animation, but not the speed
	case r.beat > slowestBeat:
		return everyStill, nil
	case restsAreEvident:
		return shortestStep, nil
	case len(r.long) == 0:
		return everyStill, nil // rests at the ends alone may be the recorder's
	case !r.restsAtAllEnds() && !r.mostlyRests():
		return everyStill, nil
	case r.restsAtAllEnds() && r.mostlyRests() && r.restsStandApart(shortestStep):
		return shortestStep, nil
	case r.restingEnds() == 0:
		return everyStill, nil // a clip of animations would begin or end on a rest
	}
	return 0, errRhythm
}

func rhythmOf(stills []*Still, isWholeClip bool) *rhythm {
	// A trim may have shortened the stills at the ends, and a recorder may have held them.
	inner := stills[1 : len(stills)-1]
	r := &rhythm{beat: sortedLengths(inner)[0], ends: []*Still{stills[0]}}
	if isWholeClip {
		r.ends = append(r.ends, stills[len(stills)-1])
	}
	for _, still := range inner {
		if r.isBrief(still) {
			r.brief = append(r.brief, still)
		} else {
			r.long = append(r.long, still)
		}
	}
	r.rests = slices.Clone(r.long)
	for _, end := range r.ends {
		if !r.isBrief(end) {
			r.rests = append(r.rests, end)
		}
	}
	return r
}

func (r *rhythm) beats(n float64) time.Duration { return time.Duration(n * float64(r.beat)) }

func (r *rhythm) isBrief(still *Still) bool { return still.length() < r.beats(shortestRest) }

func (r *rhythm) restingEnds() int { return len(r.rests) - len(r.long) }

func (r *rhythm) restsAtAllEnds() bool { return r.restingEnds() == len(r.ends) }

func sortedLengths(stills []*Still) []time.Duration {
	lengths := make([]time.Duration, len(stills))
	for i, still := range stills {
		lengths[i] = still.length()
	}
	slices.Sort(lengths)
	return lengths
}

func totalLength(stills []*Still) (total time.Duration) {
	for _, still := range stills {
		total += still.length()
	}
	return total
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
	isOnBeat := func(s *Still) bool { return s.length() < r.beats(onBeat) }
	for i, still := range r.brief {
		followsBeat := i > 0 && still.From == r.brief[i-1].To && isOnBeat(r.brief[i-1])
		if still.frames == 1 || followsBeat && isOnBeat(still) {
			return true
		}
	}
	return false
}

// mostlyRests reports whether the rests take most of the time between the ends.
func (r *rhythm) mostlyRests() bool { return totalLength(r.long) > totalLength(r.brief) }

// restsStandApart reports whether the rests that would be steps are all far longer than a
// beat. Steps that change nothing would give every length, the shortest most often.
func (r *rhythm) restsStandApart(shortestStep time.Duration) bool {
	for _, rest := range r.rests {
		if rest.length() >= shortestStep && rest.length() < r.beats(clearRest) {
			return false
		}
	}
	return true
}

// hasRegularRests reports whether the rests are those of a program that holds each step
// equally long. Steps that change nothing would not be so alike by chance.
func (r *rhythm) hasRegularRests() bool {
	const fewestAlike, fewestAlikeInDoubt = 3, 5
	lengths := sortedLengths(r.rests)
	for _, length := range lengths {
		// The shorter the rests, and without the ends' word, the more it takes to rule chance out.
		fewest := fewestAlike
		if !r.restsAtAllEnds() || length < r.beats(clearRest) {
			fewest = fewestAlikeInDoubt
		}
		alike := r.countAlike(lengths, length)
		isMajority := 2*alike > len(lengths)
		if alike >= fewest && isMajority {
			return true
		}
	}
	return false
}

// countAlike counts the sorted lengths that are within half a beat of one.
func (r *rhythm) countAlike(sorted []time.Duration, length time.Duration) int {
	from, _ := slices.BinarySearch(sorted, length-r.beat/2)
	to, _ := slices.BinarySearch(sorted, length+r.beat/2)
	return to - from
}

// dividingLine returns a time in the last clear gap between the lengths of pauses and those of rests.
func (r *rhythm) dividingLine(restsAreEvident bool) time.Duration {
	// A gap is clear if the next length is this many times as long, give or take a quarter
	// of a beat. A narrower one will do where there is other evidence of what the rests are.
	const wideGap, narrowGap = 2.0, 1.5
	clearGap := wideGap
	if restsAreEvident {
		clearGap = narrowGap
	}
	halfBeat := r.beat / 2
	ceiling := r.beats(longestPause)
	for _, end := range r.ends {
		if !r.isBrief(end) {
			ceiling = min(ceiling, end.length()-halfBeat) // as it is a rest
		}
	}
	lengths := sortedLengths(slices.Concat(r.brief, r.long, r.ends))
	line := r.beats(overOneBeat)
	for i, pause := range lengths[:len(lengths)-1] {
		longer := lengths[i+1:]
		// Rests are commoner than those that a step without a change has doubled.
		isRest := pause >= r.beats(shortestRest) && r.countAlike(lengths, pause) >= len(longer)
		if pause >= ceiling || isRest {
			break
		}
		next := longer[0]
		if float64(next) >= clearGap*float64(pause)-float64(r.beat)/4 {
			belowNext := min(next-halfBeat, ceiling)
			line = max(pause+halfBeat, belowNext)
		}
	}
	return line
}
