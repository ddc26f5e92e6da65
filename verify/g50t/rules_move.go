package g50t

// These rules are about what a direction key does on the board.

import (
	"slices"

	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

var meStepsIfFree = Rule{
	Name:      "me_steps_if_free",
	Statement: "A direction key takes the pawn one cell that way, unless a wall or a cart is there.",
	Scope:     inLevel(isMove, headsForNoPortal),
	Except:    []exclusion{pawnVanishes, resumesRewind, mayResumeRewind, fetchesPawn},
	Check: func(t *Transition) *model.Mismatch {
		want := stepFrom(t.Before, t.Before.Me, Direction(t.Action.ID))
		return model.Want("me", want, t.After.Me)
	},
}

var portalNeedsRisingEdge = Rule{
	Name: "portal_needs_rising_edge",
	Statement: "The pawn that steps onto a portal comes out of the other " +
		"only if their button is pressed in that very step.",
	Scope:  inLevel(isMove, headsForPortal, hasHistory),
	Except: []exclusion{pawnVanishes, resumesRewind, handedOver, listIsWrong},
	Check: func(t *Transition) *model.Mismatch {
		want := afterPortals(t, target(t))
		return model.Want("me", want, t.After.Me)
	},
}

var cartShiftsOnPress = Rule{
	Name:      "cart_shifts_on_press",
	Statement: "After a move, a spring cart has given way if a piece is on its button, and is at home if not.",
	Scope:     inLevel(isMove, hasRail(screen.Spring), hasHistory),
	Except:    []exclusion{pawnVanishes, resumesRewind, listIsWrong, manyButtons},
	Check:     func(t *Transition) *model.Mismatch { return wantCarts(t, springAfterMove) },
}

func springAfterMove(t *Transition, cart int) screen.Cell {
	rail := t.Before.Rails[cart]
	if rail.Kind != screen.Spring {
		return t.After.Carts[cart].Cell // another rule speaks of it
	}
	return cartCell(rail, t.After.Holds(rail.Button))
}

var latchTogglesOnPress = Rule{
	Name:      "latch_toggles_on_press",
	Statement: "A latch cart changes ends when its button is pressed, and at no other move.",
	Scope:     inLevel(isMove, hasRail(screen.Latch), hasHistory),
	Except:    []exclusion{pawnVanishes, resumesRewind, handedOver, listIsWrong, manyButtons},
	Check:     func(t *Transition) *model.Mismatch { return wantCarts(t, latchAfterMove) },
}

func latchAfterMove(t *Transition, cart int) screen.Cell {
	rail := t.Before.Rails[cart]
	if rail.Kind != screen.Latch {
		return t.After.Carts[cart].Cell // another rule speaks of it
	}
	was := t.Before.Carts[cart].Cell
	if !newlyPressed(t, rail.Button) {
		return was
	}
	return cartCell(rail, was == rail.Home)
}

var ghostsReplayTapes = Rule{
	Name: "ghosts_replay_tapes",
	Statement: "With each step of the pawn, every stand-in makes the next move of its tape, " +
		"and stays put once that has run out.",
	Scope:  inLevel(isMove, hasHistory, hasGhost),
	Except: []exclusion{pawnVanishes, resumesRewind, handedOver, listIsWrong, swapsWaiting, ghostMayBeHidden},
	Check: func(t *Transition) *model.Mismatch {
		// A world lists the cells in which a stand-in shows, once each and sorted.
		want := make([]screen.Cell, 0, usualCount)
		for i := range t.Was.ghostTapes {
			c := ghostAfterMove(t, i)
			if c != t.After.Me && !slices.Contains(want, c) {
				want = append(want, c)
			}
		}
		slices.SortFunc(want, screen.Cell.Compare)
		return model.WantAll("ghosts", want, t.After.Ghosts)
	},
}

func ghostAfterMove(t *Transition, ghost int) screen.Cell {
	from := t.Was.at[firstGhost+ghost].cell()
	moves := &t.Was.ghostTapes[ghost]
	index := t.Was.pawnTape.length
	if !enterable(t.Before, target(t)) || index >= moves.length {
		return from
	}
	to := stepFrom(t.Before, from, moves.at(index))
	if to == from {
		return from // the rule has a portal carry only a piece that steps onto it
	}
	return afterPortals(t, to)
}

var walkerPatrols = Rule{
	Name: "walker_patrols",
	Statement: "When the pawn moves, the walker goes one cell along its corridor: " +
		"ahead, else round the corner, else back.",
	Scope: inLevel(isMove, hasWalker, hasHistory, walkerHasNoChoice),
	Except: []exclusion{
		pawnVanishes, resumesRewind, walkerMeetsCart, crushedInHandover, portalUpsetsPatrol, walkerMayBeHidden,
	},
	Check: func(t *Transition) *model.Mismatch {
		return model.Want("walker", walkerAfterMove(t), t.After.Walker)
	},
}

func walkerAfterMove(t *Transition) screen.Cell {
	if t.Before.Me == t.After.Me {
		return t.Before.Walker
	}
	to := alongCorridor(t)
	if hasCart(t.After, to) {
		return screen.Nowhere // a cart got home and crushed it
	}
	return to
}
