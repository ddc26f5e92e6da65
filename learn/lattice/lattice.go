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
type Finder struct{}

// See takes the level's next frame, the pixels that are not its board, and the moves that
// led to it. It returns the lattice, which is never changed, or nil.
func (f *Finder) See(*pixels.Grid, *pixels.Mask, []Step) *Lattice { return nil }
