package learn

// This file holds what sprites are usually like, as tests of whether parts are one piece.

import (
	"math/bits"

	"arcparse/pixels"
)

const (
	// tileSide is the longest side of a small sprite.
	tileSide = 8
	// A panel has room for more than this many of a part.
	panelRoom = 9
	// speckSide is the longest side of a part that is too small to lie on a panel by itself.
	speckSide = 2
	// A stud is at most one part in this many of what it sticks to.
	studParts = 6
	// leastRepeats is how many parts of each colour make a texture.
	leastRepeats = 3
)

// isTile reports whether a box is small and about square. What fills such a box alone is one sprite.
func isTile(b pixels.Box) bool { return longSide(b) <= tileSide && longSide(b)-shortSide(b) <= 1 }

// belongTogether reports whether a part that touches a host looks like a part of it: it is a detail
// in its box, or the two make a squarer block than the host alone.
func belongTogether(host, part *group) bool {
	inside := host.bounds.Intersect(part.bounds).Area()
	if 2*inside > part.bounds.Area() {
		// Lines that only cross are in each other's boxes too.
		isSolid := 3*(host.size+part.size) > host.bounds.Area()
		return longSide(part.bounds) <= speckSide || isSolid && !liesOnPanel(host.bounds, part.bounds)
	}
	both := host.bounds.Union(part.bounds)
	if host.size+part.size != both.Area() {
		return false
	}
	// A slice across the end of a rod is its cap.
	isCap := 2*shortSide(part.bounds) <= longSide(part.bounds) && longSide(part.bounds) == shortSide(both)
	return isCap || longSide(both) == longSide(host.bounds)
}

// isStud reports whether a part is a small thing that sticks to the side of a shape.
func isStud(host, part *group) bool {
	isShape := host.size < host.bounds.Area() && longSide(host.bounds) <= pixels.Size/2 && !host.opened(2).empty()
	if !isShape || studParts*part.size > host.size || part.colors.count() > 1 || part.size < part.bounds.Area() || longSide(part.bounds) > tileSide/2 {
		return false
	}
	return host.touches(part.patch) && host.holes().shared(part.patch) == 0
}

// liesOnPanel reports whether a part in the box of a host is a thing of its own, as there is room for many.
func liesOnPanel(host, part pixels.Box) bool {
	if longSide(part) <= speckSide {
		return false
	}
	return host.Area() > panelRoom*part.Area() || longSide(host) > leastRepeats*longSide(part)
}

// showsThrough reports whether a part is only more of a host, seen through a gap in what lies on that.
func showsThrough(host, part *group) bool {
	isSolid := 2*host.size > host.bounds.Area()
	return host.colors == part.colors && isSolid && part.bounds.In(host.bounds.Grow(-1))
}

// areCrossed reports whether two thin lines of one colour are one, which something else in a heap crosses.
func areCrossed(a, b *group, heap patch) bool {
	if a.colors != b.colors || longSide(a.bounds) <= tileSide || !a.bounds.Grow(2).Meets(b.bounds) {
		return false
	}
	between := a.grown().within(new(b.grown().mask()))
	return between.shared(heap) > 0 && a.opened(2).empty() && b.opened(2).empty()
}

// isLooseDetail reports whether a part lies in the box of a small host, which it need not touch.
func isLooseDetail(host, part *group) bool {
	return longSide(host.bounds) <= tileSide && part.bounds.In(host.bounds)
}

// areStrokes reports whether two groups may be strokes of one glyph.
func areStrokes(a, b *group) bool {
	if a.colors != b.colors || a.colors.count() > 1 || !a.bounds.Grow(2).Meets(b.bounds) {
		return false
	}
	isStroke := func(g *group) bool {
		return !g.closed && longSide(g.bounds) <= tileSide && (g.size < g.bounds.Area() || shortSide(g.bounds) == 1)
	}
	return isStroke(a) && isStroke(b) && a.grown().touches(b.patch)
}

