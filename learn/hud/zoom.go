package hud

import (
	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// Many games draw a small board, scale it up by a whole number, centre it, and paint their
// displays last at full resolution. Where the middle of the screen is made of whole cells,
// whatever is finer than a cell, or lies in the margin, is therefore display. The cells
// still show round it, so the board under it can be restored.

// A zoom is one way in which a board may be scaled up and centred.
type zoom struct {
	scale  int
	offset pixels.Point // the first row and column at which a cell begins
	// rows and columns have a bit for each place at which a cell begins.
	rows, columns uint64
}

const (
	maxScale = 21 // which leaves three cells to a side
	// rimDepth is how far from the screen's side a display is looked for.
	rimDepth = 8
	// widestMargin is the widest part of a cell that counts as margin, and not as a cell.
	widestMargin = 2
	// largestMark is the side of the largest square that may be a display, such as a block that shows a status.
	largestMark = 4
)

// middle is the screen without its rim.
var middle = pixels.Screen.Grow(-rimDepth)

// zooms are all that there are, the coarsest first.
var zooms = listZooms()

func listZooms() (all []zoom) {
	for scale := maxScale; scale > 1; scale-- {
		// Centring an odd and an even number of cells gives the only two offsets.
		most := pixels.Size / scale
		offsets := [...]int{(pixels.Size - most*scale) / 2, (pixels.Size - (most-1)*scale) / 2 % scale}
		for _, row := range offsets {
			for _, col := range offsets {
				all = append(all, zoom{scale, pixels.Point{Row: row, Col: col}, every(scale, row), every(scale, col)})
			}
		}
	}
	return all
}

// every returns a bit for each n-th place from the first on.
func every(n, first int) (places uint64) {
	for at := first; at < pixels.Size; at += n {
		places |= 1 << at
	}
	return places
}

// cellAt returns the part of a pixel's cell that is on screen.
func (z *zoom) cellAt(p pixels.Point) pixels.Box {
	start := func(at, offset int) int { return at - (at+z.scale-offset)%z.scale }
	top := start(p.Row, z.offset.Row)
	left := start(p.Col, z.offset.Col)
	cell := pixels.Box{Top: top, Left: left, Height: z.scale, Width: z.scale}
	return cell.Intersect(pixels.Screen)
}

// view returns the screen without the margin.
func (z *zoom) view() pixels.Box {
	span := func(offset int) (from, length int) {
		to := pixels.Size
		if offset <= widestMargin {
			from = offset
		}
		over := (pixels.Size - offset) % z.scale
		if over <= widestMargin {
			to -= over
		}
		return from, to - from
	}
	var box pixels.Box
	box.Top, box.Height = span(z.offset.Row)
	box.Left, box.Width = span(z.offset.Col)
	return box
}

// edges are the places where the colour changes in a frame.
type edges struct {
	left, above pixels.Mask // see [pixels.Grid.Edges]
	// rows and columns have a bit for each place at which an edge lies in the middle.
	rows, columns uint64
}

func edgesOf(frame *pixels.Grid) (e edges) {
	e.left, e.above = frame.Edges()
	for row := middle.Top; row < middle.Bottom(); row++ {
		e.columns |= e.left[row] & bitrow.Span(middle.Left+1, middle.Width-1)
		if row > middle.Top && e.above[row]&bitrow.Span(middle.Left, middle.Width) != 0 {
			e.rows |= 1 << row
		}
	}
	return e
}

// fits reports whether the middle is made of whole cells.
func (z *zoom) fits(e *edges) bool { return e.rows&^z.rows == 0 && e.columns&^z.columns == 0 }

// strays returns the edges that lie within cells.
func (z *zoom) strays(e *edges) (m pixels.Mask) {
	for row := range m {
		m[row] = e.left[row] &^ (z.columns | 1)
		if (z.rows|1)>>row&1 == 0 {
			m[row] |= e.above[row]
		}
	}
	return m
}

// isProved reports whether something is just one cell across. Without that, any finer
// zoom would do as well, and what seems a display may be a piece.
func (z *zoom) isProved(e *edges) bool {
	// Lines of two pixels are common in displays, so they prove nothing in the rim.
	within := pixels.Screen.Grow(-1)
	if z.scale <= widestMargin {
		within = middle
	}
	strays := z.strays(e)
	for top := z.offset.Row; top+z.scale <= pixels.Size; top += z.scale {
		for left := z.offset.Col; left+z.scale <= pixels.Size; left += z.scale {
			cell := pixels.Box{Top: top, Left: left, Height: z.scale, Width: z.scale}
			if cell.Meets(within) && e.enclose(cell) && strays.CountIn(cell) == 0 {
				return true
			}
		}
	}
	return false
}

// hasCellIn reports whether some detail holds a whole cell that stands out, and cannot be a status block.
func (z *zoom) hasCellIn(detail pixels.Mask, e *edges) bool {
	strays := z.strays(e)
	for p, ok := detail.First(); ok; p, ok = detail.First() {
		cell := z.cellAt(p)
		isWhole := detail.CountIn(cell) == z.scale*z.scale && strays.CountIn(cell) == 0
		// Status blocks lie in the corners, where nothing encloses them.
		if isWhole && (z.scale > largestMark || e.enclose(cell)) {
			return true
		}
		detail.Clear(cell)
	}
	return false
}

// enclose reports whether there are edges all along two opposite sides of a box, neither of them the screen's.
func (e *edges) enclose(box pixels.Box) bool {
	if box.Top > 0 && box.Bottom() < pixels.Size {
		span := bitrow.Span(box.Left, box.Width)
		if e.above[box.Top]&e.above[box.Bottom()]&span == span {
			return true
		}
	}
	if box.Left == 0 || box.Right() == pixels.Size {
		return false
	}
	sides := uint64(1)<<box.Left | 1<<box.Right()
	for row := box.Top; row < box.Bottom(); row++ {
		if e.left[row]&sides != sides {
			return false
		}
	}
	return true
}
