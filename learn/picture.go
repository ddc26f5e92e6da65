package learn

import (
	"iter"
	"math/bits"

	"arcparse/pixels"
)

// A palette is a set of colours, with a bit for each.
type palette uint16

func (p palette) has(c pixels.Color) bool { return p>>c&1 != 0 }

func (p palette) count() int { return bits.OnesCount16(uint16(p)) }

func (p palette) all() iter.Seq[pixels.Color] {
	return func(yield func(pixels.Color) bool) {
		for ; p != 0; p &= p - 1 {
			if !yield(pixels.Color(bits.TrailingZeros16(uint16(p)))) {
				return
			}
		}
	}
}

// A picture is a frame, made ready for questions about its colours and edges. It never changes.
type picture struct {
	grid pixels.Grid
	// blind is where the frame does not show the board, as bars and counters cover it.
	blind       pixels.Mask
	palette     palette
	colors      [pixels.Colors]pixels.Mask // which leave out what is blind
	left, above pixels.Mask                // see [pixels.Grid.Edges]
}

func newPicture(frame *pixels.Grid, blind *pixels.Mask) *picture {
	p := &picture{grid: *frame, blind: *blind}
	p.left, p.above = frame.Edges()
	for c := range pixels.Color(pixels.Colors) {
		p.colors[c] = frame.Mask(c)
		if !p.colors[c].Empty() {
			p.colors[c].Remove(blind)
			p.palette |= 1 << c
		}
	}
	return p
}

// colored returns the pixels that have any of some colours.
func (p *picture) colored(colors palette) (m pixels.Mask) {
	for c := range (colors & p.palette).all() {
		m.Add(&p.colors[c])
	}
	return m
}

// paletteOf returns the colours of some pixels.
func (p *picture) paletteOf(some patch) (colors palette) {
	for c := range p.palette.all() {
		if some.meets(&p.colors[c]) {
			colors |= 1 << c
		}
	}
	return colors
}

// parts yields the patches of one colour into which a set falls, colour by colour.
func (p *picture) parts(set *pixels.Mask, join joining) iter.Seq2[pixels.Color, patch] {
	return func(yield func(pixels.Color, patch) bool) {
		for c := range p.paletteOf(patchOf(set)).all() {
			same := p.colors[c]
			same.Keep(set)
			for island := range islands(same, join) {
				if !yield(c, island) {
					return
				}
			}
		}
	}
}

// contour returns the length of the outlines of all the patches of one colour in some pixels.
func (p *picture) contour(some patch) int {
	const sides = 4
	length := 0
	var above uint64
	for i, set := range some.rows {
		row := some.top + i
		joins := bits.OnesCount64(set&(set<<1)&^p.left[row]) + bits.OnesCount64(set&above&^p.above[row])
		// A join takes a side from both its pixels.
		length += sides*bits.OnesCount64(set) - 2*joins
		above = set
	}
	return length
}

// seams returns the length of border along which some pixels run on, in the same colour, into others.
func (p *picture) seams(some patch, others *pixels.Mask) (length int) {
	for i, set := range some.rows {
		row := some.top + i
		beside := others[row] &^ set
		length += bits.OnesCount64((set&(beside<<1) | beside&(set<<1)) &^ p.left[row])
		if row > 0 {
			length += bits.OnesCount64(set & others[row-1] &^ some.row(row-1) &^ p.above[row])
		}
		if row+1 < pixels.Size {
			length += bits.OnesCount64(set & others[row+1] &^ some.row(row+1) &^ p.above[row+1])
		}
	}
	return length
}

// everywhere is all the pixels of the screen.
var everywhere = new(pixels.Mask).Inverted()

// edges returns the part of the contour of some pixels at which the colour changes.
func (p *picture) edges(some patch) int { return p.contour(some) - p.seams(some, &everywhere) }

// innerEdges returns the length of the edges between some pixels.
func (p *picture) innerEdges(some patch) (length int) {
	var above uint64
	for i, set := range some.rows {
		row := some.top + i
		length += bits.OnesCount64(set&(set<<1)&p.left[row]) + bits.OnesCount64(set&above&p.above[row])
		above = set
	}
	return length
}

// length returns what it takes to describe some pixels: the length of the lines round them and between their colours.
func (p *picture) length(some patch) float64 { return float64(p.contour(some) - p.innerEdges(some)) }

// commonest returns the colour that most of a set has.
func (p *picture) commonest(some patch) (best pixels.Color) {
	most := 0
	for c := range p.palette.all() {
		n := some.countIn(&p.colors[c])
		if n > most {
			best, most = c, n
		}
	}
	return best
}
