package picture

// A screenshot is cut into cells by one lattice, as if all of it were board. Each
// cell is tested once: has it a palette's colour, and an edge to its left or above?
// Counts of those over any box then rate each window of 64×64 cells at little cost.
// The board has few foreign cells, many edges inside and along its borders, and no
// shape that runs out through them.

import (
	"slices"

	"arcparse/pixels"
)

const (
	// maxLatticeCells bounds the search for a small board in a very large picture.
	maxLatticeCells = 1 << 21
	// maxWindows bounds the places on one lattice that are tried.
	maxWindows = 64
)

// A page is the cells of a lattice that covers a whole picture.
type page struct {
	*sampling
	rows, columns int

	foreign   areaCount // cells that no palette explains
	leftEdges areaCount // cells that differ from the one to their left
	topEdges  areaCount // and from the one above
	// Where an edge goes straight on from the cell before, a shape runs through.
	runsDown  areaCount // cells whose left edge goes on from above
	runsRight areaCount // cells whose top edge goes on from the left
}

// newPage returns nil if the lattice has no room for a board, or is too fine to search.
func newPage(pic *raster, l lattice, palettes []palette) *page {
	rows := l.y.cellsWithin(pic.size.Y)
	columns := l.x.cellsWithin(pic.size.X)
	if min(rows, columns) < pixels.Size || rows*columns > maxLatticeCells {
		return nil
	}
	p := &page{sampling: newSampling(pic, l, columns, rows), rows: rows, columns: columns}
	p.take(narrowRadius)
	p.leftEdges = newAreaCount(rows, columns, p.hasLeftEdge)
	p.topEdges = newAreaCount(rows, columns, p.hasTopEdge)
	p.runsDown = newAreaCount(rows, columns, p.edgeRunsDown)
	p.runsRight = newAreaCount(rows, columns, p.edgeRunsRight)
	p.foreign = p.countForeign(palettes)
	return p
}

// cellsWithin returns how many cells a picture of some length has room for.
func (a axis) cellsWithin(length int) int {
	return int((float64(length)-a.origin)/a.pitch + cropSlack)
}

func (p *page) hasLeftEdge(row, col int) bool {
	return col > 0 && p.tone(row, col).hasEdgeTo(p.tone(row, col-1))
}

func (p *page) hasTopEdge(row, col int) bool {
	return row > 0 && p.tone(row, col).hasEdgeTo(p.tone(row-1, col))
}

// edgeRunsDown reports whether a cell's left edge goes on from above, with no other edge meeting it there.
func (p *page) edgeRunsDown(row, col int) bool {
	goesOn := row > 0 && p.hasLeftEdge(row, col) && p.hasLeftEdge(row-1, col)
	return goesOn && !p.hasTopEdge(row, col) && !p.hasTopEdge(row, col-1)
}

// edgeRunsRight is the same for a top edge.
func (p *page) edgeRunsRight(row, col int) bool {
	goesOn := col > 0 && p.hasTopEdge(row, col) && p.hasTopEdge(row, col-1)
	return goesOn && !p.hasLeftEdge(row, col) && !p.hasLeftEdge(row-1, col)
}

// countForeign needs the edges to be counted first.
func (p *page) countForeign(palettes []palette) areaCount {
	// Most cells have the tone of the one before, which spares the search of the palettes.
	lastTone, needed := noTone, 0
	return newAreaCount(p.rows, p.columns, func(row, col int) bool {
		t := p.tone(row, col)
		if t != lastTone {
			lastTone = t
			needed = edgesToExplain(t, palettes)
		}
		// A grid line crosses one side of a cell, but not the opposite one too.
		_, crossed := p.unevenSides(row, col)
		return crossed.hasOpposites() || p.edgesAround(row, col) < needed
	})
}

// edgesAround counts the neighbours that a cell's tone could have been mixed with.
func (p *page) edgesAround(row, col int) int {
	// A cell's right and bottom edges are the left and top ones of the cells after it.
	return p.leftEdges.in(row, col, 1, 2) + p.topEdges.in(row, col, 2, 1)
}

// edgesToExplain returns with how many neighbours a palette's colour must have been mixed to give a tone.
func edgesToExplain(t tone, palettes []palette) int {
	const nearMiss = lossyTolerance / 2
	least := 2
	for i := range palettes {
		tones := &palettes[i].tones
		c, distance, _ := nearest(tones, t)
		if tones[c].mayShowAs(t) {
			return 0
		}
		if distance <= nearMiss*nearMiss {
			least = 1
		}
	}
	return least
}

// likelyCorners returns those at which the board could lie, the likeliest first.
func (p *page) likelyCorners() []pixels.Point {
	var corners []pixels.Point
	scores := map[pixels.Point]int{}
	for top := 0; top+pixels.Size <= p.rows; top++ {
		for left := 0; left+pixels.Size <= p.columns; left++ {
			if score, ok := p.rateWindow(top, left); ok {
				corner := pixels.Point{Row: top, Col: left}
				corners = append(corners, corner)
				scores[corner] = score
			}
		}
	}
	// Of windows that score alike, the upper and then the left one stays first.
	slices.SortStableFunc(corners, func(a, b pixels.Point) int { return scores[b] - scores[a] })
	return corners[:min(len(corners), maxWindows)]
}

// rateWindow says how like a board the window with some corner is, and whether it can be one at all.
func (p *page) rateWindow(top, left int) (score int, ok bool) {
	const (
		side        = pixels.Size
		mostForeign = cellCount / 8
		fewestEdges = side
		// What these count for, where an edge inside counts 1.
		borderWeight  = 2
		foreignWeight = -4
	)
	foreign := p.foreign.in(top, left, side, side)
	// The edges of the first row and column are borders, as are those just past the last.
	inside := p.topEdges.in(top+1, left, side-1, side) + p.leftEdges.in(top, left+1, side, side-1)
	if foreign > mostForeign || inside < fewestEdges || p.shapeRunsOut(top, left) {
		return 0, false
	}
	withBorders := p.topEdges.in(top, left, side+1, side) + p.leftEdges.in(top, left, side, side+1)
	onBorders := withBorders - inside
	return inside + borderWeight*onBorders + foreignWeight*foreign, true
}

// shapeRunsOut reports whether an edge goes straight through a border of the window with some corner.
func (p *page) shapeRunsOut(top, left int) bool {
	const side = pixels.Size
	throughTop := p.runsDown.in(top, left+1, 1, side-1)
	throughBottom := p.runsDown.in(top+side, left+1, 1, side-1)
	throughLeft := p.runsRight.in(top+1, left, side-1, 1)
	throughRight := p.runsRight.in(top+1, left+side, side-1, 1)
	return throughTop+throughBottom+throughLeft+throughRight > 0
}
