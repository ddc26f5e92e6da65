// Package lattice finds the grid of cells that a picture is built on.
package lattice

import (
	"math/bits"

	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// A Lattice is the grid of cells that a picture is built on.
type Lattice struct {
	Pitch  int          `json:"pitch"`
	Offset pixels.Point `json:"offset"` // the first row and column at which a cell begins
}

// AppendJSON appends l, which may be nil, as JSON.
func (l *Lattice) AppendJSON(dst []byte) []byte {
	if l == nil {
		return append(dst, "null"...)
	}
	dst = append(dst, `{"pitch":`...)
	dst = jsonio.Int(dst, l.Pitch)
	dst = append(dst, `,"offset":`...)
	dst = l.Offset.AppendJSON(dst)
	return append(dst, '}')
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
	case f.stride.align(*f.lattice) != *f.lattice:
		// The pitch stays, so the offset does too unless the piece speaks against it.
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
	f.stride.isSure = f.steps[f.stride.length] >= sureSteps
}
