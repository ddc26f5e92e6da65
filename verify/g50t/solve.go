package g50t

import (
	"context"
	"fmt"
	"hash/maphash"
	"slices"

	"arcparse/arc"
	"arcparse/verify/model"
)

// mostStates bounds a search to about a second and 200 MB.
const mostStates = 2_000_000

// Solve searches for the shortest line among those in which every round but the
// last ends on a button. It calls a level unwinnable only if the goal is out of
// reach whatever the stand-ins do.
func (Engine) Solve(_ context.Context, opening *State) model.Solution {
	if !opening.level.mayBeWon() {
		return model.Solution{Result: model.Unwinnable, Reason: "searched every cell: no way leads to the goal, even with each button in reach held at will"}
	}
	q := search{distance: opening.level.distances(), seen: map[uint64]bool{}, seed: maphash.MakeSeed(), trail: []mark{{}}}
	q.push(*opening, 0, 0)
	for cost := 0; cost < len(q.open); cost++ {
		for len(q.open[cost]) > 0 {
			if len(q.trail) > mostStates {
				return model.Solution{Result: model.GaveUp, Reason: fmt.Sprintf("no line in the first %d positions", mostStates)}
			}
			last := len(q.open[cost]) - 1
			n := q.open[cost][last]
			q.open[cost] = q.open[cost][:last]
			if n.status == model.Cleared {
				return model.Solution{Result: model.Solved, Actions: arc.Presses(q.line(n.mark)...)}
			}
			q.expand(&n)
		}
		q.open[cost] = nil
	}
	return model.Solution{Result: model.GaveUp, Reason: "no line among those whose rounds end on a button; others were not searched"}
}

// A search is A* over states, by the number of actions.
type search struct {
	distance [256]uint8
	open     [Budget + 1][]node // by the fewest actions that a line through them can have
	trail    []mark
	seen     map[uint64]bool
	seed     maphash.Seed
}

type node struct {
	State
	mark  int32
	round int32 // the mark at which its round began, which stands for the tapes
}

// A mark is one action of a line, and leads back to the one before.
type mark struct {
	before int32
	action arc.ActionID
}

func (q *search) expand(n *node) {
	if !q.isNew(n) {
		return
	}
	l := n.level
	for _, a := range keys {
		if d := Direction(a); d != 0 && !l.free(n.at[pawn].next(d), n.out) ||
			d == 0 && (l.padAt[n.at[pawn]]&l.buttons == 0 || len(n.tapes)+1 >= l.slots) {
			continue
		}
		next := n.State
		if next.play(a); next.status == model.Lost {
			continue
		}
		q.trail = append(q.trail, mark{n.mark, a})
		at, round := int32(len(q.trail)-1), n.round
		if a == Switch {
			round = at
		}
		q.push(next, at, round)
	}
}

func (q *search) push(s State, mark, round int32) {
	left := int(q.distance[s.at[pawn]])
	if len(s.tapes)+1 < s.level.slots || s.rewinding {
		left = min(left, 1+int(q.distance[s.level.start]))
	}
	if cost := s.Ticks() + left; cost <= Budget {
		q.open[cost] = append(q.open[cost], node{s, mark, round})
	}
}

// isNew keeps one way to each position of a round. While the pawn's tape can
// still become a stand-in's, its length is part of the position: timing matters.
func (q *search) isNew(n *node) bool {
	position := struct {
		at          [mostPieces]spot
		index, turn uint8
		gone        bool
		out         set
		round       int32
	}{n.at, n.tape.length, uint8(n.heading), n.walkerGone, n.out, n.round}
	if len(n.tapes)+1 >= n.level.slots {
		longest := uint8(0)
		for i := range n.tapes {
			longest = max(longest, n.tapes[i].length)
		}
		position.index = min(position.index, longest)
	}
	key := maphash.Comparable(q.seed, position)
	if q.seen[key] {
		return false
	}
	q.seen[key] = true
	return true
}

func (q *search) line(at int32) (actions []arc.ActionID) {
	for ; at != 0; at = q.trail[at].before {
		actions = append(actions, q.trail[at].action)
	}
	slices.Reverse(actions)
	return actions
}
