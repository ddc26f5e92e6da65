package learn

// Where did a sprite go? Trying every place is slow, and an exact search fails when
// something covers a part of it. So corners vote: each pair of a corner of the sprite and
// a like corner of the picture votes for the shift that lays one on the other. A true
// shift gets a vote from every corner that shows.

import (
	"cmp"
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// A corner is a pixel at which a patch of one colour ends on two neighbouring sides.
type corner struct {
	at pixels.Point
	// sort tells the colour and which of the four corners it is. Only like corners can be the same.
	sort int
}

// appendCorners appends the corners of a patch of one colour that lie in some pixels, by their sort.
func appendCorners(corners []corner, same patch, c pixels.Color, among *pixels.Mask) []corner {
	sort := 4 * int(c)
	for _, vertical := range [...]int{-1, 1} {
		for _, leftward := range [...]bool{true, false} {
			for i, set := range same.rows {
				row := same.top + i
				ends := set & among[row] &^ same.row(row+vertical)
				if leftward {
					ends &^= set << 1
				} else {
					ends &^= set >> 1
				}
				for ; ends != 0; ends &= ends - 1 {
					corners = append(corners, corner{pixels.Point{Row: row, Col: bits.TrailingZeros64(ends)}, sort})
				}
			}
			sort++
		}
	}
	return corners
}

// corners returns the corners that a set of pixels has among some of them, by their sort.
func (p *picture) corners(set patch, among *pixels.Mask) (corners []corner) {
	for c := range p.paletteOf(set.within(among)).all() {
		corners = appendCorners(corners, set.within(&p.colors[c]), c, among)
	}
	return corners
}

// ownCorners returns the corners of a sprite, by their sort.
func (s *sprite) ownCorners() []corner {
	if s.corners == nil {
		for _, ink := range s.inks {
			s.corners = appendCorners(s.corners, patch{rows: ink.rows}, ink.color, &everywhere)
		}
		slices.SortStableFunc(s.corners, func(a, b corner) int { return a.sort - b.sort })
	}
	return s.corners
}

// A tally is a shift and the votes for it.
type tally struct {
	by    pixels.Point
	votes int
}

// mostPairs bounds the work on one sort of corner. A sort with more pairs, as in noise, says little anyway.
const mostPairs = 4096

// A ballotBox counts votes for shifts. It is empty between votes, and kept only for its memory.
type ballotBox struct {
	votes [2 * pixels.Size][2 * pixels.Size]uint16
	voted []tally
}

// vote returns the shifts that lead from most corners of one list to those of another, the best first. It
// leaves out those with under a third of the best's votes. The result is valid until the next vote.
func (b *ballotBox) vote(from, to []corner, most int) []tally {
	b.voted = b.voted[:0]
	for len(from) > 0 && len(to) > 0 {
		sort := min(from[0].sort, to[0].sort)
		var these, those []corner
		these, from = takeSort(from, sort)
		those, to = takeSort(to, sort)
		if len(these)*len(those) <= mostPairs {
			b.cast(these, those)
		}
	}
	best := 0
	for i := range b.voted {
		count := b.count(b.voted[i].by)
		b.voted[i].votes = int(*count)
		best = max(best, int(*count))
		*count = 0
	}
	const leastShare = 3
	b.voted = slices.DeleteFunc(b.voted, func(t tally) bool { return leastShare*t.votes < best })
	slices.SortStableFunc(b.voted, func(x, y tally) int { return cmp.Compare(y.votes, x.votes) })
	return b.voted[:min(most, len(b.voted))]
}

func (b *ballotBox) cast(from, to []corner) {
	for _, source := range from {
		for _, target := range to {
			by := target.at.Sub(source.at)
			count := b.count(by)
			if *count == 0 {
				b.voted = append(b.voted, tally{by: by})
			}
			*count++
		}
	}
}

func (b *ballotBox) count(by pixels.Point) *uint16 {
	return &b.votes[by.Row+pixels.Size][by.Col+pixels.Size]
}

// takeSort splits the corners of some sort off the front of a list.
func takeSort(corners []corner, sort int) (taken, rest []corner) {
	n := 0
	for n < len(corners) && corners[n].sort == sort {
		n++
	}
	return corners[:n], corners[n:]
}
