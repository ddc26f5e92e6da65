package hud

import (
	"slices"

	"arcparse/pixels"
)

// A gauge is a budget bar: a long, thin line of at most two colours, whose border
// creeps along it as the player acts.
type gauge struct {
	Box pixels.Box `json:"box"`
	// Fill is the share of the bar, from 0 to 1, that has Color: the colour that
	// ticks eat away or, before any tick, the one that most of it has.
	Fill  float64 `json:"fill"`
	Color int     `json:"color"`
	// Ticked says that it was seen to tick. Until then it only looks like a bar.
	Ticked bool `json:"ticked"`

	eaten pixels.Color // what a tick leaves behind
}

const (
	maxThickness = 3
	maxTick      = 8 // pixels along the bar
	// A line within edgeMargin of the screen's side is a bar from shortestAtEdge
	// pixels on. On the board, where lines are common, it must be longer.
	edgeMargin     = 3
	shortestAtEdge = 16
	shortestInside = 24
	// fillSteps keeps Fill to three decimals.
	fillSteps = 1000
)

func (b *gauge) strip() (strip, stretch) { return stripAlong(b.Box) }

// read works out the fill, and reports whether the place still looks like a bar.
func (b *gauge) read(g *pixels.Grid) bool {
	s, whole := b.strip()
	var counts [noColor + 1]int
	runs := 0
	last := pixels.Color(noColor)
	for along := whole.from; along < whole.to; along++ {
		c := s.color(g, along)
		counts[c]++
		if c != last {
			runs++
			last = c
		}
	}
	// What a tick taught no longer holds once neither of its colours is left.
	if !b.Ticked || counts[b.Color]+counts[b.eaten] == 0 {
		b.Color = indexOfMax(counts[:])
		b.Ticked = false
	}
	b.Fill = float64(fillSteps*counts[b.Color]/whole.length()) / fillSteps
	return runs <= 2 && counts[noColor] == 0
}

// indexOfMax returns the index of the first of the highest counts.
func indexOfMax(counts []int) int { return slices.Index(counts, slices.Max(counts)) }

// A barWatch keeps the set of bars up to date. In a new picture it finds them
// by their looks. From then on it finds them by their ticks (see ticks.go).
type barWatch struct {
	bars []gauge
}

// findByLooks finds the bars of a new picture.
func (w *barWatch) findByLooks(g *pixels.Grid) {
	// A bar that has ticked stays, as long as its place still looks like one.
	w.bars = slices.DeleteFunc(w.bars, func(b gauge) bool { return !b.read(g) || !b.Ticked })
	for _, upright := range [...]bool{false, true} {
		for thick := 1; thick < maxThickness; thick++ {
			for at := 0; at+thick <= pixels.Size; at++ {
				w.findOn(strip{upright, at, thick}, g)
			}
		}
	}
}

func (w *barWatch) findOn(s strip, g *pixels.Grid) {
	for along := 0; along < pixels.Size; {
		own := s.run(g, along)
		along = max(along+1, own.to)
		if own.length() < shortestAtEdge/2 || s.distinctLength(g, own) == 0 {
			continue
		}
		box, ok := barShapeOf(s, own, g)
		bar := gauge{Box: box}
		known := slices.ContainsFunc(w.bars, func(b gauge) bool { return b.Box.Meets(box) })
		if ok && !known && bar.read(g) {
			w.bars = append(w.bars, bar)
		}
	}
}

// barShapeOf returns the box of the bar that a run looks like a part of.
func barShapeOf(s strip, own stretch, g *pixels.Grid) (box pixels.Box, ok bool) {
	// The bar's other colour may lie at either end.
	whole := own
	distinct := own.length()
	for _, beside := range [...]int{own.from - 1, own.to} {
		other := s.run(g, beside)
		n := s.distinctLength(g, other)
		// The eaten part can have the backdrop's colour, and then does not stand out.
		fillsSide := s.margin() == 0 && other.length()+own.length() == pixels.Size
		if other.length() > 0 && (n > 0 || fillsSide) {
			whole = own.union(other)
			distinct += n
			break
		}
	}
	longNearSide := s.nearSide() && distinct >= shortestInside
	return s.box(whole), longNearSide || distinct == pixels.Size
}
