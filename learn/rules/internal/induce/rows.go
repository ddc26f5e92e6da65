package induce

import (
	"iter"
	"math/bits"
)

// A rowSet has a bit for each row of a table.
type rowSet [(mostLively + mostQuiet) / wordSize]uint64

const wordSize = 64

var noRows rowSet

func (s *rowSet) add(i int)      { s[i/wordSize] |= 1 << (i % wordSize) }
func (s *rowSet) remove(i int)   { s[i/wordSize] &^= 1 << (i % wordSize) }
func (s *rowSet) has(i int) bool { return s[i/wordSize]>>(i%wordSize)&1 != 0 }

func (s *rowSet) keep(other *rowSet) {
	for i := range s {
		s[i] &= other[i]
	}
}

func (s *rowSet) leaveOut(other *rowSet) {
	for i := range s {
		s[i] &^= other[i]
	}
}

func (s *rowSet) include(other *rowSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

// shared returns the number of rows that are in both sets.
func (s *rowSet) shared(other *rowSet) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & other[i])
	}
	return n
}

func (s *rowSet) count() int { return s.shared(s) }

// A fewRows is a set of rows that holds only its words that are not empty. A search soon has few rows left.
type fewRows []word

type word struct {
	index int
	rows  uint64
}

// appendFew appends the rows that are in both of two sets.
func appendFew(few fewRows, a, b *rowSet) fewRows {
	for i := range a {
		if a[i]&b[i] != 0 {
			few = append(few, word{i, a[i] & b[i]})
		}
	}
	return few
}

func (f fewRows) shared(other *rowSet) (n int) {
	for _, w := range f {
		n += bits.OnesCount64(w.rows & other[uint(w.index)%uint(len(other))])
	}
	return n
}

func (f fewRows) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, w := range f {
			for rest := w.rows; rest != 0; rest &= rest - 1 {
				if !yield(w.index*wordSize + bits.TrailingZeros64(rest)) {
					return
				}
			}
		}
	}
}
