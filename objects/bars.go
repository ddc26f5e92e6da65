package objects

import (
	"slices"

	"arcparse/pixels"
)

// A Bar is a budget bar: a long, thin line of at most two colours, whose border
// creeps along it as the player acts.
type Bar struct {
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

func (b *Bar) strip() (strip, stretch) { return stripAlong(b.Box) }

// read works out the fill, and reports whether the place still looks like a bar.
func (b *Bar) read(g *pixels.Grid) bool {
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
	bars []Bar
	mask pixels.Mask // their pixels
}

// findByLooks finds the bars of a new picture.
func (w *barWatch) findByLooks(l *labeling) {
	// A bar that has ticked stays, as long as its place still looks like one.
	w.bars = slices.DeleteFunc(w.bars, func(b Bar) bool { return !b.read(&l.grid) || !b.Ticked })
	for i := range l.objects {
		box, ok := barShapeOf(&l.objects[i], &l.grid)
		if !ok {
			continue
		}
		bar := Bar{Box: box}
		known := slices.ContainsFunc(w.bars, func(b Bar) bool { return b.Box.Meets(box) })
		if !known && bar.read(&l.grid) {
			w.bars = append(w.bars, bar)
		}
	}
}

// barShapeOf returns the box of the bar that o looks like a part of. Only a line
// near the screen's side, or right across it, can be told from the board that way.
func barShapeOf(o *Object, g *pixels.Grid) (box pixels.Box, ok bool) {
	s, own := stripAlong(o.Box)
	isLine := s.thick < maxThickness && o.Area == o.Box.Area()
	if !isLine || own.length() < shortestAtEdge/2 {
		return box, false
	}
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

// updateMask brings the mask up to date, and reports whether it changed.
func (w *barWatch) updateMask() bool {
	old := w.mask
	w.mask = pixels.Mask{}
	for _, b := range w.bars {
		w.mask.Set(b.Box)
	}
	return w.mask != old
}
