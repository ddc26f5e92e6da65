package g50t

import "arcparse/pixels"

// A boardCache holds what was worked out once about a board that was read from
// pixels. All the worlds of a level share it.
type boardCache struct {
	board   Board       // by which to notice that a caller has replaced a field
	game    *Game       // whose look picture and probes belong to
	json    []byte      // see [Board.appendBoard]
	picture pixels.Grid // the board with nothing on it
	probes  []probe     // of the cells in which a piece can be

	homeInDoubt []bool // by rail
	anyDoubt    bool   // whether [World.Doubts] has anything to look for
}

// boardJSONRoom is the buffer that a board's JSON begins with, in bytes.
const boardJSONRoom = 1024

// newCache returns the cache of the board that r has assembled.
func (r *boardReader) newCache() *boardCache {
	board := &r.world.Board
	cache := &boardCache{
		board:  *board,
		game:   r.Game,
		json:   board.appendBoard(make([]byte, 0, boardJSONRoom)),
		probes: make([]probe, 0, Side*Side),
	}
	r.drawBoard(board, &cache.picture)
	for _, cart := range r.carts {
		cache.homeInDoubt = append(cache.homeInDoubt, cart.homeInDoubt)
		if cart.homeInDoubt || len(cart.net.Buttons) > 1 {
			cache.anyDoubt = true
		}
	}
	for c := range cells {
		if r.at(c) == Unsettled {
			cache.anyDoubt = true
		}
		if r.at(c) != Wall {
			cache.probes = append(cache.probes, r.probes[c.Row*Side+c.Col])
		}
	}
	return cache
}

// validCache returns the cache if it still describes b, or else nil.
func (b *Board) validCache() *boardCache {
	if b.cache == nil || !b.Equal(&b.cache.board) {
		return nil
	}
	return b.cache
}
