// Package jsonio writes and reads streams of records that resemble each other.
//
// A record is written in under a microsecond, where encoding/json takes ten.
// The struct tags stay the definition of the format: tests hold every
// AppendJSON method against json.Marshal.
package jsonio

import (
	"encoding/binary"
	"strconv"

	"github.com/tidwall/gjson"
)

// An entry of smallInts has up to three digits and a comma in its low four bytes,
// in little-endian order, and their count in its top byte.
const (
	smallIntLimit = 1000
	lengthShift   = 56
)

// smallInts holds the text of each small number, so that one store writes it.
var smallInts = func() (table [smallIntLimit]uint64) {
	for n := range table {
		var word [8]byte
		text := plainIntAndComma(word[:0], n)
		table[n] = uint64(len(text))<<lengthShift | binary.LittleEndian.Uint64(word[:])
	}
	return table
}()

// Int appends n.
func Int(dst []byte, n int) []byte {
	dst = intAndComma(dst, n)
	return dst[:len(dst)-1]
}

// intAndComma is plainIntAndComma, but quicker for small numbers.
func intAndComma(dst []byte, n int) []byte {
	if n < 0 || n >= smallIntLimit {
		return plainIntAndComma(dst, n)
	}
	entry := smallInts[n]
	end := len(dst) + int(entry>>lengthShift)
	return binary.LittleEndian.AppendUint32(dst, uint32(entry))[:end]
}

func plainIntAndComma(dst []byte, n int) []byte {
	dst = strconv.AppendInt(dst, int64(n), 10)
	return append(dst, ',')
}

// Float appends x in the fewest digits that read back as x, without an exponent.
func Float(dst []byte, x float64) []byte {
	const fewestDigits, bits = -1, 64
	return strconv.AppendFloat(dst, x, 'f', fewestDigits, bits)
}

// Ints appends an array of numbers.
func Ints(dst []byte, numbers ...int) []byte {
	dst = append(dst, '[')
	for _, n := range numbers {
		if 0 <= n && n <= 9 {
			dst = append(dst, byte('0'+n), ',') // one digit is not worth a call
		} else {
			dst = intAndComma(dst, n)
		}
	}
	return closeArray(dst)
}

// HexDigits appends a hex digit for the low half of each byte of w, the highest first.
// It does this for all eight bytes at once:
//
//	dst = append(dst, "0123456789abcdef"[b&0x0f])
func HexDigits(dst []byte, w uint64) []byte {
	const (
		everyByte   = 0x0101010101010101 // times a byte, gives eight of that byte
		firstLetter = 10                 // the value of the digit a
	)
	w &= 0x0f * everyByte
	// A value that needs a letter is lifted to 16 or more, and so gets bit 4.
	isLetter := (w + (16-firstLetter)*everyByte) >> 4 & everyByte
	return binary.BigEndian.AppendUint64(dst, w+'0'*everyByte+isLetter*('a'-'0'-firstLetter))
}

// String appends s in quotes.
func String(dst []byte, s string) []byte {
	for i := range len(s) {
		if mayNeedEscape[s[i]] {
			return appendForTerminal(dst, gjson.AppendJSONString(nil, s))
		}
	}
	dst = append(dst, '"')
	dst = append(dst, s...)
	return append(dst, '"')
}

// mayNeedEscape holds the bytes that are not printable ASCII, and those that
// encoding/json escapes although they are.
var mayNeedEscape = func() (table [256]bool) {
	for c := range table {
		table[c] = c < ' ' || c > '~'
	}
	for _, c := range `"\<>&` {
		table[c] = true
	}
	return table
}()

// Strings appends an array of strings.
func Strings(dst []byte, list []string) []byte {
	return Array(dst, list, func(s string, dst []byte) []byte { return String(dst, s) })
}

// Array appends an array of items, each written by item.
func Array[T any](dst []byte, items []T, item func(T, []byte) []byte) []byte {
	dst = append(dst, '[')
	for i := range items {
		dst = item(items[i], dst)
		dst = append(dst, ',')
	}
	return closeArray(dst)
}

// closeArray ends an array in which each item, if it has any, is followed by a comma.
func closeArray(dst []byte) []byte {
	last := len(dst) - 1
	if dst[last] == ',' {
		dst = dst[:last]
	}
	return append(dst, ']')
}
