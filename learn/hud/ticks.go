package hud

import (
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A tick is a small block of changed pixels, with no other change beside it, in
// which the end of a long, thin run took another colour. That run and the one
// that the new colour forms are the two parts of a bar.

// On the board, a tick is at most shortTick pixels long, or else at most one of
// fewestTicks that the bar has room for.
const (
	shortTick   = 2
	fewestTicks = 12
)

// A frameChange is two frames in a row, and the pixels in which they differ.
type frameChange struct {
	before, now *pixels.Grid
	changed     *pixels.Mask
}

// follow reads the bars again, and finds new ones by their ticks.
func (w *barWatch) follow(c frameChange) {
	w.bars = slices.DeleteFunc(w.bars, func(b gauge) bool { return b.disprovedBy(c) })
	rest := *c.changed
	for i := range w.bars {
		b := &w.bars[i]
		if c.changed.CountIn(b.Box) > 0 {
			b.learnColors(c)
			b.read(c.now)
			rest.Clear(b.Box)
		}
	}
	for row := range rest {
		for rest[row] != 0 {
			block := takeBlock(&rest, row)
			isThin := min(block.Height, block.Width) <= maxThickness
			if isThin && c.changed.CountIn(block.Grow(1)) == block.Area() {
				w.tryTick(c, block)
			}
		}
	}
}

// disprovedBy reports whether a change shows that b is no bar.
func (b *gauge) disprovedBy(c frameChange) bool {
	n := c.changed.CountIn(b.Box)
	if n == 0 {
		return false
	}
	if !b.read(c.now) {
		return true
	}
	// A line that only looked like a bar gives itself away by changing all at once.
	return !b.Ticked && n > b.Box.Area()/2
}

// learnColors learns from a bar's first tick which colour is eaten.
func (b *gauge) learnColors(c frameChange) {
	s, whole := b.strip()
	if b.Ticked || c.changed.CountIn(b.Box) > maxTick*s.thick {
		return
	}
	for along := whole.from; along < whole.to; along++ {
		was := s.color(c.before, along)
		is := s.color(c.now, along)
		if was != is {
			b.Color = int(was)
			b.eaten = is
			b.Ticked = true
			return
		}
	}
}

// takeBlock removes from m the first run of a row, and as many rows below as
// hold all its columns. It returns their box.
func takeBlock(m *pixels.Mask, row int) pixels.Box {
	left := bits.TrailingZeros64(m[row])
	width := bits.TrailingZeros64(^(m[row] >> left))
	span := bitrow.Span(left, width)
	block := pixels.Box{Top: row, Left: left, Width: width}
	for block.Bottom() < pixels.Size && m[block.Bottom()]&span == span {
		m[block.Bottom()] &^= span
		block.Height++
	}
	return block
}

// tryTick adds the bar, level or upright, of which a block is a tick, if there is one.
func (w *barWatch) tryTick(c frameChange, block pixels.Box) {
	for _, upright := range [...]bool{false, true} {
		s, tick := stripOf(block, upright)
		whole, ok := c.barRound(s, tick)
		if !ok {
			continue
		}
		was := s.color(c.before, tick.from)
		is := s.color(c.now, tick.from)
		// On the board, a colour that left one place as it came to another has moved.
		if !s.nearSide() && c.anyBecame(is, was) {
			continue
		}
		bar := gauge{Box: w.absorb(s, s.box(whole)), Color: int(was), eaten: is, Ticked: true}
		if bar.read(c.now) {
			w.bars = append(w.bars, bar)
		}
		return
	}
}

// absorb removes the bars on a strip that meet box, and returns box grown to hold them.
func (w *barWatch) absorb(s strip, box pixels.Box) pixels.Box {
	w.bars = slices.DeleteFunc(w.bars, func(b gauge) bool {
		own, _ := b.strip()
		if own != s || !b.Box.Meets(box) {
			return false
		}
		box = box.Union(b.Box)
		return true
	})
	return box
}

// anyBecame reports whether any pixel changed from one colour to another.
func (c frameChange) anyBecame(from, to pixels.Color) bool {
	for row, set := range c.changed {
		if set != 0 && set&c.before.RowMask(row, from)&c.now.RowMask(row, to) != 0 {
			return true
		}
	}
	return false
}

// barRound returns the bar of which a change is a tick, if it is one: the end
// of a long run took the colour that lies beyond it, or a new one.
func (c frameChange) barRound(s strip, tick stretch) (whole stretch, ok bool) {
	tooThick := s.thick > maxThickness || (s.thick == maxThickness && !s.nearSide())
	if tooThick || tick.length() > maxTick {
		return whole, false
	}
	full := s.run(c.before, tick.from)
	eaten := s.run(c.now, tick.from)
	whole = full.union(eaten)
	atEnd := full.from == tick.from || full.to == tick.to
	if full.intersect(eaten) != tick || !atEnd || whole.length() < shortestAtEdge {
		return whole, false
	}

	distinctEaten := s.distinctLength(c.now, eaten)
	distinct := s.distinctLength(c.before, full) + distinctEaten
	if distinctEaten == 0 && s.margin() > 0 {
		whole = full // the rest is backdrop
	}
	if !s.nearSide() {
		// A gate that slides open takes longer strides than a budget can.
		longestTick := max(shortTick, whole.length()/fewestTicks)
		return whole, distinct >= shortestInside && tick.length() <= longestTick
	}
	// A bar may also grow out of nothing, from a corner along the screen's side.
	isWholeSide := s.margin() == 0 && s.thick == 1 && whole.length() == pixels.Size
	return whole, distinct >= shortestAtEdge || (isWholeSide && distinct > 0)
}
