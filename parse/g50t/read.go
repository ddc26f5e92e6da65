package g50t

import (
	"iter"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A frame is read from the top layer down, since each layer hides part of the
// next: pieces and slots, carts, the goal, then wires with their buttons and
// portals (wires.go, network.go), and last the floor. Only then can each cart's
// home be told, from the cells round it (carts.go).

const (
	// strayPixels is how many wrong pixels an outline or a dark column may have.
	strayPixels = 1
	// unread is the letter of a cell that nothing has been found in yet.
	unread = 0
)

// A boardReader reads a board from a single frame.
type boardReader struct {
	*Game
	frame    *pixels.Grid
	world    *World
	terrain  [Side][Side]byte
	covered  pixels.Mask // by carts, slots and the goal, which lie over the board
	carts    []*seenCart
	networks []*network
}

// Read reads frame from scratch. If last is not nil and shows the same board,
// it settles what one frame cannot: at which end of its rail a cart stands.
// The result is always valid, and is a best effort if frame is not g50t.
func (g *Game) Read(last *World, frame *pixels.Grid) *World {
	w := g.readPieces(frame, g.probes)
	w.BarGap = g.readGap(frame)
	g.readHUD(w, frame)

	r := &boardReader{Game: g, frame: frame, world: w}
	r.coverSlots()
	r.findCarts()
	r.findGoal()
	for _, color := range g.wireColors() {
		r.findNetworks(color)
	}
	r.findFloor()
	for _, cart := range r.carts {
		r.settleRail(cart, last)
	}
	r.assemble()
	return w
}

// Plausible reports whether w has the parts that every level has.
func (*Game) Plausible(w *World) bool { return w.GoalOpens != 0 }

// SameLevel reports whether two worlds have the same floor plan, carts aside.
func (*Game) SameLevel(a, b *World) bool { return samePlan(a, b.Terrain.At) }

// samePlan reports whether the terrain of w agrees with another, wherever both are settled.
func samePlan(w *World, other func(Cell) byte) bool {
	for c := range cells {
		mine := w.Terrain.At(c)
		theirs := other(c)
		if mine == theirs || mine == Unsettled || theirs == Unsettled {
			continue
		}
		// What lies on a cart's rail depends on which end was taken for its home.
		nearCart := slices.ContainsFunc(w.Carts, func(cart Cart) bool { return cart.Cell.Distance(c) <= 1 })
		if !nearCart {
			return false
		}
	}
	return true
}

// at is [Terrain.At] for the letters found so far.
func (r *boardReader) at(c Cell) byte {
	if !c.OnBoard() {
		return Wall
	}
	return r.terrain[c.Row][c.Col]
}

func (r *boardReader) set(c Cell, letter byte) { r.terrain[c.Row][c.Col] = letter }

func (r *boardReader) coverSlots() {
	hud := r.world.HUD
	for i := range hud.N {
		r.covered.Set(r.Sprites.Slot.At(r.slot(i)))
	}
	r.covered.Set(r.Sprites.Cursor.At(r.cursor(hud.Cursor)))
}

// cellsWithMore yields the cells whose tiles hold more than n pixels of m, in reading order.
func (g *Game) cellsWithMore(m *pixels.Mask, n int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range Side {
			// Most tiles hold none, which the columns used in their rows show without counting.
			first := g.box(Cell{row, 0})
			var columns uint64
			for _, set := range m[first.Top:first.Bottom()] {
				columns |= set
			}
			for col := 0; col < Side && columns != 0; col++ {
				c := Cell{row, col}
				box := g.box(c)
				holdsAny := columns&bitrow.Span(box.Left, box.Width) != 0
				if holdsAny && m.CountIn(box) > n && !yield(c) {
					return
				}
			}
		}
	}
}

