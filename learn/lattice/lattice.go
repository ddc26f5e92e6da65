// Package lattice finds the grid of cells that a picture is built on.
package lattice

import (
	"math/bits"

	"arcparse/pixels"
)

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
	frames  int
	steps   [maxPitch + 1]int // how many there were of each length
	stride  stride
	lattice *Lattice
}

// A stride is the commonest length of step, which is most likely a whole number of cells.
type stride struct {
	length int
	piece  pixels.Box // where one such step ended
	firm   bool       // whether there were firmSteps of them
}

// firmSteps is the number of equal steps that are no longer a coincidence.
const firmSteps = 4

// See takes the level's next frame, the pixels that are not its board, and the moves that
// led to it. It returns the lattice, which is never changed, or nil. That is the same
// pointer for as long as the lattice stays.
func (f *Finder) See(frame *pixels.Grid, ignore *pixels.Mask, steps []Step) *Lattice {
	old := f.stride
	for _, step := range steps {
		f.count(step)
	}
	// Without news from the steps, a second look seldom tells more, so the looks grow rarer.
	f.frames++
	isDue := bits.OnesCount(uint(f.frames)) == 1
	if !isDue && f.stride == old {
		return f.lattice
	}
	found, ok := linesOf(frame, ignore).best(f.stride, f.lattice)
	switch {
	case !ok:
		f.lattice = nil
	case f.lattice == nil || found.Pitch != f.lattice.Pitch:
		f.lattice = &found
	case f.stride != old && !f.stride.fitsCell(*f.lattice) && f.stride.fitsCell(found):
		f.lattice = &found
	}
	return f.lattice
}

// count takes note of a step, if it is straight and not much longer than the piece.
func (f *Finder) count(s Step) {
	n := max(s.By.Row, -s.By.Row, s.By.Col, -s.By.Col)
	straight := s.By.Row == 0 || s.By.Col == 0
	if !straight || n == 0 || n > min(maxPitch, 2*s.Box.Height, 2*s.Box.Width) {
		return
	}
	f.steps[n]++
	if n != f.stride.length && f.steps[n] > f.steps[f.stride.length] {
		f.stride = stride{length: n, piece: s.Box}
	}
	f.stride.firm = f.steps[f.stride.length] >= firmSteps
}

// odds returns the log odds that the stride adds to a pitch.
func (s stride) odds(pitch int) float64 {
	weight := float64(strideOdds)
	if s.firm {
		weight *= 2
	}
	switch {
	case s.length == 0:
		return 0
	case s.length%pitch != 0:
		return -weight
	case s.length == pitch || max(s.piece.Height, s.piece.Width) == pitch:
		return weight
	}
	return 0
}

// fitsCell reports whether the piece that took the stride lies within one cell.
func (s stride) fitsCell(l Lattice) bool {
	within := s.piece.Corner().Sub(l.Offset).Add(pixels.Point{Row: l.Pitch, Col: l.Pitch})
	return within.Row%l.Pitch+s.piece.Height <= l.Pitch && within.Col%l.Pitch+s.piece.Width <= l.Pitch
}

// align moves a lattice so that a piece which takes steps of one cell, and is no larger, lies in the middle of one.
func (s stride) align(l Lattice) Lattice {
	if s.length != l.Pitch || max(s.piece.Height, s.piece.Width) > l.Pitch || s.fitsCell(l) {
		return l
	}
	start := func(at, size int) int { return (at + l.Pitch - (l.Pitch-size)/2) % l.Pitch }
	l.Offset = pixels.Point{Row: start(s.piece.Top, s.piece.Height), Col: start(s.piece.Left, s.piece.Width)}
	return l
}
