package picture

// An areaCount answers in constant time how many cells of a box have some property.
// It is a summed-area table: for each corner between cells, the count above and to its left.
type areaCount struct {
	rows, columns int // of cells, which have one more of corners
	sums          []int32
}

// newAreaCount asks about each cell once, row after row.
func newAreaCount(rows, columns int, has func(row, col int) bool) areaCount {
	stride := columns + 1
	sums := make([]int32, (rows+1)*stride)
	for row := range rows {
		var inRow int32
		for col := range columns {
			if has(row, col) {
				inRow++
			}
			above := row*stride + col + 1
			sums[above+stride] = sums[above] + inRow
		}
	}
	return areaCount{rows: rows, columns: columns, sums: sums}
}

// in takes cells beyond the lattice to lack the property.
func (a *areaCount) in(top, left, height, width int) int {
	bottom, right := top+height, left+width
	return a.before(bottom, right) - a.before(top, right) - a.before(bottom, left) + a.before(top, left)
}

// before returns the count above a row and to the left of a column.
func (a *areaCount) before(row, col int) int {
	row = clamp(row, 0, a.rows)
	col = clamp(col, 0, a.columns)
	return int(a.sums[row*(a.columns+1)+col])
}
