package g50t

// The rules are a second opinion beside the engine. So these helpers work out what
// they can from the worlds on screen, though the engine has tables for the same.

import (
	"fmt"
	"slices"

	screen "arcparse/parse/g50t"
	"arcparse/verify/model"
)

// target returns the cell that a direction key sends the pawn to.
func target(t *Transition) screen.Cell { return t.Before.Me.Next(Direction(t.Action.ID)) }

func targetTerrain(t *Transition) byte { return t.Before.Terrain.At(target(t)) }

// stepBefore returns the last of t.Earlier, which must have one.
func stepBefore(t *Transition) model.Moment[screen.World] { return t.Earlier[len(t.Earlier)-1] }

func enterable(w *screen.World, c screen.Cell) bool {
	return w.Terrain.At(c) != screen.Wall && !hasCart(w, c)
}

func hasCart(w *screen.World, c screen.Cell) bool {
	return slices.ContainsFunc(w.Carts, func(cart screen.Cart) bool { return cart.Cell == c })
}

// stepFrom returns where a move leads, portals aside.
func stepFrom(w *screen.World, c screen.Cell, d screen.Dir) screen.Cell {
	if enterable(w, c.Next(d)) {
		return c.Next(d)
	}
	return c
}

// newlyPressed reports whether a piece shows on a button that showed none before.
func newlyPressed(t *Transition, button screen.Cell) bool {
	return t.After.Holds(button) && !t.Before.Holds(button)
}

// afterPortals returns where a piece that has stepped into c ends up.
func afterPortals(t *Transition, c screen.Cell) screen.Cell {
	pressed := func(button screen.Cell) bool { return newlyPressed(t, button) }
	for _, wire := range t.Before.Wires {
		entry := slices.Index(wire.Portals, c)
		if entry >= 0 && len(wire.Portals) == portalPair && slices.ContainsFunc(wire.Buttons, pressed) {
			return wire.Portals[1-entry]
		}
	}
	return c
}

// alongCorridor returns the walker's next cell, or Nowhere at a fork.
func alongCorridor(t *Transition) screen.Cell {
	at := t.Before.Walker
	heading := t.Was.heading
	ahead := stepFrom(t.Before, at, heading)
	right := stepFrom(t.Before, at, heading.Turned(clockwise))
	left := stepFrom(t.Before, at, heading.Turned(anticlockwise))
	switch {
	case ahead != at:
		return ahead
	case right != at && left != at:
		return screen.Nowhere
	case right != at:
		return right
	case left != at:
		return left
	}
	return stepFrom(t.Before, at, heading.Back())
}

// wantCarts returns nil if each cart ends the step in the cell that expect gives for its index.
func wantCarts(t *Transition, expect func(t *Transition, cart int) screen.Cell) *model.Mismatch {
	mismatch := model.Want("the number of carts", len(t.Before.Carts), len(t.After.Carts))
	if mismatch != nil {
		return mismatch
	}
	for i := range t.Before.Rails {
		want := expect(t, i)
		seen := t.After.Carts[i].Cell
		// Compare first, so that the field's name is built only for a mismatch.
		if want != seen {
			return model.Want(fmt.Sprintf("carts[%d].cell", i), want, seen)
		}
	}
	return nil
}
