package picture

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"arcparse/pixels"
)

var errTwoBoards = errors.New("the picture shows more than one board; crop it to one")

var errUnframed = fmt.Errorf("%w: its edges do not show against what is round it; crop the picture to the board", ErrNoBoard)

// locate finds a board that is only a part of the picture. It takes the pitch
// from the spacing of straight edges, and then looks for 64×64 cells on that
// lattice that have a palette's colours and that no shape runs out of. It fails with
// the first cause that says more than "no board", or else with the given one.
func (r *Reader) locate(pic *raster, otherwise error) (*reading, error) {
	var telling error
	edges := outlineOf(pic)
	for _, whole := range edges.lattices(pic.size, r.Scale) {
		found, err := r.choose(pic, edges, whole)
		if err == nil || errors.Is(err, errTwoBoards) {
			return found, err
		}
		if telling == nil && (errors.Is(err, errUnframed) || !errors.Is(err, ErrNoBoard)) {
			telling = err
		}
	}
	return nil, cmp.Or(telling, otherwise)
}

// A window is a place on a page's lattice at which a board can be read.
type window struct {
	*reading
	box pixels.Box // in cells
}

// choose reads the one window of a lattice that can be the board. Where the
// board's rim has the page's colour it could be one of several, and only
// knowing the game can tell.
func (r *Reader) choose(pic *raster, edges outline, whole lattice) (*reading, error) {
	page := r.newPage(pic, whole)
	if page == nil {
		return nil, ErrNoBoard
	}
	var known, framed []window
	readable := false
	for _, corner := range page.windows() {
		box := pixels.Screen.Move(corner)
		beyondDoubt := len(known) > 0 && len(framed) > 0 && known[0].box == framed[0].box
		if beyondDoubt && box.Meets(known[0].box) {
			continue // only a second board elsewhere could change anything
		}
		isFramed := page.frames(corner)
		sampled, err := r.readAt(pic, edges.fitted(whole.moved(corner)))
		switch {
		case err != nil && !readable && isFramed:
			return nil, err
		case err != nil && !readable:
			return nil, ErrNoBoard // the likeliest is no board, so the lattice is wrong
		case err == nil && !sampled.clean && whole.pitch() == 1:
			return nil, ErrNoBoard // a codec leaves no cells of one pixel clear, so these are parts of larger ones
		case err != nil || r.Scale == 0 && scaledUp(&sampled.grid):
			continue
		}
		readable = true
		if r.IsKnown(&sampled.grid) {
			known = append(known, window{sampled, box})
		}
		if isFramed {
			framed = append(framed, window{sampled, box})
		}
	}
	if len(known) > 0 {
		return onlyOne(known)
	}
	if readable {
		return onlyOne(framed)
	}
	return nil, ErrNoBoard
}

// onlyOne returns the reading on which some windows agree.
func onlyOne(windows []window) (*reading, error) {
	other := slices.IndexFunc(windows, func(w window) bool { return w.grid != windows[0].grid })
	switch {
	case other < 0 && len(windows) > 0:
		return windows[0].reading, nil
	case other > 0 && !windows[other].box.Meets(windows[0].box):
		return nil, errTwoBoards
	}
	return nil, errUnframed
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
