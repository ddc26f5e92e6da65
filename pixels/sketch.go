package pixels

import "math/bits"

// A Sketch is a few pixels from all over a grid, by which to find one like it quickly.
type Sketch [2][Size]Color

// SketchSize is the number of pixels in a sketch.
const SketchSize = 2 * Size

// A sketch is made of samples: eight pixels side by side, from evenly spaced rows.
const (
	samples       = SketchSize / wordSize
	sampleSpacing = Size / samples
	sampleColumns = Size - wordSize + 1 // at which a sample can begin
	// sampleShift has no factor in common with sampleColumns, so no two samples
	// begin at the same column.
	sampleShift = 23
)

// Sketch takes eight pixels from every fourth row, each time further along.
func (g *Grid) Sketch() (s Sketch) {
	for i := range samples {
		row := 1 + i*sampleSpacing
		col := i * sampleShift % sampleColumns
		at := i * wordSize
		*wordAt(s[at/Size][:], at%Size) = *wordAt(g[row][:], col)
	}
	return s
}

// Distance returns the number of pixels in which two sketches differ.
func (s *Sketch) Distance(other *Sketch) int {
	var same [len(s)]uint64
	matchRows(same[:], &s[0], &other[0], Size)
	return SketchSize - bits.OnesCount64(same[0]) - bits.OnesCount64(same[1])
}
