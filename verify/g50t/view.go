package g50t

import (
	"slices"

	sight "arcparse/parse/g50t"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// World returns what the state looks like. Of a stand-in and the walker or a
// latch cart in one cell either may be on top; it follows seen, which may be nil.
func (s *State) World(seen *sight.World) *sight.World {
	w := s.view(seen, []sight.Cell{}, []sight.Cart{})
	return &w
}

// view builds the world in the memory of ghosts and carts.
func (s *State) view(seen *sight.World, ghosts []sight.Cell, carts []sight.Cart) sight.World {
	l := s.level
	me, patroller := s.shown(pawn), s.shown(walker)
	if patroller == me {
		patroller = sight.Nowhere
	}
	for i, rail := range l.board.Rails {
		if carts = append(carts, sight.Cart{Cell: rail.Home, Kind: rail.Kind}); s.out>>i&1 != 0 {
			carts[i].Cell = rail.Fwd
		}
	}
	for _, at := range s.at[firstGhost:s.pieces()] {
		c := at.cell()
		under := c == patroller || slices.Contains(carts, sight.Cart{Cell: c, Kind: sight.Latch})
		if c == me || slices.Contains(carts, sight.Cart{Cell: c, Kind: sight.Spring}) || slices.Contains(ghosts, c) ||
			under && (seen == nil || !slices.Contains(seen.Ghosts, c)) {
			continue
		}
		if ghosts = append(ghosts, c); c == patroller {
			patroller = sight.Nowhere
		}
	}
	slices.SortFunc(ghosts, sight.Cell.Compare)
	return sight.World{
		Board: l.board, Me: me, Ghosts: ghosts, Walker: patroller, Carts: carts,
		HUD: sight.HUD{N: l.slots, Cursor: len(s.tapes)}, Spent: l.spent(int(s.ticks)), BarGap: l.gap,
	}
}

func (s *State) shown(piece int) sight.Cell {
	if !s.present(piece) {
		return sight.Nowhere
	}
	return s.at[piece].cell()
}

func (l *level) spent(ticks int) int { return min(max(ticks/2-l.gap, 0), pixels.Size-l.gap) }

// Shows returns s if it can look like w, and else nil.
func (s *State) Shows(w *sight.World) *State {
	var ghosts [4]sight.Cell
	var carts [4]sight.Cart
	if s.shown(pawn) != w.Me {
		return nil
	}
	v := s.view(w, ghosts[:0], carts[:0])
	samePieces := v.Walker == w.Walker && slices.Equal(v.Ghosts, w.Ghosts) && len(w.Between) == 0
	sameCounters := v.Spent == w.Spent && v.HUD == w.HUD && v.BarGap == w.BarGap
	if !samePieces || !sameCounters || !s.level.sameCarts(v.Carts, w.Carts) || !s.level.mayReadAs(&w.Board) {
		return nil
	}
	return s
}

func (l *level) sameCarts(own, seen []sight.Cart) bool {
	if l.firstRead == nil {
		return slices.Equal(own, seen)
	}
	// Carts are listed by their homes, so a corrected home can change their order.
	return len(own) == len(seen) && !slices.ContainsFunc(own, func(c sight.Cart) bool { return !slices.Contains(seen, c) })
}

// Adopt returns a state that looks like w and has the tapes of s, or nil.
func (s *State) Adopt(w *sight.World) *State {
	l, err := newLevel(w)
	if err != nil || w.HUD.Cursor > len(s.tapes) {
		return nil
	}
	next := *s
	next.level, next.tapes, next.status = l, s.tapes[:w.HUD.Cursor], model.Playing
	if s.tape.length > 0 {
		l.start, l.walker = s.level.start, s.level.walker
	}
	next.at[pawn], next.pawnGone = spotOf(w.Me), w.Me == sight.Nowhere
	if next.walkerGone = w.Walker == sight.Nowhere; !next.walkerGone {
		next.at[walker] = spotOf(w.Walker)
	} else if next.at[walker] == nowhere {
		next.walkerTape = tape{}
	}
	// Each stand-in that shows where none is takes the place of one that does not show.
	ghosts := next.at[firstGhost:next.pieces()]
	for _, c := range w.Ghosts {
		i := slices.IndexFunc(ghosts, func(at spot) bool { return !slices.Contains(w.Ghosts, at.cell()) })
		if i >= 0 && !slices.Contains(ghosts, spotOf(c)) {
			ghosts[i] = spotOf(c)
		}
	}
	next.out, next.removed, next.lists = 0, 0, [mostPieces]set{}
	for piece := range next.pieces() {
		next.lists[piece] = l.padAt[next.at[piece]]
	}
	for i, rail := range w.Rails {
		if w.Carts[i].Cell == rail.Fwd {
			next.out |= 1 << i
		}
	}
	for l.spent(int(next.ticks)) > w.Spent && next.ticks > max(next.tape.length, next.walkerTape.length) {
		next.ticks-- // but the tapes are never longer than the ticks
	}
	for l.spent(int(next.ticks)) < w.Spent && next.ticks < Budget {
		next.ticks++
	}
	if next.pawnGone || next.ticks == Budget {
		next.status = model.Lost
	}
	return next.Shows(w)
}
