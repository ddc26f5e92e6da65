package g50t

import (
	"slices"

	"arcparse/pixels"
)

// A piece hides a button that it stands on, and a stand-in may hide a cart. What
// is hidden follows from the rest of the network: it has a button, it works a
// cart or a portal, and none of its wires ends in bare floor.

// A network is a Wire while it is being read.
type network struct {
	Wire
	mask pixels.Mask // its pixels
}

// hiddenParts is what the pieces on a network hide.
type hiddenParts struct {
	buttons, carts []Cell
	sure           bool // whether that is the only way to account for them
}

// addNetwork works out what the pieces in the occupied cells of net hide, and
// keeps net if it then has a button, or may have one.
func (r *boardReader) addNetwork(net *network, occupied []Cell) {
	carts := r.cartsOn(net)
	worksSomething := len(carts) > 0 || len(net.Portals) > 0
	hidden := r.inferHidden(net, occupied, worksSomething)
	net.Buttons = append(net.Buttons, hidden.buttons...)
	if !hidden.sure {
		for _, c := range occupied {
			r.set(c, Unsettled)
		}
	}
	if len(net.Buttons) > 0 || !hidden.sure {
		r.networks = append(r.networks, net)
	}
	if len(net.Buttons) == 0 {
		return
	}

	for _, c := range hidden.carts {
		carts = append(carts, r.addHiddenCart(net, c))
	}
	for _, cart := range carts {
		cart.net = net
		cart.rail.Button = net.Buttons[0] // of several, Doubts reports this one as assumed
	}
	for _, c := range net.Buttons {
		r.set(c, Button)
	}
	for _, c := range net.Portals {
		r.set(c, Portal)
		net.mask.Clear(r.inside(c)) // the arms served only to join it
	}
}

// cartsOn returns the carts in view whose stub is part of net.
func (r *boardReader) cartsOn(net *network) (carts []*seenCart) {
	for _, cart := range r.carts {
		stub := r.toward(cart.cell, cart.facing, r.half)
		if int(cart.color) == net.Color && net.mask.Has(stub) {
			carts = append(carts, cart)
		}
	}
	return carts
}

// inferHidden says which of the pieces on a network hide its button, and which a cart.
func (r *boardReader) inferHidden(net *network, occupied []Cell, worksSomething bool) hiddenParts {
	ghostEnds, otherEnds := r.deadEnds(net, occupied)
	ends := slices.Concat(otherEnds, ghostEnds)
	hasButton := len(net.Buttons) > 0
	switch {
	case hasButton && worksSomething:
		// Nothing is missing, but a stand-in can lie over one more latch cart.
		if len(otherEnds) == 0 && net.Color == int(r.Colors.Latch) {
			return hiddenParts{carts: ghostEnds, sure: true}
		}
		return hiddenParts{sure: len(ends) == 0}
	case hasButton:
		return hiddenParts{carts: ends, sure: len(ends) <= 1}
	case worksSomething && len(ends) == 1:
		return hiddenParts{buttons: ends, sure: true}
	case worksSomething && len(ends) == 0 && len(occupied) == 1:
		// The button lies midway along the wire, and only one piece can hide it.
		return hiddenParts{buttons: occupied, sure: true}
	case len(otherEnds) == 1 && len(ghostEnds) > 0:
		// Only a stand-in lies over a cart, which leaves the button to the other piece.
		return hiddenParts{buttons: otherEnds, carts: ghostEnds, sure: true}
	}
	return hiddenParts{sure: len(occupied) == 0}
}

// deadEnds returns the occupied cells in which a wire ends: those of stand-ins, and the rest.
func (r *boardReader) deadEnds(net *network, occupied []Cell) (ghosts, others []Cell) {
	for _, c := range occupied {
		// Each arm has one pixel next to the middle one.
		arms := net.mask.CountIn(r.middle(c).Around(1)) - 1
		if arms != 1 {
			continue
		}
		if slices.Contains(r.world.Ghosts, c) {
			ghosts = append(ghosts, c)
		} else {
			others = append(others, c)
		}
	}
	return ghosts, others
}

// addHiddenCart adds the cart that must lie under the piece in which a wire ends.
func (r *boardReader) addHiddenCart(net *network, c Cell) *seenCart {
	kind := Latch
	if net.Color == int(r.Colors.Spring) {
		kind = Spring
	}
	// A cart faces along its wire.
	facing := Up
	for _, d := range Dirs {
		if net.mask.Has(r.toward(c, d, 1)) {
			facing = d
		}
	}
	net.mask.Clear(r.inside(c)) // no wire shows in a cart's home
	return r.addCart(c, kind, facing)
}
