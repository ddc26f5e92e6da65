package shape

import (
	"iter"
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A Joining says which pixels are neighbours, as how far to each side a pixel reaches in the next row.
type Joining uint

// The joinings.
const (
	BySides   Joining = 0
	ByCorners Joining = 1 // as well as by sides
)

// Islands yields the parts of the patch that hang together, in reading order.
func (p Patch) Islands(join Joining) iter.Seq[Patch] {
	return func(yield func(Patch) bool) {
		rest := p.Mask()
		var island pixels.Mask
		for top := p.top; top < p.bottom(); top++ {
			for rest[top] != 0 {
				island[top] = rest[top] & -rest[top] // the lowest bit
				bottom := flood(&island, &rest, top, join)
				found := Patch{top, slices.Clone(island[top:bottom])}
				clear(island[top:bottom])
				found.RemoveFrom(&rest)
				if !yield(found) {
					return
				}
			}
		}
	}
}

// CountIslands returns into how many parts the patch falls.
func (p Patch) CountIslands(join Joining) (n int) {
	for range p.Islands(join) {
		n++
	}
	return n
}

// flood spreads an island, which has pixels in one row, through a set. It returns the row below its last.
func flood(island, set *pixels.Mask, start int, join Joining) (bottom int) {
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
