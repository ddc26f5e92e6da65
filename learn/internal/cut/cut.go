// Package cut guesses, from a still picture, where one piece ends and the next begins. Motion
// mends the guess later.
//
// Pixels that hang together are a heap. A heap falls into parts of one colour, and parts are
// joined into groups by what sprites are usually like: first within the heap, then across gaps.
package cut

import (
	"cmp"
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// mostParts bounds the work on a frame. What falls into more parts is noise.
const mostParts = 400

// A Group is some parts that are taken for one piece.
type Group struct {
	Pixels shape.Patch
	Box    pixels.Box
	Area   int
	Colors shape.Palette

	closed bool // to all joining
}

func newGroup(some shape.Patch, colors shape.Palette) *Group {
	return &Group{Pixels: some, Box: some.Box(), Area: some.Area(), Colors: colors}
}

func (g *Group) add(other *Group) {
	g.Pixels = g.Pixels.With(other.Pixels)
	g.Box = g.Box.Union(other.Box)
	g.Area += other.Area
	g.Colors |= other.Colors
}

// isBlock reports whether the group fills its box.
func (g *Group) isBlock() bool { return g.Area == g.Box.Area() }

func (g *Group) hasOneColor() bool { return g.Colors.Count() == 1 }

func (g *Group) touches(other *Group) bool {
	return g.Box.Grow(1).Meets(other.Box) && g.Pixels.Touches(other.Pixels)
}

// Up returns the groups into which some pixels fall, the largest last, or false if they are noise.
func Up(p *shape.Picture, some shape.Patch) (groups []*Group, ok bool) {
	for _, heap := range heapsOf(some) {
		more, ok := cutHeap(p, heap, mostParts-len(groups))
		if !ok {
			return nil, false
		}
		groups = append(groups, more...)
	}
	groups = joinWhile(groups, isLooseDetail)
	groups = joinWhile(groups, areMirrored)
	groups = joinStrokes(groups)
	groups = joinDashes(groups)
	groups = joinCorners(groups)
	sortByBox(groups)
	return groups, true
}

// heapsOf returns the heaps in some pixels. A block that slight things touch only at its corners is one by itself.
func heapsOf(some shape.Patch) (heaps []shape.Patch) {
	for heap := range some.Islands(shape.ByCorners) {
		block := looseBlock(heap)
		if block.Empty() {
			heaps = append(heaps, heap)
			continue
		}
		heaps = append(heaps, block)
		heaps = slices.AppendSeq(heaps, heap.Without(block).Islands(shape.ByCorners))
	}
	return heaps
}

// looseBlock returns the block in a heap that is at least half of it and hangs on the rest by corners alone, if any.
func looseBlock(heap shape.Patch) shape.Patch {
	if heap.Thin() {
		return shape.Patch{}
	}
	area := heap.Area()
	for part := range heap.Islands(shape.BySides) {
		own := part.Area()
		if own < area && 2*own >= area && own == part.Box().Area() {
			return part
		}
	}
	return shape.Patch{}
}

// cutHeap cuts up pixels that hang together, or returns false if they have more parts than most.
func cutHeap(p *shape.Picture, heap shape.Patch, most int) (groups []*Group, ok bool) {
	if IsTile(heap.Box()) || isFigure(p, heap) {
		return []*Group{newGroup(heap, p.PaletteOf(heap))}, most > 0
	}
	textures := Textures(p, heap)
	for _, texture := range textures {
		heap = heap.Without(texture.Pixels)
	}
	for c, part := range p.Parts(heap, shape.ByCorners) {
		if len(groups) >= most {
			return nil, false
		}
		groups = append(groups, unlinked(newGroup(part, shape.Only(c)))...)
	}
	// The order must not depend on which colour is which.
	sortByPlace(groups)

	groups = joinWhile(groups, showsThrough)
	groups = joinStrokes(groups)
	groups = joinWhile(groups, func(host, part *Group) bool {
		return areCrossed(host, part, heap) || areMirrored(host, part)
	})
	groups = joinWhile(groups, func(host, part *Group) bool { return isDetail(host, part) || makesBlock(host, part) })
	groups = joinWhile(groups, isStud)
	for _, texture := range textures {
		groups = append(groups, texture.Group)
	}
	return groups, true
}

// joinWhile joins groups for as long as any two belong together. The host of a pair has the larger box.
func joinWhile(groups []*Group, belong func(host, part *Group) bool) []*Group {
	for before := -1; before != len(groups); {
		before = len(groups)
		// Small groups come first, so that a part joins the nearest host round it.
		sortByBox(groups)
		for i, part := range groups {
			for _, host := range groups[i+1:] {
				if !host.closed && !part.closed && belong(host, part) {
					host.add(part)
					groups[i] = nil
					break
				}
			}
		}
		groups = slices.DeleteFunc(groups, func(g *Group) bool { return g == nil })
	}
	return groups
}

// joined returns some groups as one.
func joined(parts []*Group) *Group {
	all := *parts[0]
	for _, part := range parts[1:] {
		all.add(part)
	}
	return &all
}

// withJoined returns the groups with some of them joined.
func withJoined(groups, parts []*Group) []*Group {
	groups = slices.DeleteFunc(groups, func(g *Group) bool { return slices.Contains(parts, g) })
	return append(groups, joined(parts))
}

func sortByBox(groups []*Group) {
	slices.SortStableFunc(groups, func(a, b *Group) int { return a.Box.Area() - b.Box.Area() })
}

func sortByPlace(groups []*Group) {
	slices.SortFunc(groups, func(a, b *Group) int {
		first, second := a.Pixels.First(), b.Pixels.First()
		return cmp.Or(first.Row-second.Row, first.Col-second.Col)
	})
}
