package hud

import "arcparse/pixels"

// An empty board proves no zoom, so its displays stay in it until something appears. It would then
// have another hash when it comes back, as it does after every RESET. So it keeps the look that it had.

// An alias is a board that was given out before its zoom was known. It is never changed.
type alias struct {
	restored, given pixels.Grid
}

// apply puts the board as it was given out in the place of the restored one. The alias may be nil.
func (a *alias) apply(board *pixels.Grid) {
	if a != nil && *board == a.restored {
		*board = a.given
	}
}

// keepOldBoard makes an alias of the board before a change, if the zoom that was just found fits it too.
func (w *Watch) keepOldBoard(c frameChange, old *pixels.Grid) {
	e := edgesOf(c.before)
	if !w.started || w.alias != nil || !w.zoom.holds || !w.zoom.zoom.fits(&e) {
		return
	}
	r := restorer{frame: c.before, edges: &e, bars: w.barMask(), board: old, known: &w.zoom}
	before, ok := r.read(w.zoom.zoom)
	w.zoom.keepDoubtful(old, &before.board)
	// If the boards are the same, detail is all that changed. In doubt, that is a change of the board.
	if ok && before.board != w.board {
		w.alias = &alias{restored: before.board, given: *old}
	}
}
