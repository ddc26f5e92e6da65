package g50t

import (
	"slices"

	"arcparse/pixels"
)

// A seenCart is a cart as one frame shows it.
type seenCart struct {
	cell   Cell
	facing Dir
	color  pixels.Color
	net    *network // nil if its wire leads to no button
	rail   Rail
	doubt  Cell // its cell if the home is in doubt, or Nowhere
}

// place is what rails are sorted by.
func (c *seenCart) place() Cell {
	if c.rail.Home == Nowhere {
		return c.cell
	}
	return c.rail.Home
}

func (s *survey) findCarts() {
	for _, kind := range []Kind{Spring, Latch} {
		_, color := s.cartLook(kind, Up)
		colored := s.frame.Mask(color)
		for c := range s.touched(&colored, s.body.Count()/2) {
			if !s.showsCart(s.frame, c, kind) {
				continue
			}
			seen := colored.Lift(s.box(c))
			facing := slices.MinFunc(Dirs[:], func(a, b Dir) int {
				first, _ := s.cartLook(kind, a)
				second, _ := s.cartLook(kind, b)
				return seen.Distance(first) - seen.Distance(second)
			})
			s.addCart(c, kind, facing)
		}
	}
}

func (s *survey) addCart(c Cell, kind Kind, facing Dir) *seenCart {
	_, color := s.cartLook(kind, facing)
	cart := &seenCart{cell: c, facing: facing, color: color, rail: Rail{Kind: kind}, doubt: Nowhere}
	s.carts = append(s.carts, cart)
	s.covered.Set(s.box(c))
	s.set(c, Unsettled)
	return cart
}

// findHome decides at which end of its rail a cart stands, and with that what
// lies under it: floor at home, wall at the far end.
func (s *survey) findHome(cart *seenCart, last *World) {
	if cart.net == nil {
		s.set(cart.cell, Floor)
		return
	}
	home := s.home(cart, last)
	cart.rail.Home, cart.rail.Fwd = home, home.Next(cart.facing)
	switch {
	case home == Nowhere || !cart.rail.Fwd.OnBoard():
		cart.rail.Home, cart.rail.Fwd, cart.rail.Facing, cart.doubt = Nowhere, Nowhere, cart.facing, cart.cell
	case home == cart.cell:
		s.set(cart.cell, Floor)
	default:
		s.set(cart.cell, Wall)
		s.addLine(&cart.net.wire, s.toward(home, cart.facing, s.half), s.toward(cart.cell, cart.facing, s.half))
	}
}

func (s *survey) home(cart *seenCart, last *World) Cell {
	w, button := s.world, cart.rail.Button
	here, behind := cart.cell, cart.cell.Next(cart.facing.Back())
	// A cart stands on floor at home, and gives way onto a wall.
	if letter := s.at(behind); letter != Floor && letter != Unsettled || s.hiddenHome(cart) {
		return here
	}
	if s.at(here.Next(cart.facing)) != Wall {
		return behind
	}
	home, sure := s.recall(cart, last)
	switch {
	case sure:
		return home
	case cart.rail.Kind == Spring && w.Holds(button):
		if w.Untouched() { // a piece may have started on the button
			cart.doubt = here
		}
		return behind
	case cart.rail.Kind == Spring:
		// Only a rewind can leave a button held with nobody on it.
		if !w.Untouched() {
			cart.doubt = here
		}
		return here
	case w.Untouched() && !w.Holds(button):
		// The bar hides the first ticks, in which a piece nearby may have pressed.
		if min(w.Me.Distance(button), w.Walker.Distance(button)) <= 2*w.BarGap {
			cart.doubt = here
		}
		return here
	}
	cart.doubt = here
	return home
}

// hiddenHome reports whether a piece stands on the cart, which it can only at home.
func (s *survey) hiddenHome(cart *seenCart) bool { return s.world.Holds(cart.cell) }

// recall returns the home that last gave the same cart, or Nowhere. It is sure
// if last was, or if the cart has now been seen at both ends.
func (s *survey) recall(cart *seenCart, last *World) (home Cell, sure bool) {
	if last == nil || last.memo == nil || !samePlan(last, s.at) {
		return Nowhere, false
	}
	for i, rail := range last.Rails {
		if rail.Button != cart.rail.Button || rail.Kind != cart.rail.Kind || rail.Dir() != cart.facing {
			continue
		}
		switch was := last.Carts[i].Cell; cart.cell {
		case was:
			return rail.Home, last.memo.doubts[i] == Nowhere
		case was.Next(cart.facing):
			return was, true
		case was.Next(cart.facing.Back()):
			return cart.cell, true
		}
	}
	return Nowhere, false
}
