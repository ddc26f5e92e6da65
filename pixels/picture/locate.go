package picture

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"arcparse/pixels"
)

var errTwoBoards = errors.New("the picture shows more than one board; crop it to one")

var errUnframed = fmt.Errorf("%w: its edges do not show against what is round it; crop the picture to the board", ErrNoBoard)

// locate finds a board that is only a part of the picture. It takes the pitch
// from the spacing of straight edges, and then looks for 64×64 cells on that
// lattice that have a palette's colours and that no shape runs out of. It fails with
// the first cause that says more than "no board", or else with the given one.
func (r *Reader) locate(pic *raster, grid *pixels.Grid, otherwise error) (lattice, error) {
	var telling error
	edges := outlineOf(pic)
	for _, whole := range edges.lattices(pic.size) {
		board, err := r.choose(pic, edges, whole, grid)
		if err == nil || errors.Is(err, errTwoBoards) {
			return board, err
		}
		if telling == nil && (errors.Is(err, errUnframed) || !errors.Is(err, ErrNoBoard)) {
			telling = err
		}
	}
	return lattice{}, cmp.Or(telling, otherwise)
}

// choose reads the one window of a lattice that can be the board. Where the
// board's rim has the page's colour it could be one of several, and only
// knowing the game can tell.
func (r *Reader) choose(pic *raster, edges outline, whole lattice, grid *pixels.Grid) (board lattice, err error) {
	page := r.newPage(pic, whole)
	if page == nil {
		return board, ErrNoBoard
	}
	type find struct {
		box   pixels.Box
		board lattice
		grid  pixels.Grid
	}
	var known, framed []find
	readable := false
	for _, corner := range page.windows() {
		f := find{box: pixels.Screen.Move(corner), board: edges.fitted(whole.moved(corner))}
		if len(known) > 0 && len(framed) > 0 && known[0].box == framed[0].box && f.box.Meets(known[0].box) {
			continue // there is no doubt left but of a second board
		}
		sure, err := page.frames(corner), r.readAt(pic, f.board, &f.grid)
		switch {
		case err != nil && !readable && sure:
			return board, err
		case err != nil && !readable:
			return board, ErrNoBoard // the likeliest is no board, so the lattice is wrong
		case err != nil || scaledUp(&f.grid):
			continue
		case r.Known != nil && r.Known(&f.grid):
			known = append(known, f)
		}
		if readable = true; sure {
			framed = append(framed, f)
		}
	}
	found := known
	if len(known) == 0 {
		found = framed
	}
	switch other := slices.IndexFunc(found, func(f find) bool { return f.grid != found[0].grid }); {
	case other > 0 && !found[other].box.Meets(found[0].box):
		return board, errTwoBoards
	case other < 0 && len(found) > 0:
		*grid = found[0].grid
		return found[0].board, nil
	case readable:
		return board, errUnframed
	}
	return board, ErrNoBoard
}

// scaledUp reports whether all edges keep to a coarser lattice, in which case
// the grid may be just a part of the board.
func scaledUp(grid *pixels.Grid) bool {
	left, above := grid.Edges()
	columns, rows := uint64(0), above.Rows()
	for _, set := range left {
		columns |= set
	}
	coarse := func(edges uint64, pitch int) bool {
		edges &^= 1
		for at := bits.TrailingZeros64(edges); at < pixels.Size; at += pitch {
			edges &^= 1 << at
		}
		return edges == 0
	}
	return slices.ContainsFunc([]int{2, 3, 5, 7}, func(pitch int) bool { return coarse(columns, pitch) && coarse(rows, pitch) })
}

// A place is where the board was in the last picture, with the tones round it.
type place struct {
	board lattice
	ring  []tone
}

func placeOf(pic *raster, board lattice) (p place) {
	p.board = board
	board = board.moved(pixels.Point{Row: -1, Col: -1})
	xs, ys := board.x.stops(pixels.Size+2, pic.size.X), board.y.stops(pixels.Size+2, pic.size.Y)
	add := func(x, y stop) {
		if min(x.at, y.at) >= 0 && int(x.at) < pic.size.X && int(y.at) < pic.size.Y {
			p.ring = append(p.ring, pic.tone(pic.at(x.middle, y.middle)))
		}
	}
	for i := range xs {
		for _, end := range [...]int{0, pixels.Size + 1} {
			add(xs[i], ys[end])
			add(xs[end], ys[i])
		}
	}
	return p
}

// holds reports whether pic, of the same size, has the same surroundings there.
func (p *place) holds(pic *raster) bool {
	for i, t := range placeOf(pic, p.board).ring {
		if t.squared(p.ring[i]) > lossyTolerance*lossyTolerance {
			return false
		}
	}
	return true
}
