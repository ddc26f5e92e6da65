package g50t

import (
	"fmt"
	"slices"

	sight "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// These rules are about what a direction key does on the board.

var meStepsIfFree = Rule{
	Name:      "me_steps_if_free",
	Statement: "A direction key takes the pawn one cell that way, unless a wall or a cart is there.",
	Scope: scope(isMove, func(t *Transition) string {
		return model.Unless(t.Before.Terrain.At(target(t)) != sight.Portal, "the pawn heads for a portal")
	}),
	Except: []exclusion{pawnVanishes, resumesRewind, mayResume, fetchesPawn},
	Check: func(t *Transition) *model.Mismatch {
		return model.Want("me", stepFrom(t.Before, t.Before.Me, Direction(t.Action.ID)), t.After.Me)
	},
}

var portalNeedsRisingEdge = Rule{
	Name:      "portal_needs_rising_edge",
	Statement: "The pawn that steps onto a portal comes out of the other only if their button is pressed in that very step.",
	Scope: scope(isMove, func(t *Transition) string {
		return model.Unless(t.Before.Terrain.At(target(t)) == sight.Portal, "the pawn does not head for a portal")
	}, hasHistory),
	Except: []exclusion{pawnVanishes, resumesRewind, handedOver, misListed},
	Check: func(t *Transition) *model.Mismatch {
		return model.Want("me", through(t, target(t)), t.After.Me)
	},
}

var cartShiftsOnPress = Rule{
	Name:      "cart_shifts_on_press",
	Statement: "After a move, a spring cart has given way if a piece is on its button, and is at home if not.",
	Scope:     scope(isMove, hasRail(sight.Spring), hasHistory),
	Except:    []exclusion{pawnVanishes, resumesRewind, misListed, manyButtons},
	Check: func(t *Transition) *model.Mismatch {
		return wantCarts(t, func(i int, rail sight.Rail) sight.Cell {
			if rail.Kind != sight.Spring {
				return t.After.Carts[i].Cell
			}
			return end(rail, t.After.Holds(rail.Button))
		})
	},
}

var latchTogglesOnPress = Rule{
	Name:      "latch_toggles_on_press",
	Statement: "A latch cart changes ends when its button is pressed, and at no other move.",
	Scope:     scope(isMove, hasRail(sight.Latch), hasHistory),
	Except:    []exclusion{pawnVanishes, resumesRewind, handedOver, misListed, manyButtons},
	Check: func(t *Transition) *model.Mismatch {
		return wantCarts(t, func(i int, rail sight.Rail) sight.Cell {
			was := t.Before.Carts[i].Cell
			switch {
			case rail.Kind != sight.Latch:
				return t.After.Carts[i].Cell
			case !pressed(t, rail.Button):
				return was
			}
			return end(rail, was == rail.Home)
		})
	},
}

func end(rail sight.Rail, out bool) sight.Cell {
	if out {
		return rail.Fwd
	}
	return rail.Home
}

func wantCarts(t *Transition, cell func(i int, rail sight.Rail) sight.Cell) *model.Mismatch {
	if m := model.Want("the number of carts", len(t.Before.Carts), len(t.After.Carts)); m != nil {
		return m
	}
	for i, rail := range t.Before.Rails {
		if want, seen := cell(i, rail), t.After.Carts[i].Cell; want != seen {
			return model.Want(fmt.Sprintf("carts[%d].cell", i), want, seen)
		}
	}
	return nil
}

var ghostsReplayTapes = Rule{
	Name:      "ghosts_replay_tapes",
	Statement: "With each step of the pawn, every stand-in makes the next move of its tape, and stays put once that has run out.",
	Scope: scope(isMove, hasHistory, func(t *Transition) string {
		return model.Unless(len(t.Was.tapes)+len(t.Before.Ghosts)+len(t.After.Ghosts) > 0, "there is no stand-in")
	}),
	Except: []exclusion{
		pawnVanishes, resumesRewind, handedOver, misListed, swapsWaiting,
		when("a cart or the walker may hide a stand-in", func(t *Transition) bool {
			return slices.ContainsFunc(t.Now.at[firstGhost:t.Now.pieces()], func(at spot) bool {
				return !t.Now.level.free(at, t.Now.out) || at.cell() == t.Now.shown(walker)
			})
		}),
	},
	Check: func(t *Transition) *model.Mismatch {
		want, index := make([]sight.Cell, 0, 4), t.Was.tape.length
		for i := range t.Was.tapes {
			c := t.Was.at[firstGhost+i].cell()
			if tape := &t.Was.tapes[i]; enterable(t.Before, target(t)) && index < tape.length {
				if next := stepFrom(t.Before, c, tape.at(index)); next != c {
					c = through(t, next)
				}
			}
			if c != t.After.Me && !slices.Contains(want, c) {
				want = append(want, c)
			}
		}
		slices.SortFunc(want, sight.Cell.Compare)
		return model.WantAll("ghosts", want, t.After.Ghosts)
	},
}

var walkerPatrols = Rule{
	Name:      "walker_patrols",
	Statement: "When the pawn moves, the walker goes one cell along its corridor: ahead, else round the corner, else back.",
	Scope: scope(isMove, func(t *Transition) string {
		return model.Unless(t.Before.Walker != sight.Nowhere, "no walker shows")
	}, hasHistory, func(t *Transition) string {
		return model.Unless(t.Before.Me == t.After.Me || corridor(t) != sight.Nowhere, "the walker is at a fork")
	}),
	Except: []exclusion{
		pawnVanishes, resumesRewind,
		when("the walker turns back at a cart", func(t *Transition) bool {
			at := t.Was.at[walker]
			return !t.Was.level.free(at.next(t.Was.level.wayOn(at, t.Was.heading)), t.Was.out)
		}),
		when("a cart that gets home and gives way again in one step crushes", func(t *Transition) bool {
			return t.Now.walkerGone && t.Now.events&handover != 0
		}),
		when("a portal carries the walker, or puts the pawn back", func(t *Transition) bool {
			return t.Now.level.padAt[t.Now.at[walker]]&t.Now.level.portals != 0 || t.Now.at[pawn] == t.Was.at[pawn] && t.Now.tape != t.Was.tape
		}),
		when("a stand-in may hide the walker", func(t *Transition) bool {
			return slices.Contains(t.Now.at[firstGhost:t.Now.pieces()], t.Now.at[walker])
		}),
	},
	Check: func(t *Transition) *model.Mismatch {
		want := t.Before.Walker
		if t.Before.Me != t.After.Me {
			if want = corridor(t); hasCart(t.After, want) {
				want = sight.Nowhere
			}
		}
		return model.Want("walker", want, t.After.Walker)
	},
}

// corridor returns the walker's next cell, or Nowhere at a fork.
func corridor(t *Transition) sight.Cell {
	at, heading := t.Before.Walker, t.Was.heading
	way := func(turn int) sight.Cell { return stepFrom(t.Before, at, heading.Turned(turn)) }
	switch ahead, right, left := way(0), way(1), way(3); {
	case ahead != at:
		return ahead
	case right != at && left != at:
		return sight.Nowhere
	case right != at:
		return right
	case left != at:
		return left
	}
	return way(2)
}
