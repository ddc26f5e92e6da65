package g50t

import "arcparse/pixels"

// A cart stands on floor at home, and gives way by one cell, in the direction
// it faces, onto a wall. A frame shows its cell and its facing, but not which
// end of its rail that cell is. The cells ahead and behind often tell. If not,
// an earlier frame may, or else the state of the button gives a guess.

// A seenCart is a cart as one frame shows it.
type seenCart struct {
	cell        Cell
	facing      Dir
	color       pixels.Color
	net         *network // nil if its wire leads to no button
	rail        Rail
	homeInDoubt bool
}

// sortKey returns the cart's home, or its cell if that is unsettled.
func (c *seenCart) sortKey() Cell {
	if c.rail.Home == Nowhere {
		return c.cell
	}
	return c.rail.Home
}

// showsCart tells a cart from a button with four wires by its size.
func (g *Game) showsCart(frame *pixels.Grid, c Cell, kind Kind) bool {
	seen := frame.Extract(g.bodyBox(c), g.cartLook(kind).color)
	return showsMostOf(seen, g.body)
}

func (r *boardReader) findCarts() {
	for _, kind := range [...]Kind{Spring, Latch} {
		look := r.cartLook(kind)
		colored := r.frame.Mask(look.color)
		for c := range r.cellsWithMore(&colored, r.body.Count()/2) {
			if !r.showsCart(r.frame, c, kind) {
				continue
			}
			seen := colored.Extract(r.box(c))
			facing := pixels.NewNearest[Dir](pixels.AnyDistance)
			for _, d := range Dirs {
				facing.Try(d, seen, look.shapes[d])
			}
			r.addCart(c, kind, facing.Best)
		}
	}
}

func (r *boardReader) addCart(c Cell, kind Kind, facing Dir) *seenCart {
	cart := &seenCart{cell: c, facing: facing, color: r.cartLook(kind).color, rail: Rail{Kind: kind}}
	r.carts = append(r.carts, cart)
	r.covered.Set(r.box(c))
	r.set(c, Unsettled) // until its home is known
	return cart
}

// settleRail gives a cart its rail, and with that says what lies under it.
func (r *boardReader) settleRail(cart *seenCart, last *World) {
	if cart.net == nil {
		r.set(cart.cell, Floor)
		return
	}
	home, sure := r.findHome(cart, last)
	fwd := home.Next(cart.facing)
	if home == Nowhere || !fwd.OnBoard() {
		cart.rail.Home, cart.rail.Fwd = Nowhere, Nowhere
		cart.rail.Facing = cart.facing
		cart.homeInDoubt = true
		return
	}
	cart.rail.Home, cart.rail.Fwd = home, fwd
	cart.homeInDoubt = !sure
	if home == cart.cell {
		r.set(cart.cell, Floor)
		return
	}
	r.set(cart.cell, Wall)
	// The cart has given way along its wire, and hides that part of it.
	from := r.toward(home, cart.facing, r.half)
	to := r.toward(cart.cell, cart.facing, r.half)
	cart.net.mask.Set(line(from, to))
}

// findHome returns the likeliest home of a cart, or Nowhere if nothing speaks for either end.
func (r *boardReader) findHome(cart *seenCart, last *World) (home Cell, sure bool) {
	w := r.world
	here := cart.cell
	ahead := here.Next(cart.facing)
	behind := here.Next(cart.facing.Back())

	mayBeFloorBehind := r.at(behind) == Floor || r.at(behind) == Unsettled
	if !mayBeFloorBehind || w.Holds(here) { // a piece can share a cart's cell only at home
		return here, true
	}
	if r.at(ahead) != Wall {
		return behind, true
	}
	earlier, sure := r.earlierHome(cart, last)
	if sure {
		return earlier, true
	}

	button := cart.rail.Button
	pressed := w.Holds(button)
	switch {
	case cart.rail.Kind == Spring && pressed:
		// At a level's opening, a piece may have started on the button without pressing it.
		return behind, !w.Untouched()
	case cart.rail.Kind == Spring:
		// Only a rewind can leave a button held with nobody on it.
		return here, w.Untouched()
	case w.Untouched() && !pressed:
		// The bar hides the first ticks, in which a piece nearby may have pressed.
		steps := min(w.Me.Distance(button), w.Walker.Distance(button))
		return here, steps > TicksPerCell*w.BarGap
	}
	return earlier, false
}

// earlierHome returns the home that last gave the same cart, or Nowhere. It is
// sure if last was, or if the cart has been seen at both ends.
func (r *boardReader) earlierHome(cart *seenCart, last *World) (home Cell, sure bool) {
	if last == nil || last.cache == nil || !samePlan(last, r.at) {
		return Nowhere, false
	}
	for i, rail := range last.Rails {
		if rail.Button != cart.rail.Button || rail.Kind != cart.rail.Kind || rail.Dir() != cart.facing {
			continue
		}
		was := last.Carts[i].Cell
		switch cart.cell {
		case was:
			return rail.Home, !last.cache.homeInDoubt[i]
		case was.Next(cart.facing):
			return was, true
		case was.Next(cart.facing.Back()):
			return cart.cell, true
		}
	}
	return Nowhere, false
}
