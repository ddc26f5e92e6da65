package g50t

import (
	"slices"

	"arcparse/pixels"
)

// A survey is the work of reading a board from a single frame.
type survey struct {
	*Game
	frame   *pixels.Grid
	world   *World
	terrain [Side][Side]byte
	covered pixels.Mask // by carts, slots and the goal, which lie over the board
	carts   []*seenCart
	nets    []*network
}

// Read reads frame from scratch. If last is not nil and shows the same board,
// it settles what one frame cannot: at which end of its rail a cart stands.
// The result is always valid, and is a best effort if frame is not g50t.
func (g *Game) Read(last *World, frame *pixels.Grid) *World {
	s := &survey{Game: g, frame: frame, world: g.readPieces(frame, g.stands)}
	s.findGap()
	g.readHUD(s.world, frame)
	for i := range s.world.HUD.N {
		s.covered.Set(g.Sprites.Slot.At(g.slot(i)))
	}
	s.covered.Set(g.Sprites.Cursor.At(g.cursor(s.world.HUD.Cursor)))
	s.findCarts()
	s.findGoal()
	for _, color := range g.wireColors() {
		s.findNetworks(color)
	}
	s.findFloor()
	for _, cart := range s.carts {
		s.findHome(cart, last)
	}
	s.assemble()
	return s.world
}

// Plausible reports whether w has the parts that every level has.
func (*Game) Plausible(w *World) bool { return w.GoalOpens != 0 }

// SameLevel reports whether two worlds have the same floor plan, carts aside.
func (*Game) SameLevel(a, b *World) bool {
	return samePlan(a, func(c Cell) byte { return b.Terrain.At(c) })
}

func samePlan(w *World, terrain func(Cell) byte) bool {
	for c := range cells {
		old, now := w.Terrain.At(c), terrain(c)
		if old != now && old != Unsettled && now != Unsettled &&
			!slices.ContainsFunc(w.Carts, func(cart Cart) bool { return cart.Cell.Distance(c) <= 1 }) {
			return false
		}
	}
	return true
}

func (s *survey) at(c Cell) byte {
	if !c.OnBoard() {
		return Wall
	}
	return s.terrain[c.Row][c.Col]
}

func (s *survey) set(c Cell, letter byte) { s.terrain[c.Row][c.Col] = letter }

func (s *survey) findGap() {
	dark := s.frame.Mask(s.Colors.Floor)
	for w := s.world; w.BarGap < maxGap; w.BarGap++ {
		column := pixels.Box{Left: pixels.Size - 1 - w.BarGap, Height: pixels.Size, Width: 1}
		if dark.CountIn(column) < pixels.Size-1 {
			return
		}
	}
}

// mismatch counts the pixels in which the tile of c departs from sprite, where
// nothing covers it. It gives up at once on a tile with too little of the colour.
func (s *survey) mismatch(colored *pixels.Mask, c Cell, sprite pixels.Sprite, ignore pixels.Sprite) (wrong int, ok bool) {
	box := s.box(c)
	hidden := s.covered.Lift(box)
	seen, want := colored.Lift(box).Without(hidden).Without(ignore), sprite.Without(hidden).Without(ignore)
	return seen.Distance(want), want.Count() > s.tile.Width && seen.Distance(want) <= 1
}

// inside returns the pixels of a tile that a piece on it covers.
func (s *survey) inside() pixels.Sprite {
	var m pixels.Mask
	m.Set(centered(s.body, s.middle(Cell{})))
	return m.Lift(s.box(Cell{}))
}

func (s *survey) findGoal() {
	colored, inside := s.frame.Mask(s.Colors.Goal), s.inside()
	goal, fewest := Nowhere, 0
	for c := range s.touched(&colored, s.tile.Width) {
		for _, d := range Dirs {
			if wrong, ok := s.mismatch(&colored, c, s.goal[d], inside); ok && (goal == Nowhere || wrong < fewest) {
				goal, fewest, s.world.GoalOpens = c, wrong, d
			}
		}
	}
	if goal != Nowhere {
		s.set(goal, Goal)
		s.covered.Set(s.box(goal))
	}
}

// touched yields the cells whose tiles hold more than some pixels of m.
func (s *survey) touched(m *pixels.Mask, some int) func(func(Cell) bool) {
	return func(yield func(Cell) bool) {
		for row := range Side {
			box, columns := s.box(Cell{row, 0}), uint64(0)
			for _, set := range m[box.Top:box.Bottom()] {
				columns |= set
			}
			for col := 0; col < Side && columns != 0; col++ {
				box := s.box(Cell{row, col})
				if columns&pixels.Span(box.Left, box.Width) != 0 && m.CountIn(box) > some && !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}

// findFloor decides the cells that hold nothing else. A wall cell can be
// mostly dark from the outlines of wires and portals, so only the rest counts.
func (s *survey) findFloor() {
	light := s.frame.Mask(s.Colors.Wall)
	outlined, wired := s.covered, pixels.Mask{}
	for _, net := range s.nets {
		wired.Add(&net.wire)
	}
	grown := wired.Grown()
	outlined.Add(&grown)
	for c := range cells {
		if letter := s.at(c); letter == Portal || letter == Goal {
			outlined.Set(s.box(c).Grow(1))
		}
	}
	light.Remove(&outlined)
	for c := range cells {
		if s.at(c) != 0 {
			continue
		}
		inner := s.box(c).Grow(-1)
		free := inner.Area() - outlined.CountIn(inner)
		if 2*light.CountIn(inner) < free || free == 0 && !wired.Has(s.middle(c)) {
			s.set(c, Floor)
		} else {
			s.set(c, Wall)
		}
	}
}

// assemble sorts what was found into the world, and works out its memo.
func (s *survey) assemble() {
	w, m := s.world, &memo{game: s.Game}
	slices.SortFunc(s.carts, func(a, b *seenCart) int { return a.place().Compare(b.place()) })
	w.Rails, w.Carts, w.Wires = []Rail{}, []Cart{}, []Wire{}
	for _, cart := range s.carts {
		if cart.net == nil {
			continue // it stays unexplained
		}
		w.Rails = append(w.Rails, cart.rail)
		w.Carts = append(w.Carts, Cart{Cell: cart.cell, Kind: cart.rail.Kind})
		cart.net.Carts = append(cart.net.Carts, cart.rail.Home)
		m.doubts = append(m.doubts, cart.doubt)
		m.doubtful = m.doubtful || cart.doubt != Nowhere || len(cart.net.Buttons) > 1
	}
	for _, net := range s.nets {
		net.Path = stretches(&net.wire)
		w.Wires = append(w.Wires, net.Wire)
	}
	slices.SortStableFunc(w.Wires, func(a, b Wire) int { return slices.CompareFunc(a.Buttons, b.Buttons, Cell.Compare) })
	letters := make([]byte, 0, Side*Side)
	for _, row := range s.terrain {
		letters = append(letters, row[:]...)
	}
	w.Terrain = make(Terrain, Side)
	for row, all := 0, string(letters); row < Side; row++ {
		w.Terrain[row] = all[row*Side:][:Side]
	}
	m.stands = make([]stand, 0, Side*Side)
	for c := range cells {
		m.doubtful = m.doubtful || s.at(c) == Unsettled
		if s.at(c) != Wall {
			m.stands = append(m.stands, s.stands[c.Row*Side+c.Col])
		}
	}
	m.board, m.text = w.Board, w.appendBoard(make([]byte, 0, 1024))
	s.drawBoard(&w.Board, &m.picture)
	w.memo = m
}
