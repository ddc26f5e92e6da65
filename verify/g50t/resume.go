package g50t

// A run may begin a few ticks into a level, as the bar does not show the first
// ones. Every start nearby is then played forward to find the states that look
// like the run's first frame.
//
// Such a frame may not show at which end of its rail a cart stands, and the
// parser takes the likelier end until the cart moves. The other end is tried here
// too, so that a mismatch never has to be excused as a wrong guess.

import (
	"slices"

	"arcparse/arc"
	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// mostEarlyTicks is the most ticks before a run's first frame that are tried out.
// A bar with a gap of one cell hides that many.
const mostEarlyTicks = 3

// mostReadings bounds the ways to read one frame's carts, which each cart can double.
const mostReadings = 16

// Resume returns the states behind a world in which the bar has not yet moved.
func (Engine) Resume(w *screen.World, after arc.Action) []*State {
	// The bar first moves when the ticks have used up its gap and one cell more.
	hiddenTicks := screen.TicksPerCell*(w.BarGap+1) - 1
	if !w.Untouched() || hiddenTicks > mostEarlyTicks {
		return nil
	}
	q := earlySearch{seen: w, lastKey: after.ID, ticks: hiddenTicks}
	for _, reading := range readings(w, hiddenTicks) {
		l, err := newLevel(reading)
		if err != nil {
			return nil
		}
		if reading != w {
			l.firstRead = &w.Board
		}
		q.tryStarts(l)
	}
	return q.found
}

// readings returns w, and then w with other homes for the carts whose buttons a
// piece can have reached in some ticks.
func readings(w *screen.World, ticks int) []*screen.World {
	all := []*screen.World{w}
	for i, rail := range w.Rails {
		inReach := min(w.Me.Distance(rail.Button), w.Walker.Distance(rail.Button)) < ticks
		if rail.Home == screen.Nowhere || !inReach || len(all) >= mostReadings {
			continue
		}
		// The loop does not see what it appends.
		for _, reading := range all {
			if other, ok := withOtherHome(reading, i); ok {
				all = append(all, other)
			}
		}
	}
	return all
}

// withOtherHome returns the world in which a cart stands in the same cell, but at
// the other end of its rail. A cart's home is floor, and it gives way onto a wall.
func withOtherHome(w *screen.World, cart int) (*screen.World, bool) {
	here := w.Carts[cart].Cell
	way := w.Rails[cart].Dir()
	behind := here.Next(way.Back())
	ahead := here.Next(way)
	if w.Terrain.At(behind) != screen.Floor || w.Terrain.At(ahead) != screen.Wall {
		return nil, false
	}
	other := w.Clone()
	rail := &other.Rails[cart]
	// The cart hides its own cell, so the terrain there is part of the guess.
	row := []byte(other.Terrain[here.Row])
	if rail.Home == here {
		rail.Home, rail.Fwd = behind, here
		row[here.Col] = screen.Wall
	} else {
		rail.Home, rail.Fwd = here, ahead
		row[here.Col] = screen.Floor
	}
	other.Terrain[here.Row] = string(row)
	return other, rail.Fwd.OnBoard()
}

// An earlySearch collects the states that look like a world within some ticks of an opening.
type earlySearch struct {
	seen    *screen.World
	lastKey arc.ActionID // the action that led to seen, if it is known
	ticks   int
	found   []*State
}

func (q *earlySearch) tryStarts(l *level) {
	for _, start := range l.startsNear(q.seen.Me, q.ticks) {
		for _, walkerStart := range l.startsNear(q.seen.Walker, q.ticks) {
			candidate := *l
			candidate.start = start
			candidate.walkerStart = walkerStart
			q.playOn(candidate.opening(), arc.Reset)
		}
	}
}

// playOn tries a state to which some key led, and those that can follow it.
func (q *earlySearch) playOn(s *State, key arc.ActionID) {
	// An opening follows RESET, or the move that cleared the level before.
	afterLevelUp := s.Fresh() && isDirectionKey(q.lastKey)
	keyFits := q.lastKey == arc.UnknownAction || q.lastKey == key || afterLevelUp
	if keyFits && s.Shows(q.seen) != nil && !slices.ContainsFunc(q.found, s.Equal) {
		q.found = append(q.found, s)
	}
	ticksLeft := q.ticks - s.Ticks()
	tooFar := s.at[pawn].cell().Distance(q.seen.Me) > ticksLeft
	if ticksLeft == 0 || tooFar {
		return
	}
	// The world that was seen has its cursor on the first slot.
	if s.status != model.Playing || len(s.ghostTapes) > 0 {
		return
	}
	for _, next := range keys {
		q.playOn(s.Step(arc.Press(next)), next)
	}
}

// startsNear returns the spots on which a piece could have started, some steps from c.
func (l *level) startsNear(c screen.Cell, steps int) (spots []spot) {
	if c == screen.Nowhere {
		return []spot{nowhere}
	}
	const noCarts set = 0 // are out at an opening
	for p := range spot(stride * stride) {
		if l.free(p, noCarts) && p.cell().Distance(c) <= steps {
			spots = append(spots, p)
		}
	}
	return spots
}
