package hud

import (
	"slices"

	"arcparse/pixels"
)

// Before a bar ticks, only its looks tell it from the board: it is a long, thin line that
// stands out on both sides, near the screen's side or right across the screen.

const (
	// shortestByLooks is the length from which a line near the side looks like a bar.
	shortestByLooks = 24
	// thickestByLooks leaves out the thicker lines, which are more often walls.
	thickestByLooks = 2
	// A pip, and the gap before it, are at most this long.
	longestPip = 4
	fewestPips = 2
)

// findByLooks finds the bars of a new picture, and reports whether there were any.
func (w *Watch) findByLooks(frame *pixels.Grid) (found bool) {
	// Once the game's bar is known, another line is more likely a wall, and must tick to count.
	if w.knowsBar() {
		return false
	}
	for _, upright := range [...]bool{false, true} {
		for thick := 1; thick <= thickestByLooks; thick++ {
			for at := 0; at+thick <= pixels.Size; at++ {
				for _, box := range (strip{upright, at, thick}).barsByLooks(frame) {
					found = w.addByLooks(frame, box) || found
				}
			}
		}
	}
	return found
}

func (w *Watch) addByLooks(frame *pixels.Grid, box pixels.Box) (added bool) {
	known := slices.ContainsFunc(w.bars, func(g knownBar) bool { return g.present && g.box.Meets(box) })
	if known || w.zoom.isWholeCells(box) {
		return false
	}
	g := knownBar{box: box, pips: findPips(frame, box), present: true}
	// In the first frame there are no earlier boards to keep, and a blank is the same in every run.
	if w.started {
		g.rest = cut(frame, g.extent())
	}
	w.add(g)
	return true
}

// barsByLooks returns the boxes of the lines on the strip that look like bars.
func (s strip) barsByLooks(g *pixels.Grid) (boxes []pixels.Box) {
	shortest := shortestByLooks
	if !s.nearSide() {
		if s.thick > 1 {
			return nil
		}
		shortest = pixels.Size
	}
	// The longer part of a bar is at least half of it, so one of these places lies in it.
	for along := shortest/2 - 1; along < pixels.Size; along += shortest / 2 {
		own := s.run(g, along)
		if own.length() < shortest/2 || s.merged(g, own) > 0 {
			continue
		}
		whole, distinct := s.withOtherPart(g, own)
		if distinct >= shortest {
			boxes = append(boxes, s.box(whole))
		}
	}
	return boxes
}

// withOtherPart returns a run together with a bar's other colour, which may lie at either
// end, and how much of the two stands out.
func (s strip) withOtherPart(g *pixels.Grid, own stretch) (whole stretch, distinct int) {
	whole = own
	distinct = own.length()
	for _, beside := range [...]int{own.from - 1, own.to} {
		other := s.run(g, beside)
		n := s.distinctLength(g, other)
		// The eaten part can have the backdrop's colour, and then does not stand out.
		// A mere stub at the corner is more likely the end of another line.
		fillsSide := s.margin() == 0 && other.length()+own.length() == pixels.Size && other.length() > maxThickness
		if other.length() > 0 && (fillsSide || own.length()+n > distinct) {
			whole = own.union(other)
			distinct = own.length() + n
		}
	}
	return whole, distinct
}

// findPips returns the box of a row of equal marks, such as lives, that is in line with a
// bar near the side, and begins close to one of its ends. It is empty if there is none.
func findPips(g *pixels.Grid, bar pixels.Box) pixels.Box {
	s, whole := stripAlong(bar)
	if !s.nearSide() {
		return pixels.Box{}
	}
	if row, ok := s.pipsFrom(g, whole.to, 1); ok {
		return s.box(row)
	}
	if row, ok := s.pipsFrom(g, whole.from-1, -1); ok {
		return s.box(row)
	}
	return pixels.Box{}
}

// pipsFrom reads gaps and pips by turns, from a place on in the direction 1 or -1.
func (s strip) pipsFrom(g *pixels.Grid, along, direction int) (row stretch, ok bool) {
	var first stretch
	count := 0
	for {
		gap := s.run(g, along)
		along += direction * gap.length()
		pip := s.run(g, along)
		along += direction * pip.length()
		if count == 0 {
			first = pip
		}
		isPip := pip.length() == first.length() && s.distinctLength(g, pip) > 0
		if !isPip || gap.length() == 0 || max(gap.length(), pip.length()) > longestPip {
			return row, count >= fewestPips
		}
		row = first.union(pip)
		count++
	}
}
