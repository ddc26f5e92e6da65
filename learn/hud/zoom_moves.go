package hud

import "arcparse/pixels"

// A picture at full resolution can keep to a zoom by chance, and its detail is then pieces. They give
// themselves away by moving or turning, in which each colour comes to as many pixels as it leaves. The
// only such motion that displays make is that of a marker, which slides along the screen's side.
//
// Detail that moves like a piece refutes the zoom. But once the game has been seen to act on whole
// cells, the zoom stays, and only the cells of that piece are given back to the board, unless it travels on.

// checkZoom holds the zoom against a change, given what was known before it.
func (w *Watch) checkZoom(c frameChange, old *zoomWatch) {
	if !old.holds {
		return
	}
	changed := *c.changed
	changed.Remove(w.barMask())
	if !w.zoom.holds || w.zoom.zoom != old.zoom {
		if c.isMove(&changed) {
			w.banZoom(c.now, old)
		}
		return
	}
	w.zoom.confirm(changed, &old.shown)
	moved := w.zoom.movedDetail(c, &changed, &old.history)
	fresh := moved
	fresh.Remove(&w.zoom.pieces)
	travels := fresh != moved
	switch {
	case fresh.Empty():
	case w.zoom.isConfirmed && !travels:
		w.epoch++
		w.zoom.givePiecesBack(fresh)
		w.uncoverBoard(c.now)
	default:
		w.banZoom(c.now, old)
	}
}

// banZoom rules out a zoom and all coarser ones, and reads the frame again.
func (w *Watch) banZoom(frame *pixels.Grid, old *zoomWatch) {
	if !old.detail.Empty() {
		w.epoch++
	}
	w.zoom = zoomWatch{banned: old.zoom.scale}
	w.uncoverBoard(frame)
}

// confirm takes note if all of a cell changed that has no detail, and had none before.
func (w *zoomWatch) confirm(changed pixels.Mask, before *pixels.Mask) {
	changed.Remove(before)
	changed.Remove(&w.shown)
	for p, ok := changed.First(); ok && !w.isConfirmed; p, ok = changed.First() {
		cell := w.zoom.cellAt(p)
		w.isConfirmed = changed.CountIn(cell) == w.zoom.scale*w.zoom.scale
		changed.Clear(cell)
	}
}

// movedDetail returns the changed pixels in which detail moved as a piece does, given what was known before.
func (w *zoomWatch) movedDetail(c frameChange, changed *pixels.Mask, before *history) (moved pixels.Mask) {
	things := w.shown
	things.Add(&before.shown)
	things.Add(&w.pieces)
	fine := things
	fine.Keep(changed)
	isPiece := func(part *pixels.Mask) bool {
		return c.isMove(part) && !w.isMarker(c, part, before) && !w.isChance(part)
	}
	// A piece may jump far, which only the whole shows. A display may change with it, which only the parts get past.
	if isPiece(&fine) {
		return fine
	}
	near := fine.Grown()
	near.Add(&things)
	for p, ok := fine.First(); ok; p, ok = fine.First() {
		part := near.Part(p)
		part.Keep(&fine)
		fine.Remove(&part)
		if isPiece(&part) {
			moved.Add(&part)
		}
	}
	return moved
}

// isMarker reports whether a move is that of a display's marker, given what was known before.
func (w *zoomWatch) isMarker(c frameChange, move *pixels.Mask, before *history) bool {
	// What looked like a piece, and now moves, is one.
	if before.doubtful.CountIn(move.Bounds()) > 0 {
		return false
	}
	// The margin of a zoom that holds by chance is board like the rest.
	if w.isConfirmed && move.CountIn(w.zoom.view()) == 0 {
		return true
	}
	// A piece leaves bare cells behind, where a marker may leave its track.
	onTrack := *move
	onTrack.Keep(&before.shown)
	onTrack.Keep(&w.shown)
	if onTrack == *move {
		return c.isSlide(move, rimDepth)
	}
	return w.isConfirmed && c.isSlide(move, edgeMargin)
}

// isChance reports whether a move is likelier two displays of which one lost a pixel as the other gained it.
func (w *zoomWatch) isChance(move *pixels.Mask) bool {
	const pair = 2
	box := move.Bounds()
	return w.isConfirmed && move.Count() == pair && max(box.Height, box.Width) > pair
}

// givePiecesBack makes board of the cells with some detail that moved, and of the detail that touches it.
func (w *zoomWatch) givePiecesBack(moved pixels.Mask) {
	things := w.detail
	things.Add(&moved)
	for p, ok := moved.First(); ok; p, ok = moved.First() {
		thing := things.Part(p)
		moved.Remove(&thing)
		cells := w.zoom.cellsWith(thing)
		w.pieces.Add(&cells)
	}
	detail := w.detail
	detail.Remove(&w.pieces)
	w.setDetail(detail)
}
