package picture

import (
	"fmt"

	"arcparse/pixels"
)

// Compare shows a small part of two grids side by side as lines of hex digits,
// with a third panel that marks where they differ. The part is round their
// first difference or, if they are equal, the given one, which may be empty.
func Compare(leftName, rightName string, left, right *pixels.Grid, part pixels.Box) []string {
	diff := left.Diff(right)
	if !diff.Empty() {
		part = diff.Bounds()
	}
	return CompareIn(leftName, rightName, left, right, part)
}

// CompareIn is [Compare] for one part of the grids, however they differ elsewhere.
func CompareIn(leftName, rightName string, left, right *pixels.Grid, part pixels.Box) []string {
	if part.Empty() {
		return nil
	}
	var diff pixels.Mask
	diff.Set(part)
	diff.Keep(new(left.Diff(right)))
	focus, differs := diff.First()
	if !differs {
		focus = part.Corner()
	}
	// The part shows with a margin of one cell, and is cut down to what lies near the focus.
	const mostCells = 22 // each way; three such panels fit a line of 80 columns
	near := pixels.Box{
		Top:    focus.Row - 1,
		Left:   max(focus.Col-mostCells/2, part.Left-1),
		Height: mostCells,
		Width:  mostCells,
	}
	part = part.Grow(1).Intersect(near).Intersect(pixels.Screen)

	width := max(part.Width, len(leftName), len(rightName))
	title := fmt.Sprintf("     %-*s   %-*s   from column %d", width, leftName, width, rightName, part.Left)
	lines := []string{title}
	for row := part.Top; row < part.Bottom(); row++ {
		var leftDigits, rightDigits, marks []byte
		for col := part.Left; col < part.Right(); col++ {
			leftDigits = fmt.Appendf(leftDigits, "%x", left[row][col])
			rightDigits = fmt.Appendf(rightDigits, "%x", right[row][col])
			if left[row][col] == right[row][col] {
				marks = append(marks, '.')
			} else {
				marks = append(marks, 'x')
			}
		}
		line := fmt.Sprintf("%3d  %-*s   %-*s   %s", row, width, leftDigits, width, rightDigits, marks)
		lines = append(lines, line)
	}
	return lines
}
