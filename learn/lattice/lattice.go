// Package lattice finds the grid of cells that a picture is built on.
package lattice

import "arcparse/pixels"

// A Lattice is the grid of cells that a picture is built on.
type Lattice struct {
	Pitch  int          `json:"pitch"`
	Offset pixels.Point `json:"offset"` // the first row and column at which a cell begins
}

// A Step is a move that a piece made: the box where it arrived, and how far it came.
type Step struct {
	Box pixels.Box
	By  pixels.Point
}

// A Finder follows the lattice of one level. The zero value has seen nothing, and it may be copied.
type Finder struct {
	started bool
	strides uint32 // a bit for each length of step that pieces took
	lattice *Lattice
}

// See takes the level's next frame, the pixels that are not its board, and the moves that
// led to it. It returns the lattice, which is never changed, or nil.
func (f *Finder) See(frame *pixels.Grid, ignore *pixels.Mask, steps []Step) *Lattice {
	strides := f.strides
	for _, step := range steps {
		if n, ok := step.stride(); ok {
			strides |= 1 << n
		}
	}
	if !f.started || strides != f.strides {
		f.lattice = findLattice(frame, ignore, strides)
		f.strides = strides
		f.started = true
	}
	return f.lattice
}

// stride returns the length of a move that is most likely one cell: a straight
// step of about the piece's own size.
func (s Step) stride() (n int, ok bool) {
	n = max(s.By.Row, -s.By.Row, s.By.Col, -s.By.Col)
	straight := s.By.Row == 0 || s.By.Col == 0
	longest := min(maxPitch, 2*min(s.Box.Height, s.Box.Width))
	return n, straight && n <= longest
}
