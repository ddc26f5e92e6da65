package g50t

// The search is A* over the engine's own states. A state's cost is its ticks plus
// an estimate of the actions still needed, from the floor plan. No cost above the
// budget matters, so the queue is one stack for each cost.
//
// Two shortcuts keep it small, and mean that it can miss a line: the switch is
// pressed only on a button, and of all ways to one position in a round only the
// first is followed.

import (
	"context"
	"fmt"
	"hash/maphash"
	"slices"

	"arcparse/arc"
	"arcparse/verify/model"
)

const (
	// mostStates bounds a search to about a second and 200 MB.
	mostStates = 2_000_000
	// nodesPerPoll is how many nodes are taken between two looks at the context:
	// enough for the look to cost nothing beside them.
	nodesPerPoll = 1024
)

// Solve searches for the shortest line among those in which every round but the
// last ends on a button. It calls a level unwinnable only if the goal is out of
// reach whatever the stand-ins do. It gives up soon after ctx is done.
func (Engine) Solve(ctx context.Context, from *State) model.Solution {
	if !from.level.mayBeWon() {
		const reason = "searched every cell: no way leads to the goal, even with each button in reach held at will"
		return model.Solution{Result: model.Unwinnable, Reason: reason}
	}
	q := newSearch(from)
	taken := 0
	for cost := range len(q.queue) {
		for len(q.queue[cost]) > 0 {
			if taken%nodesPerPoll == 0 && ctx.Err() != nil {
				return gaveUp(ctx.Err().Error())
			}
			if len(q.links) > mostStates {
				return gaveUp(fmt.Sprintf("no line in the first %d positions", mostStates))
			}
			last := len(q.queue[cost]) - 1
			n := q.queue[cost][last]
			q.queue[cost] = q.queue[cost][:last]
			taken++
			if n.status == model.Cleared {
				return model.Solution{Result: model.Solved, Actions: q.line(n.link)}
			}
			if q.firstVisit(&n) {
				q.expand(&n)
			}
		}
		q.queue[cost] = nil // lets go of the stack's memory
	}
	return gaveUp("no line among those whose rounds end on a button; others were not searched")
}

func gaveUp(reason string) model.Solution {
	return model.Solution{Result: model.GaveUp, Reason: reason}
}

type search struct {
	distance [spotValues]uint8  // to the goal
	queue    [Budget + 1][]node // by cost
	links    []link
	visited  map[uint64]bool // the hashes of positions, which take less memory than they would
	seed     maphash.Seed
}

// A node is a state that waits in the queue, with two indexes into links.
type node struct {
	State
	link  int32 // the action that led to it
	round int32 // the last switch before it, which stands for the stand-ins' tapes
}

// A link is one action of a line, with the index of the link before. Lines that
// begin alike share their links.
type link struct {
	before int32
	key    arc.ActionID
}

// firstLink is the index of the empty link to which every line leads back.
const firstLink = 0

func newSearch(from *State) *search {
	q := &search{
		distance: from.level.distances(),
		links:    []link{firstLink: {}},
		visited:  map[uint64]bool{},
		seed:     maphash.MakeSeed(),
	}
	q.push(&node{State: *from, link: firstLink, round: firstLink})
	return q
}

// expand queues what can follow a node.
func (q *search) expand(n *node) {
	for _, key := range keys {
		if !n.worthTrying(key) {
			continue
		}
		next := *n
		next.play(key)
		if next.status == model.Lost {
			continue
		}
		next.link = int32(len(q.links))
		q.links = append(q.links, link{before: n.link, key: key})
		if key == Switch {
			next.round = next.link
		}
		q.push(&next)
	}
}

// worthTrying is true of a move that is not blocked, and of a switch that leaves
// a stand-in whose tape ends on a button.
func (s *State) worthTrying(key arc.ActionID) bool {
	if key == Switch {
		return s.padUnder(pawn)&s.level.buttons != 0 && !s.inLastSlot()
	}
	return s.canStep(pawn, Direction(key))
}

func (q *search) push(n *node) {
	needed := int(q.distance[n.at[pawn]])
	if !n.inLastSlot() || n.rewinding {
		// One action may put the pawn back on the start, which may be nearer.
		needed = min(needed, 1+int(q.distance[n.level.start]))
	}
	cost := n.Ticks() + needed
	if cost <= Budget {
		q.queue[cost] = append(q.queue[cost], *n)
	}
}

// A position is what the search tells states apart by. It leaves out the ticks, and
// the way by which the pawn came.
type position struct {
	at         [mostPieces]spot
	moves      uint8 // on the pawn's tape
	heading    uint8
	walkerGone bool
	out        set
	round      int32
}

// firstVisit records a node's position, and reports whether it is new.
func (q *search) firstVisit(n *node) bool {
	p := position{
		at: n.at, moves: n.pawnTape.length, heading: uint8(n.heading),
		walkerGone: n.walkerGone, out: n.out, round: n.round,
	}
	if n.inLastSlot() {
		// This tape will be no stand-in's, so its length matters only until theirs have run out.
		var longest uint8
		for i := range n.ghostTapes {
			longest = max(longest, n.ghostTapes[i].length)
		}
		p.moves = min(p.moves, longest)
	}
	hash := maphash.Comparable(q.seed, p)
	if q.visited[hash] {
		return false
	}
	q.visited[hash] = true
	return true
}

// line returns the actions from the start of the search up to a link.
func (q *search) line(last int32) []arc.Action {
	var ids []arc.ActionID
	for i := last; i != firstLink; i = q.links[i].before {
		ids = append(ids, q.links[i].key)
	}
	slices.Reverse(ids)
	return arc.Presses(ids...)
}
