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

const (
	maxThickness = 3
	maxTick      = 8 // pixels along the bar
	// A line near the screen's side is a bar from shortestAtSide pixels on. On the
	// board, where lines are common, it must be longer.
	shortestAtSide = 16
	shortestInside = 24
	// On the board, a tick is at most shortTick pixels long, or else at most one of
	// fewestTicks that the bar has room for.
	shortTick   = 2
	fewestTicks = 12
)

// findByTicks finds new bars, and longer ones, by their ticks.
func (w *Watch) findByTicks(c frameChange) {
	rest := *c.changed
	rest.Remove(w.barMask())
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
func (w *Watch) tryTick(c frameChange, block pixels.Box) {
	for _, upright := range [...]bool{false, true} {
		s, tick := stripOf(block, upright)
		whole, ok := c.barRound(s, tick)
		if !ok || w.isBoard(c, s, tick, whole) {
			continue
		}
		g := knownBar{box: w.absorb(s, s.box(whole)), ticked: true, present: true}
		g.color = s.color(c.before, tick.from)
		g.eaten = s.color(c.now, tick.from)
		g.isStub = isStub(c.now, g.box) && !g.hasGrown(c)
		g.pips = findPips(c.now, g.box)
		g.rest = cut(&w.board, g.extent())
		if w.everChanged.CountIn(g.extent()) > 0 && !w.zoom.holds {
			w.epoch++
		}
		w.add(g)
		return
	}
}

// isBoard reports whether what looks like the tick of a bar is better explained by the board.
func (w *Watch) isBoard(c frameChange, s strip, tick, whole stretch) bool {
	box := s.box(whole)
	if w.zoom.holds && !w.zoom.allowsBar(box, distinctPart(c.now, box)) {
		return true
	}
	if whole.length() == pixels.Size && s.nearSide() {
		// A stub that came with a move is the piece that made it.
		others := *c.changed
		others.Remove(w.barMask())
		return isStub(c.now, box) && c.isMove(&others)
	}
	// A line that is a part of a moving piece has other changes beside it.
	isAlone := c.changed.CountIn(box.Grow(1)) == s.box(tick).Area()
	if !isAlone || c.isNewPicture {
		return true
	}
	// A colour that left one place as it came to another has moved.
	reach := pixels.Screen
	if s.nearSide() {
		reach = s.box(stretch{0, pixels.Size})
	}
	return c.became(reach, s.color(c.now, tick.from), s.color(c.before, tick.from))
}

// absorb forgets the bars on a strip that meet box, and returns box grown to hold those that are present.
func (w *Watch) absorb(s strip, box pixels.Box) pixels.Box {
	w.bars = slices.DeleteFunc(w.bars, func(g knownBar) bool {
		own, _ := stripAlong(g.box)
		if own != s || !g.box.Meets(box) {
			// One pixel in a corner does not tell along which side it will grow, so the guess may have been wrong.
			return g.isStub && g.box.Meets(box)
		}
		if g.present {
			box = box.Union(g.box)
		}
		return true
	})
	return box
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
	atEnd := full.endsWith(tick) && eaten.endsWith(tick)
	if full.intersect(eaten) != tick || !atEnd || whole.length() < shortestAtSide {
		return whole, false
	}

	distinctEaten := s.distinctLength(c.now, eaten)
	distinctFull := s.distinctLength(c.before, full)
	distinct := distinctFull + distinctEaten
	if distinctEaten == 0 && s.margin() > 0 {
		whole = full // the rest is backdrop
	}
	if !s.nearSide() {
		// A gate that slides open takes longer strides than a budget can.
		longestTick := max(shortTick, whole.length()/fewestTicks)
		return whole, distinctFull > 0 && distinct >= shortestInside && tick.length() <= longestTick
	}
	// A bar may also grow out of nothing, from a corner along the screen's side. A stub
	// that shrinks is no evidence, as a piece that leaves the corner does the same.
	isWholeSide := s.margin() == 0 && s.thick == 1 && whole.length() == pixels.Size
	return whole, distinct >= shortestAtSide || (isWholeSide && distinctEaten > 0)
}