// areMirrored reports whether two groups face each other as mirror images, no further apart
// than they are long, as the corners of a cursor do. Two of one shape are twins, not halves.
func areMirrored(a, b *group) bool {
	if a.colors != b.colors || a.colors.count() > 1 || a.size != b.size || !a.bounds.Grow(longSide(a.bounds)+1).Meets(b.bounds) {
		return false
	}
	if a.moved(b.bounds.Corner().Sub(a.bounds.Corner())).shared(b.patch) == b.size {
		return false
	}
	return mirrors(a, b)
}

func mirrors(a, b *group) bool {
	both := a.bounds.Union(b.bounds)
	sideways, upright := 0, 0
	for i, set := range a.rows {
		row := a.top + i
		mirrored := bits.Reverse64(set>>both.Left) >> (pixels.Size - both.Width) << both.Left
		sideways += bits.OnesCount64(mirrored & b.row(row))
		upright += bits.OnesCount64(set & b.row(both.Top+both.Bottom()-1-row))
	}
	return sideways == b.size || upright == b.size
}

// unlinked cuts a long part of one colour into its small bodies and the thin lines between them, if it is made of those.
func unlinked(part *group) []*group {
	const bodySide = 3
	if longSide(part.bounds) <= 2*tileSide || 2*part.size > part.bounds.Area() {
		return []*group{part}
	}
	var bodies []*group
	lines := part.patch
	for body := range islands(part.opened(bodySide).mask(), bySides) {
		box := body.box()
		if longSide(box) > tileSide {
			return []*group{part}
		}
		bodies = append(bodies, newGroup(body, part.colors))
		lines = lines.without(body)
	}
	if len(bodies) == 0 {
		return []*group{part}
	}
	var links []*group
	for line := range islands(lines.mask(), byCorners) {
		link := newGroup(line, part.colors)
		if longSide(link.bounds) > speckSide {
			link.closed = true
			links = append(links, link)
			continue
		}
		// A stub is a detail of its body.
		for _, body := range bodies {
			if body.touches(line) {
				body.add(link)
				break
			}
		}
	}
	if len(links) == 0 {
		return []*group{part}
	}
	return append(bodies, links...)
}

// textures returns the stretches of a heap in which two colours alternate in many small parts.
func (p *picture) textures(heap patch, colors palette) (found []*group) {
	if colors.count() < 2 {
		return nil
	}
	var parts [pixels.Colors][]patch
	var repeated palette
	for c := range colors.all() {
		for part := range islands(heap.within(&p.colors[c]).mask(), bySides) {
			parts[c] = append(parts[c], part)
		}
		if len(parts[c]) > 1 {
			repeated |= 1 << c
		}
	}
	for a := range repeated.all() {
		for b := range (repeated &^ (2<<a - 1)).all() {
			pair := palette(1<<a | 1<<b)
			for stretch := range islands(heap.within(new(p.colored(pair))).mask(), bySides) {
				first, second := repeatsIn(stretch, parts[a]), repeatsIn(stretch, parts[b])
				if min(first, second) > 1 && max(first, second) >= leastRepeats {
					texture := newGroup(stretch, pair)
					texture.parts = first + second
					texture.closed, texture.texture = true, true
					found = append(found, texture)
				}
			}
		}
	}
	// Textures that share a colour may overlap, and are then one.
	for _, texture := range found {
		texture.closed = false
	}
	found = joinWhile(found, func(a, b *group) bool { return a.shared(b.patch) > 0 })
	for _, texture := range found {
		texture.closed = true
		texture.size = texture.area()
	}
	return found
}

// repeatsIn reports whether a stretch holds several of some parts, none of which is much of it.
func repeatsIn(stretch patch, parts []patch) int {
	count := 0
	for _, part := range parts {
		n := part.shared(stretch)
		if leastRepeats*n > stretch.area() {
			return 0
		}
		if n > 0 {
			count++
		}
	}
	return count
}
