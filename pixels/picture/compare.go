package picture

import (
	"fmt"

	"arcparse/pixels"
)

// Compare shows a small part of two grids side by side as lines of hex digits,
// with a third panel that marks where they differ. The part is round their
// first difference or, if they are equal, the given one, which may be empty.
func Compare(leftName, rightName string, left, right *pixels.Grid, part pixels.Box) []string {
	const most = 22
	first, diff := part.Corner(), left.Diff(right)
	if p, differ := diff.First(); differ {
		first, part = p, diff.Bounds()
	}
	if part.Empty() {
		return nil
	}
	near := pixels.Box{Top: first.Row - 1, Left: max(first.Col-most/2, part.Left-1), Height: most, Width: most}
	part = part.Grow(1).Intersect(near).Intersect(pixels.Screen)
	width := max(part.Width, len(leftName), len(rightName))
	lines := []string{fmt.Sprintf("     %-*s   %-*s   from column %d", width, leftName, width, rightName, part.Left)}
	for row := part.Top; row < part.Bottom(); row++ {
		var a, b, marks []byte
		for col := part.Left; col < part.Right(); col++ {
			a, b, marks = fmt.Appendf(a, "%x", left[row][col]), fmt.Appendf(b, "%x", right[row][col]), append(marks, '.')
			if left[row][col] != right[row][col] {
				marks[len(marks)-1] = 'x'
			}
		}
		lines = append(lines, fmt.Sprintf("%3d  %-*s   %-*s   %s", row, width, a, width, b, marks))
	}
	return lines
}
