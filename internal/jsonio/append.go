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

// Int appends n.
func Int(dst []byte, n int) []byte {
	switch {
	case uint(n) < 10:
		return append(dst, byte('0'+n))
	case uint(n) < 100:
		return append(dst, byte('0'+n/10), byte('0'+n%10))
	}
	return strconv.AppendInt(dst, int64(n), 10)
}

// Ints appends an array of numbers.
func Ints(dst []byte, numbers ...int) []byte {
	dst = append(dst, '[')
	for _, n := range numbers {
		dst = append(Int(dst, n), ',')
	}
	return closeArray(dst)
}

// HexDigits appends a hex digit for the low half of each byte of w, the highest first.
func HexDigits(dst []byte, w uint64) []byte {
	const everyByte = 0x0101010101010101
	w &= 0x0f * everyByte
	letters := (w + 6*everyByte) >> 4 & everyByte
	return binary.BigEndian.AppendUint64(dst, w+'0'*everyByte+letters*('a'-'0'-10))
}

// String appends s in quotes.
func String(dst []byte, s string) []byte { return gjson.AppendJSONString(dst, s) }

// Strings appends an array of strings.
func Strings(dst []byte, list []string) []byte {
	return Array(dst, list, func(s string, dst []byte) []byte { return String(dst, s) })
}

// Array appends an array of items, each written by item.
func Array[T any](dst []byte, items []T, item func(T, []byte) []byte) []byte {
	dst = append(dst, '[')
	for i := range items {
		dst = append(item(items[i], dst), ',')
	}
	return closeArray(dst)
}

func closeArray(dst []byte) []byte {
	if last := len(dst) - 1; dst[last] == ',' {
		dst = dst[:last]
	}
	return append(dst, ']')
}
