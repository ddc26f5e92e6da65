package objects

import (
	"github.com/cespare/xxhash/v2"

	"arcparse/internal/recent"
	"arcparse/pixels"
)

// mostEpochs bounds the epochs that can come back.
const mostEpochs = 256

// An epoch numbers one set of pixels that hashes leave out.
type epoch struct {
	mask   pixels.Mask
	number int
}

// epochs numbers the masks of an input from 0, in the order in which they first came.
type epochs struct {
	known recent.List[epoch]
	next  int
}

// of returns the epoch of a mask, and whether it is a new one that follows others.
func (e *epochs) of(mask *pixels.Mask) (number int, isNew bool) {
	found := e.known.Find(func(old *epoch) bool { return old.mask == *mask })
	if found != nil {
		return found.number, false
	}
	number = e.next
	e.next++
	e.known.Add(&epoch{*mask, number}, mostEpochs)
	return number, number > 0
}

// hashWithout hashes a frame, less the pixels of a mask.
func hashWithout(frame *pixels.Grid, mask *pixels.Mask) Hash {
	board := *frame
	board.Paint(mask, 0)
	return Hash(xxhash.Sum64(board.Bytes()[:]))
}
