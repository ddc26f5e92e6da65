package pixels

import "math/bits"

// A Sketch is a few pixels from all over a grid, by which to find one like it quickly.
type Sketch [2][Size]Color

// SketchSize is the number of pixels in a sketch.
const SketchSize = 2 * Size

// Sketch takes eight pixels from every fourth row, each time further along.
func (g *Grid) Sketch() (s Sketch) {
	for i := range SketchSize / 8 {
		*(*[8]Color)(s[i/8][i%8*8:]) = [8]Color(g[4*i+1][i*23%(Size-7):])
	}
	return s
}

// Distance returns the number of pixels in which two sketches differ.
func (s *Sketch) Distance(other *Sketch) int {
	var same [len(s)]uint64
	matchRows(same[:], &s[0], &other[0], Size)
	return SketchSize - bits.OnesCount64(same[0]) - bits.OnesCount64(same[1])
}
