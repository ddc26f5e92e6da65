package hud

import "arcparse/pixels"

// A zoomWatch follows the zoom of a run, and the displays that it gives away.
type zoomWatch struct {
	zoom   *zoom    // the last that held, or nil
	holds  bool     // in the last frame
	missed int      // frames in a row in which none held
	banned int      // the scale that a move refuted, with all above it, or 0
	colors colorSet // those that a whole cell has had
	history
}

// A history is what the frames have shown under one zoom.
type history struct {
	shown    pixels.Mask  // the detail of the last frame
	detail   pixels.Mask  // that of all frames
	boxes    []pixels.Box // which cover it, but for what is doubtful
	doubtful pixels.Mask  // the part of it that looks like pieces
	pieces   pixels.Mask  // the cells in which detail has moved as a piece does, and is board
	// isConfirmed says that the game was seen to act on whole cells.
	isConfirmed bool
}

// restore finds the zoom of a frame, and if there is one, paints its cells on the board.
func (w *zoomWatch) restore(frame *pixels.Grid, bars *pixels.Mask, board *pixels.Grid) {
	e := edgesOf(frame)
	r := restorer{frame: frame, edges: &e, bars: bars, board: board, known: w}
	best, ok := w.choose(r)
	w.holds = ok
	if !ok {
		w.missed++
		return
	}
	best = r.refine(best)
	if best.zoom != w.zoom {
		w.history = history{}
	}
	w.zoom = best.zoom
	w.colors = best.colors
	w.missed = 0
	w.shown = best.detail
	// A bar that was found late has been detail.
	detail := w.detail
	detail.Remove(bars)
	detail.Add(&best.detail)
	w.setDetail(detail)
	w.keepDoubtful(board, &best.board)
	*board = best.board
}

// choose returns the reading by the last zoom, or by the coarsest that is proved.
func (w *zoomWatch) choose(r restorer) (best reading, ok bool) {
	if w.zoom != nil && w.zoom.fits(r.edges) {
		best, ok = r.read(w.zoom)
	}
	// A zoom stays while it is proved, lest a piece in the rim pass for a coarser zoom's display.
	if ok && w.zoom.isProved(r.edges) {
		return best, true
	}
	for i := range zooms {
		z := &zooms[i]
		isBanned := w.banned > 0 && z.scale >= w.banned
		if isBanned || !z.fits(r.edges) || !z.isProved(r.edges) {
			continue
		}
		other, valid := r.read(z)
		if valid && (!ok || other.beats(&best)) {
			return other, true
		}
	}
	return best, ok
}

// refine returns the reading by a finer zoom if a large cell of that is among the detail, or else the same.
// A board with little on it fits zooms that are too coarse, and those would hide what comes into its rim.
func (r restorer) refine(coarse reading) reading {
	for i := range zooms {
		z := &zooms[i]
		isFiner := z.scale < coarse.zoom.scale && z.scale >= largestMark
		if !isFiner || !z.fits(r.edges) || !z.hasCellIn(coarse.detail, r.edges) {
			continue
		}
		if fine, ok := r.read(z); ok {
			return fine
		}
	}
	return coarse
}

// beats reports whether a reading by a proved zoom is better than one by the last zoom. A
// finer zoom must leave less detail, or a display that cuts a cell short would prove one.
func (r *reading) beats(last *reading) bool {
	return r.zoom.scale > last.zoom.scale || r.detail.Count() < last.detail.Count()
}

// isWholeCells reports whether a zoom holds in which a box is no finer than the board.
func (w *zoomWatch) isWholeCells(box pixels.Box) bool {
	if !w.holds {
		return false
	}
	last := pixels.Point{Row: box.Bottom() - 1, Col: box.Right() - 1}
	return w.zoom.cellAt(box.Corner()).Union(w.zoom.cellAt(last)) == box
}

// allowsBar reports whether a line that ticks, with some length of it standing out, may be a
// bar on a zoomed board. There a short mark is a counter, and whole cells are margin or board.
func (w *zoomWatch) allowsBar(box pixels.Box, distinct int) bool {
	s, whole := stripAlong(box)
	isSide := whole.length() == pixels.Size && (s.thick == 1 || s.thick == w.zoom.scale)
	return distinct >= shortestAtSide && (isSide || !w.isWholeCells(box))
}
