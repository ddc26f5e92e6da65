package hud

import (
	"math/bits"

	"arcparse/pixels"
)

// A frameChange is two frames in a row, and the pixels in which they differ.
type frameChange struct {
	before, now  *pixels.Grid
	changed      *pixels.Mask
	isNewPicture bool
}

// became reports whether any pixel of a box changed from one colour to another.
func (c frameChange) became(box pixels.Box, from, to pixels.Color) bool {
	m := c.before.Mask(from)
	now := c.now.Mask(to)
	for row := range m {
		m[row] &= now[row]
	}
	return m.CountIn(box) > 0
}

// crosses reports whether pixels changed both in a box and just outside it, but for some to ignore.
func (c frameChange) crosses(box pixels.Box, ignore *pixels.Mask) bool {
	inside := c.changed.CountIn(box)
	around := *c.changed
	around.Remove(ignore)
	around.Clear(box)
	return inside > 0 && around.CountIn(box.Grow(1)) > 0
}

// isMove reports whether, among some changed pixels, each colour came to as many as it left.
func (c frameChange) isMove(changed *pixels.Mask) bool {
	var gains [pixels.Colors]int
	for row, set := range changed {
		for ; set != 0; set &= set - 1 {
			col := bits.TrailingZeros64(set)
			gains[c.before[row][col]]--
			gains[c.now[row][col]]++
		}
	}
	return gains == [pixels.Colors]int{} && !changed.Empty()
}

// movesOn reports whether something moved a short way within a box, into it or out of it.
func (c frameChange) movesOn(box pixels.Box) bool {
	var rest pixels.Mask
	rest.Set(box)
	rest.Keep(c.changed)
	near := c.changed.Grown()
	for p, ok := rest.First(); ok; p, ok = rest.First() {
		part := near.Part(p)
		part.Keep(c.changed)
		if c.isMove(&part) {
			return true
		}
		rest.Remove(&part)
	}
	return false
}

// isSlide reports whether some changed pixels lie on a thin strip, at most some way from the screen's
// side, and reach right across it in one colour. A piece that turns has an outline, and does not.
func (c frameChange) isSlide(changed *pixels.Mask, deepest int) bool {
	for _, upright := range [...]bool{false, true} {
		s, whole := stripOf(changed.Bounds(), upright)
		slides := s.thick <= maxThickness && s.margin() <= deepest
		for along := whole.from; slides && along < whole.to; along++ {
			isPlain := s.color(c.before, along) != noColor && s.color(c.now, along) != noColor
			slides = isPlain || changed.CountIn(s.box(stretch{along, along + 1})) == 0
		}
		if slides {
			return true
		}
	}
	return false
}
