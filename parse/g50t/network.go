package g50t

import "slices"

// addNetwork works out what the pieces that stand on net hide, and keeps it if
// it then joins anything.
func (s *survey) addNetwork(net *network, standing []Cell) {
	var carts []*seenCart
	for _, cart := range s.carts {
		if int(cart.color) == net.Color && net.wire.Has(s.toward(cart.cell, cart.facing, s.half)) {
			carts = append(carts, cart)
		}
	}
	buttons, covers, sure := s.hiddenBy(net, standing, len(carts)+len(net.Portals) > 0)
	if net.Buttons = append(net.Buttons, buttons...); !sure {
		for _, c := range standing {
			s.set(c, Unsettled)
		}
	}
	if len(net.Buttons) == 0 {
		if !sure {
			s.nets = append(s.nets, net)
		}
		return
	}
	for _, c := range covers {
		carts = append(carts, s.hiddenCart(net, c))
	}
	for _, cart := range carts {
		cart.net, cart.rail.Button = net, net.Buttons[0]
	}
	for _, c := range net.Buttons {
		s.set(c, Button)
	}
	for _, c := range net.Portals {
		s.set(c, Portal)
		net.wire.Clear(s.box(c).Grow(-1))
	}
	s.nets = append(s.nets, net)
}

// hiddenBy says which of the pieces on a network hide its button, and which a
// cart. A wire has a button and works something, and never ends in bare floor.
// Of the pieces, it is a stand-in that lies over a cart.
func (s *survey) hiddenBy(net *network, standing []Cell, works bool) (buttons, carts []Cell, sure bool) {
	var ghosts, others []Cell // in which the wire ends
	for _, c := range standing {
		arms := net.wire.CountIn(s.middle(c).Around(1)) - 1
		if arms == 1 && slices.Contains(s.world.Ghosts, c) {
			ghosts = append(ghosts, c)
		} else if arms == 1 {
			others = append(others, c)
		}
	}
	switch ends := slices.Concat(others, ghosts); {
	case len(net.Buttons) > 0 && works:
		if len(others) == 0 && net.Color == int(s.Colors.Latch) {
			return nil, ghosts, true
		}
		return nil, nil, len(ends) == 0
	case len(net.Buttons) > 0:
		return nil, ends, len(ends) <= 1
	case works && len(ends) == 1:
		return ends, nil, true
	case works && len(ends) == 0 && len(standing) == 1:
		return standing, nil, true
	case len(others) == 1 && len(ghosts) > 0:
		return others, ghosts, true
	}
	return nil, nil, len(standing) == 0
}

// hiddenCart adds the cart that must lie under the piece in which a wire ends.
func (s *survey) hiddenCart(net *network, c Cell) *seenCart {
	kind, facing := Latch, Up
	if net.Color == int(s.Colors.Spring) {
		kind = Spring
	}
	for _, d := range Dirs {
		if net.wire.Has(s.toward(c, d, 1)) {
			facing = d
		}
	}
	net.wire.Clear(s.box(c).Grow(-1))
	return s.addCart(c, kind, facing)
}
