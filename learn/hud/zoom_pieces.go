package hud

import "arcparse/pixels"

// A switch or a button never moves, so only its looks and its place tell it from a display. Displays
// keep to the screen's side, and are lines, rows of marks, or blocks in a corner. Any other detail is in
// doubt, and so stays on the board. It is still watched for moves, which may refute the zoom.

// offSide is the screen without what is near the side.
var offSide = pixels.Screen.Grow(-edgeMargin - 1)

// looksLikePiece reports whether a group of detail with some bounds is unlike a display.
func looksLikePiece(box pixels.Box) bool {
	level, _ := stripOf(box, false)
	upright, _ := stripOf(box, true)
	isInCorner := level.nearSide() && upright.nearSide()
	short := min(box.Height, box.Width)
	long := max(box.Height, box.Width)
	isBlock := short > 1 && long < 2*short
	return box.In(offSide) || (isBlock && !isInCorner)
}

// keepDoubtful copies the detail that may be pieces from a board to its restored form.
func (h *history) keepDoubtful(board, restored *pixels.Grid) {
	rest := h.doubtful
	for p, ok := rest.First(); ok; p, ok = rest.First() {
		rest.Clear(p.Around(0))
		restored.Set(p, board.At(p))
	}
}
