//go:build !purego

package jsonscan

import (
	"math/bits"

	"golang.org/x/sys/cpu"

	"arcparse/pixels"
)

const (
	vectorSize = 32 // bytes
	// vectorReach is how far scanRowAVX2 may read: a row with "15, " for each
	// cell, which is a whole number of vectors, and one byte of look-ahead.
	vectorReach = pixels.Size*len("15, ") + 1
)

// paddedRow has room for what scanRowAVX2 writes before it sees that a row is too long.
type paddedRow [pixels.Size + vectorSize]pixels.Color

// scanRow is scanRowPortable, with vector code for rows as JSON libraries write them.
func scanRow(text []byte, row *[pixels.Size]pixels.Color) (int, error) {
	if cpu.X86.HasAVX2 && len(text) >= vectorReach {
		var cells paddedRow
		length := scanRowAVX2(&text[0], &cells, &packShuffles)
		if length > 0 {
			*row = [pixels.Size]pixels.Color(cells[:])
			return length, nil
		}
	}
	// This also finds the words for any error.
	return scanRowPortable(text, row)
}

// packShuffles holds, for each mask of eight bits, the shuffle that moves the bytes
// at those places to the front. Its bytes, from the lowest, are the places of the
// mask's bits: 0b00100110 has 0x050201.
var packShuffles = func() (table [256]uint64) {
	for mask := range table {
		packed := 0
		for rest := uint(mask); rest != 0; packed++ {
			place := bits.TrailingZeros(rest)
			table[mask] |= uint64(place) << (8 * packed)
			rest &^= 1 << place
		}
	}
	return table
}()

// scanRowAVX2 returns the length of the row's text. It returns 0 unless that is
// 64 colours with "," or ", " between them, and then ']'.
//
//go:noescape
func scanRowAVX2(text *byte, cells *paddedRow, shuffles *[256]uint64) int

// commonPrefix is commonPrefixPortable, with vector code for whole blocks.
func commonPrefix(a, b []byte) int {
	n := min(len(a), len(b))
	same := 0
	if cpu.X86.HasAVX2 && n > 0 {
		same = commonBlocksAVX2(&a[0], &b[0], n)
		// With a whole block to go, only a difference can have stopped it.
		if same+compareBlock <= n {
			return same
		}
	}
	return same + commonPrefixPortable(a[same:], b[same:])
}

// commonBlocksAVX2 stops at the first difference, or after the last whole block in n bytes.
//
//go:noescape
func commonBlocksAVX2(a, b *byte, n int) int
