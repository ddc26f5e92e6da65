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

// isMove reports whether, but for some pixels to ignore, each colour came to as many pixels as it left.
func (c frameChange) isMove(ignore *pixels.Mask) bool {
	changed := *c.changed
	changed.Remove(ignore)
	var gains [pixels.Colors]int
	for row, set := range changed {
		for ; set != 0; set &= set - 1 {
			col := bits.TrailingZeros64(set)
			gains[c.before[row][col]]--
			gains[c.now[row][col]]++
		}
	}
	return gains == [pixels.Colors]int{} && changed != pixels.Mask{}
}
