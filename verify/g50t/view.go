package g50t

import (
	"slices"

	screen "arcparse/parse/g50t"
	"arcparse/pixels"
)

// usualCount is how many stand-ins, or carts, a list on the stack has room for.
// A longer list moves to the heap.
const usualCount = 4

// World returns what the state looks like. Of a stand-in and the walker or a
// latch cart in one cell either may be on top; it follows seen, which may be nil.
func (s *State) World(seen *screen.World) *screen.World {
	// The lists are empty and not nil, as in a world that was parsed.
	w := s.view(seen, []screen.Cell{}, []screen.Cart{})
	return &w
}

// HasOneLook reports whether no stand-in may be either over or under something.
func (s *State) HasOneLook() bool {
	hidden := s.World(nil)
	var all screen.World
	for _, at := range s.ghostSpots() {
		all.Ghosts = append(all.Ghosts, at.cell())
	}
	return slices.Equal(hidden.Ghosts, s.World(&all).Ghosts)
}

// view is World, built in the memory of two empty lists.
func (s *State) view(seen *screen.World, ghosts []screen.Cell, carts []screen.Cart) screen.World {
	l := s.level
	for i, rail := range l.board.Rails {
		carts = append(carts, screen.Cart{Cell: cartCell(rail, s.out.has(i)), Kind: rail.Kind})
	}
	me := s.cellOf(pawn)
	walkerCell := s.cellOf(walker)
	if walkerCell == me {
		walkerCell = screen.Nowhere
	}
	for _, at := range s.ghostSpots() {
		c := at.cell()
		// The pawn and a spring cart are always on top, and two stand-ins in a cell show as one.
		if c == me || hasCartOfKind(carts, c, screen.Spring) || slices.Contains(ghosts, c) {
			continue
		}
		mayBeHidden := c == walkerCell || hasCartOfKind(carts, c, screen.Latch)
		if mayBeHidden && !showsGhost(seen, c) {
			continue
		}
		ghosts = append(ghosts, c)
		if c == walkerCell {
			walkerCell = screen.Nowhere
		}
	}
	slices.SortFunc(ghosts, screen.Cell.Compare)
	return screen.World{
		Board:  l.board,
		Me:     me,
		Ghosts: ghosts,
		Walker: walkerCell,
		Carts:  carts,
		HUD:    screen.HUD{N: l.slots, Cursor: len(s.ghostTapes)},
		Spent:  s.spent(),
		BarGap: l.barGap,
	}
}

func hasCartOfKind(carts []screen.Cart, c screen.Cell, kind screen.Kind) bool {
	return slices.Contains(carts, screen.Cart{Cell: c, Kind: kind})
}

func showsGhost(w *screen.World, c screen.Cell) bool { return w != nil && slices.Contains(w.Ghosts, c) }

// cellOf returns the cell of a piece, or Nowhere if it is gone.
func (s *State) cellOf(piece int) screen.Cell {
	if !s.present(piece) {
		return screen.Nowhere
	}
	return s.at[piece].cell()
}

// spent returns the grey cells of the counter bar. The first ticks go into its gap.
func (s *State) spent() int {
	gap := s.level.barGap
	cells := max(s.Ticks()/screen.TicksPerCell-gap, 0)
	return min(cells, pixels.Size-gap)
}

// Shows returns s if it can look like w, and else nil.
func (s *State) Shows(w *screen.World) *State {
	// The pawn comes first, as it can be compared without building a world.
	if s.cellOf(pawn) != w.Me {
		return nil
	}
	var ghosts [usualCount]screen.Cell
	var carts [usualCount]screen.Cart
	own := s.view(w, ghosts[:0], carts[:0])
	samePieces := own.Walker == w.Walker && slices.Equal(own.Ghosts, w.Ghosts) && len(w.Between) == 0
	sameCounters := own.Spent == w.Spent && own.HUD == w.HUD && own.BarGap == w.BarGap
	if !samePieces || !sameCounters {
		return nil
	}
	if !s.level.sameCarts(own.Carts, w.Carts) || !s.level.mayReadAs(&w.Board) {
		return nil
	}
	return s
}

func (l *level) sameCarts(own, seen []screen.Cart) bool {
	if l.firstRead == nil {
		return slices.Equal(own, seen)
	}
	// Carts are listed by their homes, so a corrected home can change their order.
	unseen := func(c screen.Cart) bool { return !slices.Contains(seen, c) }
	return len(own) == len(seen) && !slices.ContainsFunc(own, unseen)
}

// mayReadAs reports whether the parser can give the level's board as b. Where it
// first read a cart's home wrongly, it may or may not have corrected that yet.
func (l *level) mayReadAs(b *screen.Board) bool {
	first := l.firstRead
	if first == nil {
		return l.board.Equal(b)
	}
	if b.GoalOpens != first.GoalOpens || len(b.Rails) != len(first.Rails) || len(b.Wires) != len(first.Wires) {
		return false
	}
	// Carts are corrected one by one, so each rail and each cell may be of either board.
	for _, rail := range b.Rails {
		if !slices.Contains(l.board.Rails, rail) && !slices.Contains(first.Rails, rail) {
			return false
		}
	}
	for row, letters := range b.Terrain {
		for col, letter := range []byte(letters) {
			if letter != l.board.Terrain[row][col] && letter != first.Terrain[row][col] {
				return false
			}
		}
	}
	return true
}
