package hud

import (
	"slices"

	"arcparse/pixels"
)

// A knownBar is what is known of one bar. It is kept while the bar does not show, so that
// a flash or a level without it changes no earlier board.
type knownBar struct {
	box  pixels.Box
	pips pixels.Box // the counter in line with it, which may be empty
	// rest is what the board has in place of the bar and its pips. It is how they looked
	// when they were found, which keeps the boards from before valid. Without it they are blank.
	rest         *pixels.ColorSprite
	given        bool // by the layout
	ticked       bool
	isStub       bool         // it has grown from a corner just once; see stub.go
	color, eaten pixels.Color // what a tick takes away, and what it leaves
	present      bool         // in the last frame
	missed       int          // frames in a row without it
}

const (
	blank pixels.Color = 0
	// oddFrames is the number of frames in a row that may lack a display while it stays listed.
	oddFrames = 1
	// maxBars bounds the bars that are remembered.
	maxBars = 16
	// fillSteps keeps Fill to three decimals.
	fillSteps = 1000
)

// isGone reports whether the bar has been missing for more than an odd frame.
func (g *knownBar) isGone() bool { return g.missed > oddFrames }

// isSure reports whether there is more to go by than the bar's looks.
func (g *knownBar) isSure() bool { return g.ticked || g.given }

// extent returns the box round the bar and its pips.
func (g *knownBar) extent() pixels.Box { return g.box.Union(g.pips) }

func (g *knownBar) cover(board *pixels.Grid) {
	if g.rest == nil {
		board.Fill(g.box, blank)
		board.Fill(g.pips, blank)
		return
	}
	board.Draw(g.extent().Corner(), g.rest)
}

// read returns the bar as a grid shows it, without its picture.
func (g *knownBar) read(grid *pixels.Grid) Bar {
	s, whole := stripAlong(g.box)
	var counts [pixels.Colors]int
	commonest := s.pixel(grid, whole.from, 0)
	for along := whole.from; along < whole.to; along++ {
		c := s.pixel(grid, along, s.thick/2)
		counts[c]++
		if counts[c] > counts[commonest] {
			commonest = c
		}
	}
	// What a tick taught no longer holds once neither of its colours is left.
	ticked := g.ticked && counts[g.color]+counts[g.eaten] > 0
	color := commonest
	if ticked {
		color = g.color
	}
	fill := float64(fillSteps*counts[color]/whole.length()) / fillSteps
	return Bar{Box: g.box, Fill: fill, Color: int(color), Ticked: ticked}
}

// parts returns the stretches of the first and the last colour in a box, and whether they are all of it.
func parts(grid *pixels.Grid, box pixels.Box) (first, last stretch, ok bool) {
	s, whole := stripAlong(box)
	first = s.run(grid, whole.from).intersect(whole)
	last = first
	if first != whole {
		last = s.run(grid, whole.to-1).intersect(whole)
	}
	return first, last, first.length() > 0 && last.length() > 0 && first.to >= last.from
}

// isBar reports whether a box holds a line of at most two colours, one after the other.
func isBar(grid *pixels.Grid, box pixels.Box) bool {
	_, _, ok := parts(grid, box)
	return ok
}

// distinctPart returns how much of a bar's length stands out from what is beside it.
func distinctPart(grid *pixels.Grid, box pixels.Box) int {
	s, _ := stripAlong(box)
	first, last, _ := parts(grid, box)
	if first == last {
		return s.distinctLength(grid, first)
	}
	return s.distinctLength(grid, first) + s.distinctLength(grid, last)
}

// showsIn reports whether the bar is there after a change.
func (g *knownBar) showsIn(c frameChange) bool {
	// A bar that was seen to tick may go on to a third colour, but it hides no piece that walks on it.
	goesOn := g.present && !c.isNewPicture
	if g.ticked && goesOn && c.changed.CountIn(g.box) <= maxTick && !c.movesOn(g.box) {
		return true
	}
	if !isBar(c.now, g.box) {
		return false
	}
	// A spent bar may look like the backdrop, but in a new picture so does a bar that is gone.
	isFixture := g.isSure() && max(g.box.Height, g.box.Width) == pixels.Size
	return isFixture || goesOn || distinctPart(c.now, g.box) > 0
}

// learnColors learns from a bar's first tick which colour is eaten.
func (g *knownBar) learnColors(c frameChange) {
	s, whole := stripAlong(g.box)
	n := c.changed.CountIn(g.box)
	if n == 0 || n > maxTick*s.thick || g.read(c.before).Ticked {
		return
	}
	for along := whole.from; along < whole.to; along++ {
		was := s.color(c.before, along)
		is := s.color(c.now, along)
		if was != is && was != noColor && is != noColor {
			g.color, g.eaten = was, is
			g.ticked = true
			return
		}
	}
}

// disprovedBy reports whether a line that only looked like a bar gave itself away, by changing all at once.
func (g *knownBar) disprovedBy(c frameChange) bool {
	isOnTrial := !g.ticked && g.present && !c.isNewPicture
	if !isOnTrial || 2*c.changed.CountIn(g.box) <= g.box.Area() {
		return false
	}
	first, last, _ := parts(c.before, g.box)
	// A flash wipes out a true bar too, but then nothing stands out in its place.
	return first == last && distinctPart(c.before, g.box) > 0 && distinctPart(c.now, g.box) > 0
}

// knowsBar reports whether a bar that is sure still shows.
func (w *Watch) knowsBar() bool {
	return slices.ContainsFunc(w.bars, func(g knownBar) bool { return g.isSure() && !g.isGone() })
}

// followBars reads the known bars after a change.
func (w *Watch) followBars(c frameChange) {
	known := len(w.bars)
	w.bars = slices.DeleteFunc(w.bars, func(g knownBar) bool { return g.disprovedBy(c) || g.wasPiece(c) })
	if len(w.bars) < known {
		w.epoch++
		w.changed = true // even if the line has taken the colour of a blank
	}
	for i := range w.bars {
		g := &w.bars[i]
		if g.present && c.changed.CountIn(g.box) == 0 && !c.isNewPicture {
			continue
		}
		shows := g.showsIn(c)
		if shows && g.present {
			g.learnColors(c)
			g.isStub = g.isStub && !g.hasGrown(c)
		}
		g.present = shows
		g.missed++
		if shows {
			g.missed = 0
		}
	}
}

// checkGivenBars holds the layout's bars against the first frame.
func (w *Watch) checkGivenBars(frame *pixels.Grid) {
	for i := range w.bars {
		g := &w.bars[i]
		g.present = isBar(frame, g.box)
		if g.present {
			g.pips = findPips(frame, g.box)
		} else {
			g.missed = oddFrames + 1
		}
	}
}

// add remembers a new bar if there is room, or a bar that no longer shows can make way.
func (w *Watch) add(g knownBar) {
	if len(w.bars) >= maxBars {
		gone := slices.IndexFunc(w.bars, func(old knownBar) bool { return old.isGone() })
		if gone < 0 {
			return
		}
		w.bars = slices.Delete(w.bars, gone, gone+1)
	}
	w.bars = append(w.bars, g)
}
