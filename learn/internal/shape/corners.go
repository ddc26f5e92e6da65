package shape

// Where did a sprite go? Trying every place is slow, and an exact search fails when
// something covers a part of it. So corners vote: each pair of a corner of the sprite and
// a like corner of the picture votes for the shift that lays one on the other. A true
// shift gets a vote from every corner that shows.

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// A Corner is a pixel at which a patch of one colour ends on two neighbouring sides.
type Corner struct {
	row, col uint8
	// sort tells the colour and which of the four corners it is. Only like corners can be the same.
	sort uint8
}

// rank is the corner's place in the order of a picture's corners: by sort, and then in reading order.
func (c Corner) rank() int { return (int(c.sort)*pixels.Size+int(c.row))*pixels.Size + int(c.col) }

// outward holds, for each of the four corners, the way out of the patch.
var outward = [...]pixels.Point{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}

// appendCorners appends the corners of a patch of one colour that are among some pixels, by their sort.
func appendCorners(corners []Corner, same Patch, c pixels.Color, among *pixels.Mask) []Corner {
	for which, out := range outward {
		sort := uint8(int(c)*len(outward) + which)
		for i, set := range same.rows {
			row := same.top + i
			hasNeighbor := set << 1
			if out.Col > 0 {
				hasNeighbor = set >> 1
			}
			hasNeighbor |= same.row(row + out.Row)
			for ends := set & among[row] &^ hasNeighbor; ends != 0; ends &= ends - 1 {
				corners = append(corners, Corner{uint8(row), uint8(bits.TrailingZeros64(ends)), sort})
			}
		}
	}
	return corners
}

// Corners returns those corners of a set's colours that are among some pixels, by their sort.
func (p *Picture) Corners(set Patch, among *pixels.Mask) (corners []Corner) {
	for c := range p.PaletteOf(set.Within(among)).All() {
		corners = appendCorners(corners, set.Within(p.colors[c]), c, among)
	}
	return corners
}

// Corners returns the corners of the sprite's colours, by their sort.
func (s *Sprite) Corners() []Corner { return s.corners.get(s, cornersOf) }

func cornersOf(s *Sprite) (corners []Corner) {
	for _, ink := range s.Inks {
		corners = appendCorners(corners, ink.Pixels, ink.Color, &Everywhere)
	}
	slices.SortStableFunc(corners, func(a, b Corner) int { return int(a.sort) - int(b.sort) })
	return corners
}

// A Tally is a shift and the votes for it.
type Tally struct {
	By    pixels.Point
	Votes int
}

const (
	// mostPairs bounds the work on one sort of corner. A sort with more pairs, as in noise, says little anyway.
	mostPairs = 4096
	// A shift counts if it has at least one part in this many of the best one's votes.
	leastParts = 3
)

// A BallotBox counts votes for shifts. It is empty between votes, and kept only for its memory.
type BallotBox struct {
	votes [2 * pixels.Size][2 * pixels.Size]uint16
	voted []Tally
}

// Vote returns at most some number of the shifts that lead from most corners of one list to those of
// another, the best first. The result is valid until the next vote.
func (b *BallotBox) Vote(from, to []Corner, most int) []Tally {
	b.voted = b.voted[:0]
	for len(from) > 0 && len(to) > 0 {
		sort := min(from[0].sort, to[0].sort)
		sources := leading(from, sort)
		targets := leading(to, sort)
		if len(sources)*len(targets) <= mostPairs {
			b.cast(sources, targets)
		}
		from, to = from[len(sources):], to[len(targets):]
	}
	best := 0
	for i := range b.voted {
		count := b.count(b.voted[i].By)
		b.voted[i].Votes = int(*count)
		best = max(best, int(*count))
		*count = 0
	}
	b.voted = slices.DeleteFunc(b.voted, func(t Tally) bool { return leastParts*t.Votes < best })
	slices.SortStableFunc(b.voted, func(x, y Tally) int { return y.Votes - x.Votes })
	return b.voted[:min(most, len(b.voted))]
}

func (b *BallotBox) cast(sources, targets []Corner) {
	for _, source := range sources {
		for _, target := range targets {
			by := pixels.Point{Row: int(target.row) - int(source.row), Col: int(target.col) - int(source.col)}
			count := b.count(by)
			if *count == 0 {
				b.voted = append(b.voted, Tally{By: by})
			}
			*count++
		}
	}
}

func (b *BallotBox) count(by pixels.Point) *uint16 {
	return &b.votes[by.Row+pixels.Size][by.Col+pixels.Size]
}

// leading returns the corners of some sort with which a list begins.
func leading(corners []Corner, sort uint8) []Corner {
	n := 0
	for n < len(corners) && corners[n].sort == sort {
		n++
	}
	return corners[:n]
}

// Unshared returns two lists of a picture's corners without those that are in both.
func Unshared(a, b []Corner) (onlyA, onlyB []Corner) {
	for len(a) > 0 && len(b) > 0 {
		order := a[0].rank() - b[0].rank()
		switch {
		case order < 0:
			onlyA, a = append(onlyA, a[0]), a[1:]
		case order > 0:
			onlyB, b = append(onlyB, b[0]), b[1:]
		default:
			a, b = a[1:], b[1:]
		}
	}
	return append(onlyA, a...), append(onlyB, b...)
}
