package pixels

import (
	"encoding/binary"
	"unsafe"
)

// This file treats eight pixels side by side as one machine word, the leftmost
// in the lowest byte. One operation then paints or compares all eight. Each
// trick gives its plain form, in which w[i] is byte i of w.

const (
	// wordSize is the number of pixels in a word.
	wordSize = 8
	// everyByte is 1 in each byte, so a product with it repeats a byte.
	everyByte = 0x0101010101010101
	// lowSeven is all but the top bit of each byte.
	lowSeven = 0x7f * everyByte
	// gather is a factor that moves bit 0 of byte i to bit i of the top byte. Its
	// term 1<<(56-7*i) does that, and no two partial products share a bit.
	gather = 1<<56 | 1<<49 | 1<<42 | 1<<35 | 1<<28 | 1<<21 | 1<<14 | 1<<7
)

// A word is eight pixels in memory.
type word [wordSize]Color

// wordAt returns the pixels of line from some column on.
func wordAt(line []Color, col int) *word {
	// A fixed capacity spares the compiler its guard against an empty slice.
	return (*word)(line[col : col+wordSize : col+wordSize])
}

// wordColumn returns col, at which a word must fit in a row. That it cannot be
// larger lets the compiler drop the bounds checks from a loop over the rows.
func wordColumn(col int) int { return int(min(uint(col), Size-wordSize)) }

func (w *word) load() uint64 { return binary.LittleEndian.Uint64(w[:]) }

func (w *word) store(ink uint64) { binary.LittleEndian.PutUint64(w[:], ink) }

// repeated returns eight pixels of one colour.
func repeated(c Color) uint64 { return uint64(c) * everyByte }

// wordsFit reports whether the words that cover b, from its left side on, are all on screen.
func wordsFit(b Box) bool {
	b.Width = wholeWords(b.Width)
	return b.onScreen()
}

// wholeWords rounds a number of pixels up to a multiple of wordSize.
func wholeWords(n int) int { return (n + wordSize - 1) &^ (wordSize - 1) }

// equalBytes returns a bit for each pixel that is the same in a and b:
//
//	for i := range 8 {
//		if a[i] == b[i] {
//			set |= 1 << i
//		}
//	}
func equalBytes(a, b uint64) (set uint8) {
	differ := a ^ b
	// The sum carries into a byte's top bit if any of its lower bits is set.
	nonzero := (differ&lowSeven + lowSeven) | differ
	zero := ^nonzero >> 7 & everyByte
	return uint8(zero * gather >> 56)
}

// bytesOf widens each bit of its index to a byte of all ones.
var bytesOf = func() (table [1 << wordSize]uint64) {
	for set := range table {
		for i := range wordSize {
			if set>>i&1 != 0 {
				table[set] |= 0xff << (8 * i)
			}
		}
	}
	return table
}()

// blend paints some of the pixels. Each byte of chosen is
// all ones or all zeros:
//
//	for i := range 8 {
//		if chosen[i] != 0 {
//			w[i] = ink[i]
//		}
//	}
func (w *word) blend(chosen, ink uint64) {
	old := w.load()
	flips := (old ^ ink) & chosen
	w.store(old ^ flips)
}

// matchRowsPortable sets, for len(dst) rows from a on, a bit for each pixel
// that equals the one in b. From row to row b advances by stride bytes, which
// is 0 or Size.
func matchRowsPortable(dst []uint64, a, b *[Size]Color, stride int) {
	// As for the assembly, a and b point to the first of several rows.
	allA := unsafe.Slice(&a[0], len(dst)*Size)
	allB := unsafe.Slice(&b[0], (len(dst)-1)*stride+Size)
	for row := range dst {
		rowA := (*[Size]Color)(allA[row*Size:])
		rowB := (*[Size]Color)(allB[row*stride:])
		var set uint64
		for col := 0; col < Size; col += wordSize {
			equal := equalBytes(wordAt(rowA[:], col).load(), wordAt(rowB[:], col).load())
			set |= uint64(equal) << col
		}
		dst[row] = set
	}
}
