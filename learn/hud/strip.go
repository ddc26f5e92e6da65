package hud

import "arcparse/pixels"

// A strip is a level or upright line, some pixels thick, right across the screen.
type strip struct {
	upright   bool
	at, thick int // its first row or column, and how many
}

// A stretch is the places from:to along a strip.
type stretch struct{ from, to int }

func (s stretch) length() int { return s.to - s.from }

// endsWith reports whether a part lies at either end.
func (s stretch) endsWith(part stretch) bool { return s.from == part.from || s.to == part.to }

// union returns the shortest stretch that holds both.
func (s stretch) union(other stretch) stretch {
	return stretch{min(s.from, other.from), max(s.to, other.to)}
}

// intersect returns what two stretches that overlap share.
func (s stretch) intersect(other stretch) stretch {
	return stretch{max(s.from, other.from), min(s.to, other.to)}
}

// stripAlong is stripOf in the direction of the box's longer side.
func stripAlong(b pixels.Box) (strip, stretch) { return stripOf(b, b.Height > b.Width) }

// stripOf returns the strip in one direction that holds a box, and its place there.
func stripOf(b pixels.Box, upright bool) (strip, stretch) {
	if upright {
		return strip{true, b.Left, b.Width}, stretch{b.Top, b.Bottom()}
	}
	return strip{false, b.Top, b.Height}, stretch{b.Left, b.Right()}
}

func (s strip) box(along stretch) pixels.Box {
	if s.upright {
		return pixels.Box{Top: along.from, Left: s.at, Height: along.length(), Width: s.thick}
	}
	return pixels.Box{Top: s.at, Left: along.from, Height: s.thick, Width: along.length()}
}

func (s strip) pixel(g *pixels.Grid, along, across int) pixels.Color {
	if s.upright {
		return g.At(pixels.Point{Row: along, Col: s.at + across})
	}
	return g.At(pixels.Point{Row: s.at + across, Col: along})
}

// noColor is that of a place that is off screen, or has more than one.
const noColor = pixels.Colors

func (s strip) color(g *pixels.Grid, along int) pixels.Color {
	c := s.pixel(g, along, 0)
	for across := 1; across < s.thick; across++ {
		if s.pixel(g, along, across) != c {
			return noColor
		}
	}
	return c
}

// run returns the stretch of one colour round a place, which is empty if the place has none.
func (s strip) run(g *pixels.Grid, along int) stretch {
	c := s.color(g, along)
	r := stretch{along, along}
	if c == noColor {
		return r
	}
	for s.color(g, r.to) == c {
		r.to++
	}
	for s.color(g, r.from-1) == c {
		r.from--
	}
	return r
}

// merged returns the number of places at which a run has its own colour beside it.
func (s strip) merged(g *pixels.Grid, r stretch) (n int) {
	c := s.color(g, r.from)
	for along := r.from; along < r.to; along++ {
		if s.pixel(g, along, -1) == c || s.pixel(g, along, s.thick) == c {
			n++
		}
	}
	return n
}

// distinctLength returns the length of a run if it mostly stands out on both sides, or else 0.
func (s strip) distinctLength(g *pixels.Grid, r stretch) int {
	if 2*s.merged(g, r) >= r.length() {
		return 0
	}
	return r.length()
}

// margin returns the number of pixels between the strip and the nearer side of the screen.
func (s strip) margin() int { return min(s.at, pixels.Size-s.at-s.thick) }

// edgeMargin is the widest margin of a strip that is near the side.
const edgeMargin = 3

// nearSide reports whether the strip runs along a side of the screen rather than over the board.
func (s strip) nearSide() bool { return s.margin() <= edgeMargin }
