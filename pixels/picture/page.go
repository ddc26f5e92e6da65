package picture

import (
	"slices"

	"arcparse/pixels"
)

// maxLatticeCells bounds the search for a small board in a very large picture.
const maxLatticeCells = 1 << 21

// A page is the cells of a lattice that covers a whole picture.
type page struct {
	*sampling
	rows, columns    int
	foreign          tally // cells that no palette explains
	uprights, levels tally // edges, each in the cell after it
	// Where an edge goes straight on from the cell before, a shape runs through.
	downward, rightward tally
}

// newPage returns nil if the lattice has no room for a board, or is too fine to search.
func (r *Reader) newPage(pic *raster, whole lattice) *page {
	count := func(a axis, length int) int { return int((float64(length)-a.origin)/a.pitch + 0.25) }
	rows, columns := count(whole.y, pic.size.Y), count(whole.x, pic.size.X)
	if min(rows, columns) < pixels.Size || rows*columns > maxLatticeCells {
		return nil
	}
	p := &page{sampling: newSampling(pic, whole, columns, rows), rows: rows, columns: columns}
	p.take(reaches[0])
	differ := func(i, j int) bool { return p.tones[i].hasEdgeTo(p.tones[j]) }
	upright := func(row, col int) bool { return col > 0 && differ(row*columns+col, row*columns+col-1) }
	level := func(row, col int) bool { return row > 0 && differ(row*columns+col, (row-1)*columns+col) }
	p.uprights, p.levels = newTally(rows, columns, upright), newTally(rows, columns, level)
	p.downward = newTally(rows, columns, func(row, col int) bool {
		return row > 0 && upright(row, col) && upright(row-1, col) && !level(row, col) && !level(row, col-1)
	})
	p.rightward = newTally(rows, columns, func(row, col int) bool {
		return col > 0 && level(row, col) && level(row, col-1) && !upright(row, col) && !upright(row-1, col)
	})
	last, strange := lostTone, 0
	p.foreign = newTally(rows, columns, func(row, col int) bool {
		t := p.tones[row*columns+col]
		if t != last {
			last, strange = t, r.strangeness(t)
		}
		// Beside an edge a tone may be further off, and a grid line crosses one side.
		const bothSides = 0b0101
		crossed := p.flatness(row, col).crossed
		return crossed&(crossed>>1)&bothSides != 0 || p.blends(row, col) < strange
	})
	return p
}

// blends counts the neighbours that a cell's tone could have been mixed with.
func (p *page) blends(row, col int) int {
	return p.uprights.in(row, col, 1, 2) + p.levels.in(row, col, 2, 1)
}

// strangeness returns with how many neighbours a tone must be mixed to be a palette's.
func (r *Reader) strangeness(t tone) int {
	least := 2
	for i := range r.palettes {
		switch c, off, _ := nearest(&r.palettes[i].tones, t); {
		case r.palettes[i].tones[c].mayShowAs(t):
			return 0
		case off <= lossyTolerance*lossyTolerance/4:
			least = 1
		}
	}
	return least
}

// maxWindows bounds the places on one lattice that are tried.
const maxWindows = 64

// windows returns the corners at which the board could lie, the likeliest first.
func (p *page) windows() []pixels.Point {
	const side = pixels.Size
	var corners []pixels.Point
	scores := map[pixels.Point]int{}
	for top := 0; top+side <= p.rows; top++ {
		for left := 0; left+side <= p.columns; left++ {
			foreign := p.foreign.in(top, left, side, side)
			inside := p.levels.in(top+1, left, side-1, side) + p.uprights.in(top, left+1, side, side-1)
			if foreign > cellCount/8 || inside < side ||
				p.downward.in(top, left+1, 1, side-1)+p.downward.in(top+side, left+1, 1, side-1)+
					p.rightward.in(top+1, left, side-1, 1)+p.rightward.in(top+1, left+side, side-1, 1) > 0 {
				continue
			}
			borders := p.levels.in(top, left, side+1, side) + p.uprights.in(top, left, side, side+1) - inside
			corner := pixels.Point{Row: top, Col: left}
			corners, scores[corner] = append(corners, corner), inside+2*borders-4*foreign
		}
	}
	slices.SortStableFunc(corners, func(a, b pixels.Point) int { return scores[b] - scores[a] })
	return corners[:min(len(corners), maxWindows)]
}

// A border says how well one side of a window shows.
type border uint8

const (
	unseen  border = iota
	touched        // some of the board's rim stands out from a plain backdrop
	hard           // the picture ends there, or goes on in no palette's colours
)

// frames reports whether the page leaves no doubt that a window is the board: along
// each axis both borders are hard, or both touch the same backdrop.
func (p *page) frames(corner pixels.Point) bool {
	const last = pixels.Size - 1
	for _, out := range [...]pixels.Point{{Row: 1}, {Col: 1}} {
		along := pixels.Point{Row: out.Col, Col: out.Row}
		near, far := p.border(corner, along, out.Times(-1)), p.border(corner.Add(out.Times(last)), along, out)
		before, after := p.toneAt(corner.Sub(out)), p.toneAt(corner.Add(out.Times(pixels.Size)))
		if near != far || near == unseen || near == touched && before.hasEdgeTo(after) {
			return false
		}
	}
	return true
}

// toneAt returns lostTone for a cell beyond the picture.
func (p *page) toneAt(cell pixels.Point) tone {
	if !cell.In(pixels.Box{Height: p.rows, Width: p.columns}) {
		return lostTone
	}
	return p.tones[cell.Row*p.columns+cell.Col]
}

// border judges the side that begins at a cell.
func (p *page) border(first, along, out pixels.Point) border {
	const most = pixels.Size * 7 / 8
	if p.toneAt(first.Add(out)) == lostTone {
		return hard
	}
	var foreignOutside, foreignInside, plain, standsOut int
	for i := range pixels.Size {
		inner := first.Add(along.Times(i))
		outer := inner.Add(out)
		foreignOutside += p.foreign.in(outer.Row, outer.Col, 1, 1)
		foreignInside += p.foreign.in(inner.Row, inner.Col, 1, 1)
		if !p.toneAt(outer).hasEdgeTo(p.toneAt(first.Add(out))) {
			plain++
		}
		if p.toneAt(inner).hasEdgeTo(p.toneAt(outer)) {
			standsOut++
		}
	}
	switch {
	case foreignOutside >= most && foreignInside <= pixels.Size/2:
		return hard
	case plain < most || standsOut < pixels.Size/8:
		return unseen
	}
	return touched
}
