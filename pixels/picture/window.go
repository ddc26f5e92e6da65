package picture

import "arcparse/pixels"

// maxLatticeCells bounds the search for a small board in a very large picture.
const maxLatticeCells = 1 << 21

// A tally answers how many cells of a box have some property.
type tally struct {
	columns int
	sums    []int32
}

func newTally(rows, columns int, has func(row, col int) bool) tally {
	t := tally{columns + 1, make([]int32, (rows+1)*(columns+1))}
	for row := range rows {
		var inRow int32
		for col := range columns {
			if has(row, col) {
				inRow++
			}
			t.sums[(row+1)*t.columns+col+1] = t.sums[row*t.columns+col+1] + inRow
		}
	}
	return t
}

// in takes cells beyond the lattice to lack the property.
func (t tally) in(top, left, height, width int) int {
	rows := len(t.sums)/t.columns - 1
	at := func(row, col int) int {
		return int(t.sums[min(max(row, 0), rows)*t.columns+min(max(col, 0), t.columns-1)])
	}
	return at(top+height, left+width) - at(top, left+width) - at(top+height, left) + at(top, left)
}

// window finds the board among the cells of a lattice that covers the picture.
func (r *Reader) window(pic *raster, whole lattice) (lattice, bool) {
	const side = pixels.Size
	count := func(a axis, length int) int { return int((float64(length)-a.origin)/a.pitch + 0.25) }
	rows, columns := count(whole.y, pic.size.Y), count(whole.x, pic.size.X)
	if min(rows, columns) < side || rows*columns > maxLatticeCells {
		return lattice{}, false
	}
	s := newSampling(pic, whole, columns, rows)
	s.take(averaged)
	differ := func(i, j int) bool { return s.tones[i].squared(s.tones[j]) > edgeNoise*edgeNoise }
	// An edge belongs to the cell after it.
	upright := func(row, col int) bool { return col > 0 && differ(row*columns+col, row*columns+col-1) }
	level := func(row, col int) bool { return row > 0 && differ(row*columns+col, (row-1)*columns+col) }
	uprights, levels := newTally(rows, columns, upright), newTally(rows, columns, level)
	// Where an edge goes straight on from the cell before, a shape runs through.
	downward := newTally(rows, columns, func(row, col int) bool {
		return row > 0 && upright(row, col) && !level(row, col) && !level(row, col-1)
	})
	rightward := newTally(rows, columns, func(row, col int) bool {
		return col > 0 && level(row, col) && !upright(row, col) && !upright(row-1, col)
	})
	foreign := newTally(rows, columns, func(row, col int) bool {
		const both = 0b0101
		crossed := s.flatness(row, col).crossed
		return crossed&(crossed>>1)&both != 0 || !r.nearAny(s.tones[row*columns+col])
	})

	var best pixels.Point
	most, ties := 0, 0
	for top := 0; top+side <= rows; top++ {
		for left := 0; left+side <= columns; left++ {
			if foreign.in(top, left, side, side) > side/2 ||
				downward.in(top, left+1, 1, side-1)+downward.in(top+side, left+1, 1, side-1)+
					rightward.in(top+1, left, side-1, 1)+rightward.in(top+1, left+side, side-1, 1) > 0 {
				continue
			}
			borders := [4]int{
				levels.in(top, left, 1, side), levels.in(top+side, left, 1, side),
				uprights.in(top, left, side, 1), uprights.in(top, left+side, side, 1),
			}
			for i, atEnd := range [4]bool{top == 0, top+side == rows, left == 0, left+side == columns} {
				if atEnd {
					borders[i] = 1 // the picture's own edge is weak evidence
				}
			}
			// Along each axis, one whole border or a part of both must show.
			pinned := func(a, b int) bool { return max(a, b) >= side*7/8 || min(a, b) > 0 }
			inside := levels.in(top+1, left, side-1, side) + uprights.in(top, left+1, side, side-1)
			if !pinned(borders[0], borders[1]) || !pinned(borders[2], borders[3]) || inside < side {
				continue
			}
			score := inside + 2*(borders[0]+borders[1]+borders[2]+borders[3]) - 4*foreign.in(top, left, side, side)
			if score > most {
				best, most, ties = pixels.Point{Row: top, Col: left}, score, 0
			} else if score == most {
				ties++
			}
		}
	}
	whole.x.origin += float64(best.Col) * whole.x.pitch
	whole.y.origin += float64(best.Row) * whole.y.pitch
	return whole, most > 0 && ties == 0
}

func (r *Reader) nearAny(t tone) bool {
	for i := range r.palettes {
		if _, off, _ := r.palettes[i].match(t, lossyTolerance); off <= lossyTolerance*lossyTolerance {
			return true
		}
	}
	return false
}
