package picture

import "arcparse/pixels"

// A border says how well one side of a window shows.
type border uint8

const (
	hiddenBorder border = iota
	partBorder          // some of the board's rim stands out from a plain backdrop
	hardBorder          // the picture ends there, or goes on in no palette's colours
)

// isFramed reports whether the page leaves no doubt that the window with some corner is the board.
func (p *page) isFramed(corner pixels.Point) bool {
	down, right := pixels.Point{Row: 1}, pixels.Point{Col: 1}
	return p.isFramedToward(corner, down, right) && p.isFramedToward(corner, right, down)
}

// isFramedToward reports whether the two borders that lie one way from each other, and
// run along the other, are both hard, or both show against the same backdrop.
func (p *page) isFramedToward(corner, way, along pixels.Point) bool {
	farCorner := corner.Add(way.Times(pixels.Size - 1))
	near := p.border(corner, along, way.Times(-1))
	far := p.border(farCorner, along, way)
	if near != far || near == hiddenBorder {
		return false
	}
	before := p.toneAt(corner.Sub(way))
	after := p.toneAt(farCorner.Add(way))
	return near == hardBorder || !before.hasEdgeTo(after)
}

// border judges the side that begins at a cell, from the cells on it and those a step out.
func (p *page) border(first, along, out pixels.Point) border {
	const (
		some      = pixels.Size / 8
		half      = pixels.Size / 2
		nearlyAll = pixels.Size - some
	)
	firstOutside := p.toneAt(first.Add(out))
	if firstOutside == noTone {
		return hardBorder
	}
	var foreignOutside, foreignInside, plainOutside, standingOut int
	for i := range pixels.Size {
		inner := first.Add(along.Times(i))
		outer := inner.Add(out)
		foreignOutside += p.foreign.in(outer.Row, outer.Col, 1, 1)
		foreignInside += p.foreign.in(inner.Row, inner.Col, 1, 1)
		outside := p.toneAt(outer)
		if !outside.hasEdgeTo(firstOutside) {
			plainOutside++
		}
		if p.toneAt(inner).hasEdgeTo(outside) {
			standingOut++
		}
	}
	switch {
	case foreignOutside >= nearlyAll && foreignInside <= half:
		return hardBorder
	case plainOutside >= nearlyAll && standingOut >= some:
		return partBorder
	}
	return hiddenBorder
}

// toneAt returns noTone for a cell beyond the picture.
func (p *page) toneAt(cell pixels.Point) tone {
	if !cell.In(pixels.Box{Height: p.rows, Width: p.columns}) {
		return noTone
	}
	return p.tone(cell.Row, cell.Col)
}
