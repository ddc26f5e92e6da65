package shape

// A pattern finds a sprite in any colours. It asks only that the picture has an edge between two
// of the sprite's pixels just where the sprite has one. A whole row of places is tried at once:
// each probe is one pixel of the sprite, and rules out the columns at which that pixel does not fit.

import (
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

const (
	// mostProbes is how many pixels are tried before a place is checked in full.
	mostProbes = 32
	// mostFinds bounds the places at which a pattern is found.
	mostFinds = 256
)

// A Pattern is one way round of a sprite, whatever its colours.
type Pattern struct {
	*Sprite
	probes []probe
}

type probe struct {
	at          pixels.Point
	left, above demand
}

// A demand is what a pixel asks of the side that it shares with a neighbour.
type demand uint8

const (
	anything demand = iota
	edge
	noEdge
)

// met returns the pixels of a row that meet the demand, given those that have an edge.
func (d demand) met(edges uint64) uint64 {
	switch d {
	case edge:
		return edges
	case noEdge:
		return ^edges
	}
	return ^uint64(0)
}

// Patterns returns the different patterns of the sprite's turnings.
func (s *Sprite) Patterns() []*Pattern { return s.patterns.get(s, patternsOf) }

func patternsOf(s *Sprite) (patterns []*Pattern) {
	for _, turned := range s.Turnings() {
		if !slices.ContainsFunc(patterns, func(p *Pattern) bool { return p.IsRecoloringOf(turned) }) {
			patterns = append(patterns, newPattern(turned))
		}
	}
	return patterns
}

func newPattern(s *Sprite) *Pattern {
	// Edges are rare, so the probes that ask for one rule out most, and come first.
	var telling, others []probe
	for at := range s.Opaque.Points() {
		p := probe{at, s.demandOn(at, pixels.Point{Col: -1}), s.demandOn(at, pixels.Point{Row: -1})}
		if p.left == edge || p.above == edge {
			telling = append(telling, p)
		} else {
			others = append(others, p)
		}
	}
	probes := spread(telling, mostProbes/2)
	probes = append(probes, spread(others, mostProbes-len(probes))...)
	return &Pattern{s, probes}
}

// spread returns at most some number of probes, from all over the sprite.
func spread(probes []probe, most int) (chosen []probe) {
	n := min(most, len(probes))
	for i := range n {
		// The last one tells the size, so the order is backward.
		chosen = append(chosen, probes[len(probes)-1-i*len(probes)/n])
	}
	return chosen
}

func (s *Sprite) demandOn(at, side pixels.Point) demand {
	switch s.Pixel(at.Add(side)) {
	case pixels.Transparent:
		return anything
	case s.Pixel(at):
		return noEdge
	}
	return edge
}

// Find returns the corners at which a pattern may lie in some room. They are not certain: see [Pattern.At].
func (p *Picture) Find(pattern *Pattern, room Patch) (found []pixels.Point) {
	first := pattern.Opaque.First()
	for top := room.top; top+pattern.Height <= room.bottom() && len(found) < mostFinds; top++ {
		// lefts has a bit for each column at which the sprite can still begin.
		lefts := bitrow.Span(0, pixels.Size-pattern.Width+1) & (room.row(top) >> first.Col)
		if len(pattern.Inks) == 1 {
			// One colour fits anywhere inside a larger patch of it, so it must begin at an edge.
			lefts &= (p.left[top] | p.above[top]) >> first.Col
		}
		for i := 0; i < len(pattern.probes) && lefts != 0; i++ {
			probe := &pattern.probes[i]
			row := top + probe.at.Row
			fits := room.row(row) & probe.left.met(p.left[row]) & probe.above.met(p.above[row])
			lefts &= fits >> probe.at.Col
		}
		for ; lefts != 0; lefts &= lefts - 1 {
			found = append(found, pixels.Point{Row: top, Col: bits.TrailingZeros64(lefts)})
		}
	}
	return found
}

// At returns the sprite in the colours that a picture has from some corner on, or nil if those make another pattern.
func (pattern *Pattern) At(at pixels.Point, p *Picture) *Sprite {
	s, _ := p.Cut(pattern.Opaque.Moved(at))
	if !s.IsRecoloringOf(pattern.Sprite) {
		return nil
	}
	s.form.value.Store(new(pattern.Form()))
	return s
}
