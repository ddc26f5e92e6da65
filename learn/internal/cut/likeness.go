package cut

// This file holds what sprites are usually like, as tests of whether two groups are one piece.

import (
	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

const (
	// TileSide is the longest side of a small sprite.
	TileSide = 8
	// SpeckSide is the longest side of a thing that is too small to be told from a detail.
	SpeckSide = 2
	// StudParts says how small a stud is: at most one part in this many of what it sticks to.
	StudParts = 6
	// panelRoom is how many of a thing a panel has room for, more than, along each side.
	panelRoom = 3
	// figureParts is how many parts a symmetric heap must have to be one sprite.
	figureParts = 8
	// A solid thing fills more than one part in this many of its box.
	solidParts = 3
)

// IsTile reports whether a box is small and about square. What fills such a box alone is one sprite.
func IsTile(b pixels.Box) bool {
	return IsSmall(b) && shape.LongSide(b)-shape.ShortSide(b) <= 1
}

// isFigure reports whether a heap of moderate size has many parts, and is its own mirror image. That is no chance.
func isFigure(p *shape.Picture, heap shape.Patch) bool {
	if shape.LongSide(heap.Box()) > 2*TileSide || !heap.Mirrors(heap) {
		return false
	}
	parts := 0
	for range p.Parts(heap, shape.BySides) {
		parts++
	}
	s, _ := p.Cut(heap)
	return parts >= figureParts && s.IsSymmetric()
}

// IsSmall reports whether a box fits in a tile.
func IsSmall(b pixels.Box) bool { return shape.LongSide(b) <= TileSide }

func isSpeck(b pixels.Box) bool { return shape.LongSide(b) <= SpeckSide }

// LiesOnPanel reports whether a part in the box of a host is a thing of its own, as there is room for many.
func LiesOnPanel(host, part pixels.Box) bool {
	hasRoom := host.Area() > panelRoom*panelRoom*part.Area() || shape.LongSide(host) > panelRoom*shape.LongSide(part)
	return hasRoom && !isSpeck(part)
}

// liesMostlyIn reports whether more than half of a part's box is in that of a host.
func liesMostlyIn(host, part *Group) bool {
	return 2*host.Box.Intersect(part.Box).Area() > part.Box.Area()
}

// isDetail reports whether a part is drawn on a host.
func isDetail(host, part *Group) bool {
	if !liesMostlyIn(host, part) || !host.touches(part) {
		return false
	}
	// Lines that only cross are in each other's boxes too.
	isSolid := solidParts*(host.Area+part.Area) > host.Box.Area()
	return isSpeck(part.Box) || isSolid && !LiesOnPanel(host.Box, part.Box)
}

// makesBlock reports whether two groups together are a block: a squarer one than the host, or a rod with a cap.
func makesBlock(host, part *Group) bool {
	both := host.Box.Union(part.Box)
	if host.Area+part.Area != both.Area() || liesMostlyIn(host, part) {
		return false
	}
	across := shape.LongSide(part.Box)
	isCap := across == shape.ShortSide(both) && across >= 2*shape.ShortSide(part.Box)
	return isCap || shape.LongSide(both) == shape.LongSide(host.Box)
}

// isStud reports whether a part is a small block that sticks to the side of an irregular shape.
func isStud(host, part *Group) bool {
	isSmallBlock := part.hasOneColor() && part.isBlock() && shape.LongSide(part.Box) <= TileSide/2
	if !isSmallBlock || StudParts*part.Area > host.Area || !host.touches(part) {
		return false
	}
	isShape := !host.isBlock() && !host.Pixels.Thin() && shape.LongSide(host.Box) <= pixels.Size/2
	return isShape && !host.Pixels.Holes().Overlaps(part.Pixels)
}

// showsThrough reports whether a part is only more of a host, seen through a gap in what lies on that.
func showsThrough(host, part *Group) bool {
	isMostlyFilled := 2*host.Area > host.Box.Area()
	return host.Colors == part.Colors && isMostlyFilled && part.Box.In(host.Box.Grow(-1))
}

// isLooseDetail reports whether a part lies in the box of a small host, which it need not touch.
func isLooseDetail(host, part *Group) bool { return IsSmall(host.Box) && part.Box.In(host.Box) }

// areCrossed reports whether two thin lines of one colour are one, which something else in a heap crosses.
func areCrossed(a, b *Group, heap shape.Patch) bool {
	if a.Colors != b.Colors || IsSmall(a.Box) || !a.Box.Grow(2).Meets(b.Box) {
		return false
	}
	between := a.Pixels.Grown().And(b.Pixels.Grown())
	return between.Overlaps(heap) && a.Pixels.Thin() && b.Pixels.Thin()
}

// areMirrored reports whether two groups face each other as mirror images, no further apart than they are long.
func areMirrored(a, b *Group) bool {
	if a.Colors != b.Colors || a.Area != b.Area || !a.hasOneColor() {
		return false
	}
	isNear := a.Box.Grow(shape.LongSide(a.Box) + 1).Meets(b.Box)
	// Two of one shape are twins, not halves.
	return isNear && a.Pixels.Mirrors(b.Pixels) && !a.Pixels.IsTwinOf(b.Pixels)
}
