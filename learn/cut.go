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
	parts   int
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
	return joinCorners(joinDashes(joinStrokes(groups))), true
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

func isSpeck(g *group) bool { return longSide(g.bounds) <= speckSide && g.colors.count() == 1 }

// joinDashes joins the specks of a dotted line.
func joinDashes(groups []*group) []*group {
	const leastDashes = 8
	specks := map[pixels.Box]*group{}
	var ordered []*group
	for _, g := range groups {
		if isSpeck(g) {
			specks[g.bounds] = g
			ordered = append(ordered, g)
		}
	}
	if len(ordered) < leastDashes {
		return groups
	}
	slices.SortFunc(ordered, func(a, b *group) int { return compareFirst(a.patch, b.patch) })
	for _, first := range ordered {
		for pitch := 2; pitch <= 2*speckSide && specks[first.bounds] == first; pitch++ {
			for _, by := range []pixels.Point{{Col: pitch}, {Row: pitch}} {
				var line []*group
				for g := specks[first.bounds]; g != nil && g.colors == first.colors; g = specks[g.bounds.Move(by)] {
					line = append(line, g)
				}
				if len(line) >= leastDashes {
					for _, g := range line {
						delete(specks, g.bounds)
					}
					groups = append(slices.DeleteFunc(groups, func(g *group) bool { return slices.Contains(line, g) }), joined(line))
				}
			}
		}
	}
	return groups
}

// joinCorners joins four small marks of one colour that are the corners of a frame round something.
func joinCorners(groups []*group) []*group {
	marks := map[pixels.Box]*group{}
	var ordered []*group
	for _, g := range groups {
		if g.colors.count() == 1 && longSide(g.bounds) <= tileSide && (isSpeck(g) || g.size < g.bounds.Area()) {
			marks[g.bounds] = g
			ordered = append(ordered, g)
		}
	}
	for _, a := range ordered {
		for _, b := range ordered {
			by := b.bounds.Corner().Sub(a.bounds.Corner())
			if by.Row <= 0 || by.Col <= 0 || a.colors != b.colors || marks[a.bounds] != a || marks[a.bounds.Move(by)] != b {
				continue
			}
			four := []*group{a, b, marks[a.bounds.Move(pixels.Point{Row: by.Row})], marks[a.bounds.Move(pixels.Point{Col: by.Col})]}
			if slices.ContainsFunc(four, func(g *group) bool { return g == nil || g.colors != a.colors || g.size != a.size }) {
				continue
			}
			frame := joined(four)
			isTwin := a.moved(by).shared(b.patch) == b.size
			hugs := slices.ContainsFunc(groups, func(g *group) bool { return g.bounds == frame.bounds.Grow(-longSide(a.bounds)) && g.size > a.size })
			if isTwin && !hugs || !isTwin && !(mirrors(a, four[2]) && mirrors(a, four[3])) {
				continue
			}
			for _, g := range four {
				delete(marks, g.bounds)
			}
			groups = append(slices.DeleteFunc(groups, func(g *group) bool { return slices.Contains(four, g) }), frame)
		}
	}
	return groups
}
