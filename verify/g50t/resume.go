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
	sight "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// mostEarlyTicks is the most ticks before a run's first frame that are tried out.
const mostEarlyTicks = 3

// mostReadings bounds the ways to read one frame's carts.
const mostReadings = 16

// Resume returns the states behind a world in which the bar has not yet moved.
func (Engine) Resume(w *sight.World, action arc.Action) []*State {
	after := action.ID
	search := earlySearch{seen: w, after: after, ticks: 1 + 2*w.BarGap}
	if !w.Untouched() || search.ticks > mostEarlyTicks {
		return nil
	}
	for i, reading := range readings(w, search.ticks) {
		l, err := newLevel(reading)
		if err != nil {
			return nil
		}
		if i > 0 {
			l.firstRead = &w.Board
		}
		search.tryStarts(l)
	}
	return search.found
}

// readings returns w, and then w with other homes for the carts whose buttons a
// piece can have reached in some ticks.
func readings(w *sight.World, ticks int) []*sight.World {
	all := []*sight.World{w}
	for i, rail := range w.Rails {
		inReach := min(w.Me.Distance(rail.Button), w.Walker.Distance(rail.Button)) < ticks
		if rail.Home == sight.Nowhere || !inReach || len(all) >= mostReadings {
			continue
		}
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
func withOtherHome(w *sight.World, cart int) (*sight.World, bool) {
	here, way := w.Carts[cart].Cell, w.Rails[cart].Dir()
	behind, ahead := here.Next(way.Back()), here.Next(way)
	if w.Terrain.At(behind) != sight.Floor || w.Terrain.At(ahead) != sight.Wall {
		return nil, false
	}
	other := w.Clone()
	rail, row := &other.Rails[cart], []byte(other.Terrain[here.Row])
	if rail.Home == here {
		rail.Home, rail.Fwd, row[here.Col] = behind, here, sight.Wall
	} else {
		rail.Home, rail.Fwd, row[here.Col] = here, ahead, sight.Floor
	}
	other.Terrain[here.Row] = string(row)
	return other, rail.Fwd.OnBoard()
}

// mayReadAs reports whether the parser can give the level's board as b. Where it
// first read a cart's home wrongly, it may or may not have corrected that yet.
func (l *level) mayReadAs(b *sight.Board) bool {
	first := l.firstRead
	if first == nil {
		return l.board.Equal(b)
	}
	if b.GoalOpens != first.GoalOpens || len(b.Rails) != len(first.Rails) || len(b.Wires) != len(first.Wires) {
		return false
	}
	for _, rail := range b.Rails {
		if !slices.Contains(l.board.Rails, rail) && !slices.Contains(first.Rails, rail) {
			return false
		}
	}
	for row, letters := range b.Terrain {
		for col, letter := range []byte(letters) {
			if letter != l.board.Terrain[row][col] && letter != first.Terrain[row][col] {
				return false
			}
		}
	}
	return true
}

// An earlySearch collects the states that look like a world within some ticks of an opening.
type earlySearch struct {
	seen  *sight.World
	after arc.ActionID // the last of those ticks, if it is known
	ticks int
	found []*State
}

func (q *earlySearch) tryStarts(l *level) {
	for _, start := range l.near(q.seen.Me, q.ticks) {
		for _, patroller := range l.near(q.seen.Walker, q.ticks) {
			moved := *l
			moved.start, moved.walker = start, patroller
			q.playOn(moved.opening(), arc.Reset)
		}
	}
}

func (q *earlySearch) playOn(s *State, last arc.ActionID) {
	clearedLevelBefore := s.Fresh() && Direction(q.after) != 0
	actionFits := q.after == arc.UnknownAction || q.after == last || clearedLevelBefore
	if actionFits && s.Shows(q.seen) != nil && !slices.ContainsFunc(q.found, s.Equal) {
		q.found = append(q.found, s)
	}
	left := q.ticks - s.Ticks()
	inReach := s.at[pawn].cell().Distance(q.seen.Me) <= left
	if left == 0 || !inReach || s.status != model.Playing || len(s.tapes) > 0 {
		return
	}
	for _, a := range keys {
		q.playOn(s.Step(arc.Press(a)), a)
	}
}

// near returns the spots on which a piece could have started, some steps from c.
func (l *level) near(c sight.Cell, steps int) (spots []spot) {
	if c == sight.Nowhere {
		return []spot{nowhere}
	}
	for p := range spot(stride * stride) {
		if l.free(p, 0) && p.cell().Distance(c) <= steps {
			spots = append(spots, p)
		}
	}
	return spots
}
