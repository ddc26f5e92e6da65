//go:build !purego

package recording

import (
	"math/bits"

	"golang.org/x/sys/cpu"

	"arcparse/pixels"
)

// vectorReach is how far scanRowAVX2 may read: the longest plain row, in whole
// vectors, and one byte of look-ahead.
const vectorReach = 8*32 + 1

// scanRow is scanRowPortable, with vector code for rows as JSON libraries write them.
func scanRow(text []byte, row *[pixels.Size]pixels.Color) (int, error) {
	if cpu.X86.HasAVX2 && len(text) >= vectorReach {
		var cells [pixels.Size + 32]pixels.Color
		if n := scanRowAVX2(&text[0], &cells, &packers); n > 0 {
			*row = [pixels.Size]pixels.Color(cells[:])
			return n, nil
		}
	}
	return scanRowPortable(text, row)
}

// packers holds, for each set of eight bits, the shuffle that moves the bytes
// at those places to the front.
var packers = func() (table [256]uint64) {
	for set := 1; set < len(table); set++ {
		table[set] = table[set&(set-1)]<<8 | uint64(bits.TrailingZeros(uint(set)))
	}
	return table
}()

// scanRowAVX2 returns 0 unless text is 64 colours parted by "," or ", ", then ']'.
//
//go:noescape
func scanRowAVX2(text *byte, cells *[pixels.Size + 32]pixels.Color, packers *[256]uint64) int

// sameStart is sameStartPortable, 64 bytes at a time.
func sameStart(a, b []byte) (same int) {
	if n := min(len(a), len(b)); cpu.X86.HasAVX2 && n > 0 {
		if same = sameBlocksAVX2(&a[0], &b[0], n); same+64 <= n {
			return same
		}
	}
	return same + sameStartPortable(a[same:], b[same:])
}

// sameBlocksAVX2 stops at the first difference, or after the last whole block in n bytes.
//
//go:noescape
func sameBlocksAVX2(a, b *byte, n int) int
