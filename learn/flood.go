package learn

import (
	"iter"
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A joining says which pixels are neighbours, as how far to each side a pixel reaches in the next row.
type joining uint

const (
	bySides   joining = 0
	byCorners joining = 1 // as well as by sides
)

// islands yields the parts of a set that hang together, in reading order.
func islands(set pixels.Mask, join joining) iter.Seq[patch] {
	return func(yield func(patch) bool) {
		var island pixels.Mask
		for top := range set {
			for set[top] != 0 {
				island[top] = set[top] & -set[top] // the lowest bit
				bottom := flood(&island, &set, top, join)
				found := patch{top, slices.Clone(island[top:bottom])}
				clear(island[top:bottom])
				found.removeFrom(&set)
				if !yield(found) {
					return
				}
			}
		}
	}
}

// flood spreads an island, which has pixels in one row, through a set. It returns the row below its last.
func flood(island, set *pixels.Mask, start int, join joining) (bottom int) {
	// todo has a bit for each row that has gained pixels.
	for todo := uint64(1) << start; todo != 0; {
		row := bits.TrailingZeros64(todo)
		todo &^= 1 << row
		bottom = max(bottom, row+1)
		island[row] = bitrow.RunsHolding(island[row], set[row])
		reach := island[row] | island[row]<<join | island[row]>>join
		for next := row - 1; next <= row+1; next += 2 {
			if uint(next) >= pixels.Size {
				continue
			}
			gained := reach & set[next] &^ island[next]
			if gained != 0 {
				island[next] |= gained
				todo |= 1 << next
			}
		}
	}
	return bottom
}

// holes returns the pixels that a patch shuts in.
func (p patch) holes() patch {
	filled := p.mask()
	filled.FillHoles(p.box())
	return patch{p.top, filled[p.top:p.bottom()]}.without(p)
}
