package picture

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
