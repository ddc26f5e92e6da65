package picture

// A board that is only a part of the picture is found in two steps. The spacing of
// straight edges gives a few likely lattices. On each, the windows of 64×64 cells
// that have a palette's colours, and that no shape runs out of, are read. Where the
// board's rim has the page's colour, several may read clearly. A window is then the
// board if a known game draws it back, or else if all its borders show.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"arcparse/pixels"
)

var (
	errTwoBoards = errors.New("the picture shows more than one board; crop it to one")
	errUnframed  = fmt.Errorf("%w: its edges do not show against what is round it; crop the picture to the board",
		ErrNoBoard)
)

// locate reads a board that is only a part of the picture. It fails with the first
// cause that says more than "no board", or else with the given one.
func (r *Reader) locate(pic *raster, redraw Redrawer, otherwise error) (*reading, error) {
	var firstCause error
	edges := findEdges(pic)
	for _, l := range edges.lattices(pic.size, r.Scale) {
		found, err := r.locateOn(pic, edges, l, redraw)
		if err == nil || errors.Is(err, errTwoBoards) {
			return found, err // as no other lattice would make two boards one
		}
		saysMore := errors.Is(err, errUnframed) || !errors.Is(err, ErrNoBoard)
		if firstCause == nil && saysMore {
			firstCause = err
		}
	}
	return nil, cmp.Or(firstCause, otherwise)
}

// A window is a place on a page's lattice at which a board can be read.
type window struct {
	*reading
	box pixels.Box // in cells
}

// locateOn reads the one window of a lattice that can be the board.
func (r *Reader) locateOn(pic *raster, edges edgeSet, l lattice, redraw Redrawer) (*reading, error) {
	page := newPage(pic, l, r.palettes)
	if page == nil {
		return nil, ErrNoBoard
	}
	var known, framed []window
	anyRead := false
	for _, corner := range page.likelyCorners() {
		box := pixels.Screen.Move(corner)
		beyondDoubt := len(known) > 0 && len(framed) > 0 && known[0].box == framed[0].box
		if beyondDoubt && box.Meets(known[0].box) {
			continue // only a second board elsewhere could change anything
		}
		isFramed := page.isFramed(corner)
		board := edges.fitBoard(l.moved(corner))
		centers, err := r.readCenters(pic, board)
		switch {
		case err != nil && anyRead:
			continue
		case err != nil && isFramed:
			return nil, err // this is the board, so what is wrong with it is the cause
		case err != nil:
			return nil, ErrNoBoard // the likeliest is no board, so the lattice is wrong
		case !centers.clean && l.pitch() == 1:
			return nil, ErrNoBoard // a codec leaves no cells of one pixel clear, so these are parts of larger ones
		case r.Scale == 0 && isScaledUp(&centers.grid):
			continue // it could be a part of a board with larger cells
		}
		anyRead = true
		if redraw.knows(&centers.grid) {
			known = append(known, window{centers, box})
		}
		if isFramed {
			framed = append(framed, window{centers, box})
		}
	}
	switch {
	case len(known) > 0:
		return agreedReading(known)
	case len(framed) > 0:
		return agreedReading(framed)
	case anyRead:
		return nil, errUnframed
	}
	return nil, ErrNoBoard
}

// agreedReading returns the reading on which one or more windows agree.
func agreedReading(windows []window) (*reading, error) {
	first := windows[0]
	other := slices.IndexFunc(windows, func(w window) bool { return w.grid != first.grid })
	switch {
	case other < 0:
		return first.reading, nil
	case windows[other].box.Meets(first.box):
		return nil, errUnframed // one board, whose place is open
	}
	return nil, errTwoBoards
}
