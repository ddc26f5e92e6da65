package g50t

import (
	"slices"

	sight "arcparse/parse/g50t"
	"arcparse/verify/model"
)

type (
	// A Rule is one sentence about g50t.
	Rule = model.Rule[sight.World, State]
	// A Transition is one step of a g50t recording.
	Transition = model.Transition[sight.World, State]

	exclusion = model.Exclusion[sight.World, State]
)

// scope joins conditions. Each returns the reason why a transition is out of scope, or "".
func scope(conditions ...func(*Transition) string) func(*Transition) string {
	return model.All(append([]func(*Transition) string{model.InLevel[sight.World, State]}, conditions...)...)
}

func isMove(t *Transition) string {
	return model.Unless(Direction(t.Action.ID) != 0, "the action is no direction key")
}

func isSwitch(t *Transition) string {
	return model.Unless(t.Action.ID == Switch, "the action is not the switch")
}

func hasHistory(t *Transition) string { return model.Unless(t.Was != nil, model.NoHistory) }

func hasRail(kind sight.Kind) func(*Transition) string {
	reason := "the level has no " + string(kind) + " cart"
	return func(t *Transition) string {
		return model.Unless(slices.ContainsFunc(t.Before.Rails, func(r sight.Rail) bool { return r.Kind == kind }), reason)
	}
}

// target returns the cell that a direction key sends the pawn to.
func target(t *Transition) sight.Cell { return t.Before.Me.Next(Direction(t.Action.ID)) }

func enterable(w *sight.World, c sight.Cell) bool {
	return w.Terrain.At(c) != sight.Wall && !hasCart(w, c)
}

func hasCart(w *sight.World, c sight.Cell) bool {
	return slices.ContainsFunc(w.Carts, func(cart sight.Cart) bool { return cart.Cell == c })
}

// stepFrom returns where a move leads, portals aside.
func stepFrom(w *sight.World, c sight.Cell, d sight.Dir) sight.Cell {
	if enterable(w, c.Next(d)) {
		return c.Next(d)
	}
	return c
}

// pressed reports whether a piece shows on a button that showed none before.
func pressed(t *Transition, button sight.Cell) bool {
	return t.After.Holds(button) && !t.Before.Holds(button)
}

// through returns where a piece that has stepped into c ends up.
func through(t *Transition, c sight.Cell) sight.Cell {
	for _, wire := range t.Before.Wires {
		if i := slices.Index(wire.Portals, c); i >= 0 && len(wire.Portals) == 2 &&
			slices.ContainsFunc(wire.Buttons, func(button sight.Cell) bool { return pressed(t, button) }) {
			return wire.Portals[1-i]
		}
	}
	return c
}

func when(reason string, holds func(*Transition) bool) exclusion {
	return exclusion{Reason: reason, When: holds}
}

func happened(e event) func(*Transition) bool {
	return func(t *Transition) bool { return t.Now != nil && t.Now.events&e != 0 }
}

// What the published rules do not describe.
var (
	pawnVanishes = when("the pawn is crushed or caught", func(t *Transition) bool {
		return t.Now == nil && t.After.Me == sight.Nowhere || t.Now != nil && t.Now.pawnGone
	})
	resumesRewind = when("the move resumes a stalled rewind", happened(resumed))
	mayResume     = when("a stalled rewind may lie in the steps that are not known", func(t *Transition) bool { return t.Now == nil && !calm(t) })
	rewindStalls  = when("the rewind stalls", happened(stalled))
	emptyTape     = when("the switch does nothing while the pawn's tape is empty", happened(idle))
	handedOver    = when("one piece leaves a button as another arrives", happened(handover))
	misListed     = when("a rewind has left a button or portal wrong about who is on it", happened(mislist))
	swapsWaiting  = when("a portal swaps a piece that did not just step onto it", happened(swapped))
	manyButtons   = when("a cart has more than one button", func(t *Transition) bool {
		return slices.ContainsFunc(t.Before.Wires, func(w sight.Wire) bool { return len(w.Buttons) > 1 && len(w.Carts) > 0 })
	})
	fetchesPawn = when("a portal fetches the pawn from afar", func(t *Transition) bool {
		s := t.Was
		return t.After.Terrain.At(t.After.Me) == sight.Portal && (s == nil || s.lists[pawn]&^s.level.padAt[s.at[pawn]] != 0)
	})
)

// calm reports whether a step whose past is not known cannot be resuming a
// stalled rewind: it is no free move, or since a round began there were only
// moves, or the last few were plain steps, which a rewind would have undone.
func calm(t *Transition) bool {
	const fewPlain = 5 // as a rewind can happen to end one step ahead
	after, plain := t.Before, 0
	if Direction(t.Action.ID) == 0 || !enterable(t.Before, target(t)) {
		return true
	}
	for _, m := range slices.Backward(t.Earlier) {
		switch d := Direction(m.Action.ID); {
		case m.World.HUD.Cursor != after.HUD.Cursor:
			return true
		case d == 0 || after.Me != stepFrom(m.World, m.World.Me, d):
			return false
		case after.Me != m.World.Me && slices.Equal(after.Carts, m.World.Carts):
			if plain++; plain == fewPlain {
				return true
			}
		}
		after = m.World
	}
	return false
}
