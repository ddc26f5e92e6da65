package cut

import (
	"slices"

	"arcparse/learn/internal/shape"
)

// bodySide is the thickness from which something is a body, and not a line.
const bodySide = 3

// unlinked cuts a long part of one colour into small bodies and the thin lines that link them, if it is made of those.
func unlinked(part *Group) []*Group {
	whole := []*Group{part}
	isSprawling := shape.LongSide(part.Box) > 2*TileSide && 2*part.Area <= part.Box.Area()
	if !isSprawling {
		return whole
	}
	thick := part.Pixels.Body(bodySide)
	var bodies []*Group
	for body := range thick.Islands(shape.BySides) {
		if !IsSmall(body.Box()) {
			return whole
		}
		bodies = append(bodies, newGroup(body, part.Colors))
	}
	if len(bodies) == 0 {
		return whole
	}

	var links []*Group
	for line := range part.Pixels.Without(thick).Islands(shape.ByCorners) {
		link := newGroup(line, part.Colors)
		owner := slices.IndexFunc(bodies, link.touches)
		if isSpeck(link.Box) && owner >= 0 {
			bodies[owner].add(link) // a stub is a detail of its body
			continue
		}
		link.closed = true
		links = append(links, link)
	}
	if len(links) == 0 {
		return whole
	}
	return append(bodies, links...)
}
