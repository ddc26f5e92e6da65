package pixels

import (
	"encoding/binary"
	"unsafe"
)

// This file treats eight pixels as one machine word.

const (
	everyByte = 0x0101010101010101
	lowSeven  = 0x7f * everyByte
)

// zeroBytes returns a bit for each byte of w that is zero, the lowest first.
func zeroBytes(w uint64) uint8 {
	tops := ^((w&lowSeven + lowSeven) | w | lowSeven)
	return uint8(tops >> 7 * 0x0102040810204080 >> 56)
}

// spread widens each bit of its index to a byte of all ones.
var spread = func() (table [256]uint64) {
	for set := 1; set < len(table); set++ {
		table[set] = table[set>>1]<<8 | uint64(set&1)*0xff
	}
	return table
}()

// eight returns the pixels from a column on, which is at most Size-8.
func (g *Grid) eight(row, col int) *[8]Color {
	return (*[8]Color)(g[row&(Size-1)][min(uint(col), Size-8):])
}

// blend paints those of eight pixels whose bit is set. ink has a colour in each byte.
func blend(pixels *[8]Color, set uint8, ink uint64) {
	w := binary.LittleEndian.Uint64(pixels[:])
	binary.LittleEndian.PutUint64(pixels[:], w^(w^ink)&spread[set])
}

// matchRowsPortable sets, for len(dst) rows from a on, a bit for each pixel
// that equals the one in b. From row to row b advances by stride bytes, which
// is 0 or Size.
func matchRowsPortable(dst []uint64, a, b *[Size]Color, stride int) {
	left := unsafe.Slice(&a[0], len(dst)*Size)
	right := unsafe.Slice(&b[0], (len(dst)-1)*stride+Size)
	for row := range dst {
		x, y := (*[Size]Color)(left[row*Size:]), (*[Size]Color)(right[row*stride:])
		var set uint64
		for col := 0; col < Size; col += 8 {
			set |= uint64(zeroBytes(binary.LittleEndian.Uint64(x[col:])^binary.LittleEndian.Uint64(y[col:]))) << col
		}
		dst[row] = set
	}
}
