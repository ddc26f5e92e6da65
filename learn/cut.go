package learn

// Before anything moves, only its looks can tell where one piece ends and the next begins. This file
// guesses, and motion mends the guess later. Pixels fall into parts of one colour, and parts are
// joined into groups by what sprites are usually like (see likeness.go).

import (
	"cmp"
	"slices"

	"arcparse/pixels"
)

// mostParts bounds the work on a frame. What falls into more parts is noise, and is left to the terrain.
const mostParts = 400

// A group is some parts that are taken for one piece.
type group struct {
	patch
	bounds pixels.Box
	size   int // its area
	colors palette
	// closed says that it joins nothing.
	closed  bool
	texture bool
	parts int
}

func newGroup(p patch, colors palette) *group {
	return &group{patch: p, bounds: p.box(), size: p.area(), colors: colors}
}

func (g *group) add(other *group) {
	g.patch = g.with(other.patch)
	g.bounds = g.bounds.Union(other.bounds)
	g.size += other.size
	g.parts += other.parts
	g.colors |= other.colors
}

func joined(parts []*group) *group {
	all := *parts[0]
	for _, part := range parts[1:] {
		all.add(part)
	}
	return &all
}

// cutUp returns the groups into which a set falls, the largest last, or false if it is noise.
func (p *picture) cutUp(set *pixels.Mask) (groups []*group, ok bool) {
	for heap := range islands(*set, byCorners) {
		more, ok := p.cutHeap(heap, mostParts-len(groups))
		if !ok {
			return nil, false
		}
		groups = append(groups, more...)
	}
	groups = joinWhile(groups, isLooseDetail)
	groups = joinWhile(groups, areMirrored)
	return joinStrokes(groups), true
}

// cutHeap cuts up pixels that hang together, or returns false if they have more parts than most.
func (p *picture) cutHeap(heap patch, most int) (groups []*group, ok bool) {
	colors := p.paletteOf(heap)
	if isTile(heap.box()) {
		return []*group{newGroup(heap, colors)}, most > 0
	}
	textures := p.textures(heap, colors)
	for _, texture := range textures {
		heap = heap.without(texture.patch)
	}
	for c := range colors.all() {
		for part := range islands(heap.within(&p.colors[c]).mask(), byCorners) {
			if len(groups) >= most {
				return nil, false
			}
			groups = append(groups, unlinked(newGroup(part, 1<<c))...)
		}
	}
	// The order must not depend on which colour is which.
	slices.SortFunc(groups, func(a, b *group) int { return compareFirst(a.patch, b.patch) })
	groups = joinWhile(groups, showsThrough)
	groups = joinStrokes(groups)
	groups = joinWhile(groups, func(host, part *group) bool { return areCrossed(host, part, heap) || areMirrored(host, part) })
	groups = joinWhile(groups, func(host, part *group) bool {
		return host.bounds.Grow(1).Meets(part.bounds) && belongTogether(host, part) && host.touches(part.patch)
	})
	groups = joinWhile(groups, func(host, part *group) bool { return host.bounds.Grow(1).Meets(part.bounds) && isStud(host, part) })
	return append(groups, textures...), true
}

// compareFirst orders two patches by their first pixels.
func compareFirst(a, b patch) int {
	first, second := a.first(), b.first()
	return cmp.Or(first.Row-second.Row, first.Col-second.Col)
}

// joinWhile joins groups for as long as any two belong together. The host of a pair has the larger box.
func joinWhile(groups []*group, belong func(host, part *group) bool) []*group {
	for again := len(groups) > 1; again; {
		again = false
		// Small groups come first, so that a part joins the nearest host round it.
		slices.SortStableFunc(groups, func(a, b *group) int { return a.bounds.Area() - b.bounds.Area() })
		for i, part := range groups {
			for _, host := range groups[i+1:] {
				if !host.closed && !part.closed && belong(host, part) {
					host.add(part)
					groups[i] = nil
					again = true
					break
				}
			}
		}
		groups = slices.DeleteFunc(groups, func(g *group) bool { return g == nil })
	}
	return groups
}

// joinStrokes joins the groups of one colour that lie a pixel apart, if all that do so make a small square: a glyph.
func joinStrokes(groups []*group) []*group {
	var done []*group
	for len(groups) > 0 {
		cluster := []*group{groups[0]}
		groups = groups[1:]
		box := cluster[0].bounds
		for i := 0; i < len(cluster); i++ {
			groups = slices.DeleteFunc(groups, func(other *group) bool {
				isNear := areStrokes(cluster[i], other)
				if isNear {
					cluster = append(cluster, other)
					box = box.Union(other.bounds)
				}
				return isNear
			})
		}
		if len(cluster) > 1 && isTile(box) {
			cluster = []*group{joined(cluster)}
		}
		done = append(done, cluster...)
	}
	slices.SortStableFunc(done, func(a, b *group) int { return a.bounds.Area() - b.bounds.Area() })
	return done
}

func longSide(b pixels.Box) int  { return max(b.Height, b.Width) }
func shortSide(b pixels.Box) int { return min(b.Height, b.Width) }
