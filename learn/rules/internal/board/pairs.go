package board

// Pieces are paired by their ids, with two amendments. Pieces that only go round a ring of places are
// paired by place, so that each takes another's look. And a piece that vanishes is paired with a
// new one in its place, or else with a new one that looks like it.

import "slices"

// pair returns for each piece of one board its index on the next, or -1.
func pair(before, after *Board) []int {
	pairs := make([]int, len(before.Pieces))
	for i := range pairs {
		pairs[i] = after.IndexOf(before.Pieces[i].ID)
	}
	if before == after {
		return pairs
	}
	pairInPlace(before, after, pairs)
	isSameBox := func(a, b *Piece) bool { return a.Box() == b.Box() }
	isSameArt := func(a, b *Piece) bool { return a.Picture == b.Picture }
	for _, belong := range [...]func(a, b *Piece) bool{isSameBox, isSameArt} {
		for i := range pairs {
			for j := 0; j < len(after.Pieces) && pairs[i] < 0; j++ {
				if belong(&before.Pieces[i], &after.Pieces[j]) && !slices.Contains(pairs, j) {
					pairs[i] = j
				}
			}
		}
	}
	return pairs
}

// leastInRing is the least number of pieces that make a ring. Two that trade places are plain enough as moves.
const leastInRing = 3

// pairInPlace pairs the pieces that only traded places, each with the one that is in its place now.
func pairInPlace(before, after *Board, pairs []int) {
	heirs := heirsOf(before, after, pairs)
	keepRings(heirs, pairs)
	if len(slices.DeleteFunc(slices.Clone(heirs), func(heir int) bool { return heir < 0 })) < leastInRing {
		return
	}
	for i, heir := range heirs {
		if heir >= 0 && pairs[i] >= 0 {
			pairs[i] = heir
		}
	}
}

// heirsOf returns for each piece that left its place the one that has come there, or -1.
func heirsOf(before, after *Board, pairs []int) []int {
	heirs := make([]int, len(pairs))
	for i, now := range pairs {
		heirs[i] = -1
		box := before.Pieces[i].Box()
		if now >= 0 && after.Pieces[now].Box() == box {
			continue
		}
		for j := range after.Pieces {
			if after.Pieces[j].Box() != box || slices.Contains(heirs[:i], j) {
				continue
			}
			was := slices.Index(pairs, j)
			if was < 0 || before.Pieces[was].Box() != box {
				heirs[i] = j
			}
		}
	}
	return heirs
}

// keepRings takes out the heirs that are in no ring. A piece that went to a place which
// nobody left has really moved, and so has whatever followed it.
func keepRings(heirs, pairs []int) {
	for settled := false; !settled; {
		settled = true
		for i, heir := range heirs {
			if heir < 0 {
				continue
			}
			was := slices.Index(pairs, heir)
			leavesRing := pairs[i] >= 0 && !slices.Contains(heirs, pairs[i])
			comesFromOutside := was >= 0 && heirs[was] < 0
			if leavesRing || comesFromOutside {
				heirs[i] = -1
				settled = false
			}
		}
	}
}
