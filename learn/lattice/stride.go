package lattice

import "arcparse/pixels"

// A stride is the commonest length of step, which is most likely a whole number of cells.
type stride struct {
	length int
	piece  pixels.Box // where one such step ended
	isSure bool       // whether there were sureSteps of them
}

// sureSteps is the number of equal steps that are no longer a coincidence.
const sureSteps = 4

// odds returns the log odds that the stride adds to a pitch.
func (s stride) odds(pitch int) float64 {
	weight := float64(strideOdds)
	if s.isSure {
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
	if s.length != l.Pitch || max(s.piece.Height, s.piece.Width) > l.Pitch {
		return l
	}
	// Only a piece that all but fills its cell says more than that it must lie within one.
	if min(s.piece.Height, s.piece.Width) < l.Pitch-1 && s.fitsCell(l) {
		return l
	}
	start := func(at, size int) int { return (at + l.Pitch - (l.Pitch-size)/2) % l.Pitch }
	l.Offset = pixels.Point{Row: start(s.piece.Top, s.piece.Height), Col: start(s.piece.Left, s.piece.Width)}
	return l
}