// uncovered returns what the tile of c shows of a colour, and what it would
// show of s. Both leave out what is covered, or could be by a piece. ok is
// false if too little of s remains to tell it from a wire along one side.
func (r *boardReader) uncovered(colored *pixels.Mask, c Cell, s pixels.Sprite) (seen, want pixels.Sprite, ok bool) {
	box := r.box(c)
	hidden := r.covered.Extract(box)
	seen = colored.Extract(box).Without(hidden).Without(r.underPiece)
	want = s.Without(hidden).Without(r.underPiece)
	return seen, want, want.Count() > r.tile.Width
}

// findGoal finds the goal by its rim, as the pawn may stand on its middle.
func (r *boardReader) findGoal() {
	type goal struct {
		cell  Cell
		opens Dir
	}
	colored := r.frame.Mask(r.Colors.Goal)
	nearest := pixels.NewNearest[goal](strayPixels)
	for c := range r.cellsWithMore(&colored, r.tile.Width) {
		for _, d := range Dirs {
			if seen, want, ok := r.uncovered(&colored, c, r.goal[d]); ok {
				nearest.Try(goal{c, d}, seen, want)
			}
		}
	}
	if nearest.Found {
		r.world.GoalOpens = nearest.Best.opens
		r.set(nearest.Best.cell, Goal)
		r.covered.Set(r.box(nearest.Best.cell))
	}
}

// findFloor decides the cells that hold nothing else. A wall cell can be
// mostly dark from the outlines of wires and portals, so only the rest counts.
func (r *boardReader) findFloor() {
	var wired pixels.Mask
	for _, net := range r.networks {
		wired.Add(&net.mask)
	}
	ignored := wired.Grown()
	ignored.Add(&r.covered)
	for c := range cells {
		if hasOutline(r.at(c)) {
			ignored.Set(r.box(c).Grow(1))
		}
	}
	light := r.frame.Mask(r.Colors.Wall)
	light.Remove(&ignored)
	for c := range cells {
		if r.at(c) != unread {
			continue
		}
		inside := r.inside(c)
		counted := inside.Area() - ignored.CountIn(inside)
		isFloor := 2*light.CountIn(inside) < counted
		if counted == 0 {
			// With nothing to go by, a cell that a wire runs through is taken for wall.
			isFloor = !wired.Has(r.middle(c))
		}
		if isFloor {
			r.set(c, Floor)
		} else {
			r.set(c, Wall)
		}
	}
}

// assemble sorts what was found into the world.
func (r *boardReader) assemble() {
	w := r.world
	w.Terrain = r.terrainRows()

	// A cart whose wire leads to no button has no rail, so its pixels stay unexplained.
	slices.SortFunc(r.carts, func(a, b *seenCart) int { return a.sortKey().Compare(b.sortKey()) })
	r.carts = slices.DeleteFunc(r.carts, func(cart *seenCart) bool { return cart.net == nil })
	w.Rails, w.Carts = []Rail{}, []Cart{}
	for _, cart := range r.carts {
		w.Rails = append(w.Rails, cart.rail)
		w.Carts = append(w.Carts, Cart{Cell: cart.cell, Kind: cart.rail.Kind})
		cart.net.Carts = append(cart.net.Carts, cart.rail.Home)
	}

	w.Wires = []Wire{}
	for _, net := range r.networks {
		net.Path = stretches(&net.mask)
		w.Wires = append(w.Wires, net.Wire)
	}
	slices.SortStableFunc(w.Wires, func(a, b Wire) int {
		return slices.CompareFunc(a.Buttons, b.Buttons, Cell.Compare)
	})
	w.cache = r.newCache()
}

func (r *boardReader) terrainRows() Terrain {
	letters := make([]byte, 0, Side*Side)
	for _, row := range r.terrain {
		letters = append(letters, row[:]...)
	}
	all := string(letters) // one allocation for all the rows
	rows := make(Terrain, Side)
	for row := range rows {
		rows[row] = all[row*Side:][:Side]
	}
	return rows
}
