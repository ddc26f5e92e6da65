package hud

import "arcparse/pixels"

// A bar that grows from a corner begins as a stub, and so does a small piece that appears there. Taking
// that piece for a bar would hide the whole side. So a stub is on trial until it grows again. Till then
// it must keep to its corner and its colour, and may vanish, as on a RESET, but not move.

// isStub reports whether too little of a line across the screen stands out to show that it is a bar.
func isStub(grid *pixels.Grid, box pixels.Box) bool {
	_, whole := stripAlong(box)
	return whole.length() == pixels.Size && distinctPart(grid, box) < shortestAtSide
}

// wasPiece reports whether a change shows that the line of a stub is board.
func (g *knownBar) wasPiece(c frameChange) bool {
	isOnTrial := g.isStub && g.present && !c.isNewPicture
	if !isOnTrial || c.changed.CountIn(g.box) == 0 {
		return false
	}
	s, whole := stripAlong(g.box)
	isOwn := func(along int) bool { return s.color(c.now, along) == g.color || s.color(c.now, along) == g.eaten }
	return !isBar(c.now, g.box) || !isOwn(whole.from) || !isOwn(whole.to-1) || c.movesOn(g.box)
}

// hasGrown reports whether a change made a stub longer that was there before.
func (g *knownBar) hasGrown(c frameChange) bool {
	before := c.before.Mask(g.eaten)
	now := c.now.Mask(g.eaten)
	return before.CountIn(g.box) > 0 && now.CountIn(g.box) > before.CountIn(g.box)
}
