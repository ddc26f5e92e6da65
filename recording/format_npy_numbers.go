package recording

import (
	"encoding/binary"
	"fmt"
	"math"

	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
)

// NumPy's letters for the kinds of number.
const (
	signedKind   = 'i'
	unsignedKind = 'u'
	floatKind    = 'f'
)

// A numberType says how an array stores each number.
type numberType struct {
	kind  byte
	width int // in bytes
	order binary.ByteOrder
}

// parseNumberType reads the two parts of a type such as "<i8".
func parseNumberType(byteOrder, code string) (numberType, error) {
	switch code {
	case "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f4", "f8":
	default:
		return numberType{}, fmt.Errorf("%w, but the array's type is %s", errNotGrids, code)
	}
	t := numberType{kind: code[0], width: int(code[1] - '0'), order: binary.LittleEndian}
	if byteOrder == ">" {
		t.order = binary.BigEndian
	}
	return t, nil
}

// decodeGrid fills a grid from the bytes of its numbers, which come row by row.
func (t numberType) decodeGrid(data []byte, grid *pixels.Grid) error {
	if t.decodeQuickly(data, grid) {
		return nil
	}
	cells := grid.Bytes()
	for i := range cells {
		n := t.decode(data[i*t.width:])
		if !gridcheck.IsColor(n) {
			row, col := i/pixels.Size, i%pixels.Size
			return gridcheck.InRow(row, gridcheck.NotAColor(col, n))
		}
		cells[i] = pixels.Color(n)
	}
	return nil
}

// decodeQuickly does what the loop in decodeGrid does, for little-endian integers
// that are all colours. For anything else it returns false.
func (t numberType) decodeQuickly(data []byte, grid *pixels.Grid) bool {
	if t.kind == floatKind || t.order != binary.LittleEndian {
		return false
	}
	// A colour has bits only in the low half of its first byte. So all words are
	// ORed together, and the result may have no others: 0x000f000f000f000f for int16.
	const wordSize = 8
	var colorBits, seenBits uint64
	for at := 0; at < wordSize; at += t.width {
		colorBits |= (pixels.Colors - 1) << (8 * at)
	}
	for rest := data; len(rest) >= wordSize; rest = rest[wordSize:] {
		seenBits |= binary.LittleEndian.Uint64(rest)
	}
	if seenBits&^colorBits != 0 {
		return false
	}
	cells := grid.Bytes()
	if t.width == 1 {
		copy(cells[:], data)
		return true
	}
	for i := range cells {
		cells[i] = data[i*t.width]
	}
	return true
}

// decode returns the number with which data begins.
func (t numberType) decode(data []byte) float64 {
	var bits uint64
	switch t.width {
	case 1:
		bits = uint64(data[0])
	case 2:
		bits = uint64(t.order.Uint16(data))
	case 4:
		bits = uint64(t.order.Uint32(data))
	default:
		bits = t.order.Uint64(data)
	}
	switch {
	case t.kind == unsignedKind:
		return float64(bits)
	case t.kind == signedKind:
		// Shifting up and back spreads the sign, as int64(int16(bits)) does for two bytes.
		unused := 64 - 8*t.width
		return float64(int64(bits<<unused) >> unused)
	case t.width == 4:
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}
