package objects

// A large picture is folded: rows that are alike become one line, and columns that are alike
// one digit. Games are built of rectangles, so that makes it small and loses nothing. If it
// is still too long, it is first made coarser.

import (
	"fmt"
	"strings"

	"arcparse/pixels"
)

// foldToFit returns the finest folded picture that fits in some room, or nothing, and
// whether it is exact. If blank pixels are unknown rather than transparent, they match any.
func foldToFit(picture *pixels.ColorSprite, unknown bool, room int) (text string, exact bool) {
	const coarsest = 16
	for step := 1; step <= coarsest; step *= 2 {
		text = fold(coarse(picture, step), step, unknown)
		if len(text) <= room {
			return text, step == 1
		}
	}
	return "", false
}

// coarse returns the commonest colour in each square of some size, by rows.
func coarse(picture *pixels.ColorSprite, step int) (rows [][]pixels.Color) {
	size := picture.Bounds()
	for top := 0; top < size.Height; top += step {
		var row []pixels.Color
		for left := 0; left < size.Width; left += step {
			square := pixels.Box{Top: top, Left: left, Height: step, Width: step}
			row = append(row, mainColor(picture, square.Intersect(size)))
		}
		rows = append(rows, row)
	}
	return rows
}

func mainColor(picture *pixels.ColorSprite, box pixels.Box) (main pixels.Color) {
	var counts [pixels.Colors + 1]uint16
	for row := box.Top; row < box.Bottom(); row++ {
		for col := box.Left; col < box.Right(); col++ {
			c := picture.Pixel(pixels.Point{Row: row, Col: col})
			counts[c]++
			if counts[c] > counts[main] {
				main = c
			}
		}
	}
	return main
}

// fold writes out rows of squares that are some pixels high and wide.
func fold(rows [][]pixels.Color, step int, unknown bool) string {
	rows, tops := joinAlike(rows, unknown)
	columns, lefts := joinAlike(transposed(rows), unknown)
	digits := pixels.ArtLetters
	if unknown {
		digits = digits[:pixels.Colors] + "?"
	}
	var text strings.Builder
	if step > 1 {
		fmt.Fprintf(&text, "Rough, to %d pixels. ", step)
	}
	text.WriteString("Each line gives the row where it begins, then a digit for the columns from")
	for _, left := range lefts {
		fmt.Fprintf(&text, " %d", left*step)
	}
	text.WriteString(":\n")
	for i, row := range transposed(columns) {
		fmt.Fprintf(&text, "%2d ", tops[i]*step)
		for _, color := range row {
			text.WriteByte(digits[color])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// joinAlike makes one line of neighbours that are alike, and returns where each began.
func joinAlike(lines [][]pixels.Color, unknown bool) (joined [][]pixels.Color, starts []int) {
	for i, line := range lines {
		if i == 0 || !absorb(joined[len(joined)-1], line, unknown) {
			joined = append(joined, line)
			starts = append(starts, i)
		}
	}
	return joined, starts
}

// absorb reports whether two lines are alike, and if so fills in what only the second knows.
func absorb(line, next []pixels.Color, unknown bool) bool {
	for i, color := range line {
		isOpen := unknown && (color == pixels.Transparent || next[i] == pixels.Transparent)
		if color != next[i] && !isOpen {
			return false
		}
	}
	for i, color := range line {
		if color == pixels.Transparent {
			line[i] = next[i]
		}
	}
	return true
}

func transposed(rows [][]pixels.Color) [][]pixels.Color {
	columns := make([][]pixels.Color, len(rows[0]))
	for col := range columns {
		columns[col] = make([]pixels.Color, len(rows))
		for row := range rows {
			columns[col][row] = rows[row][col]
		}
	}
	return columns
}
