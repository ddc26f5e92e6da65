package picture

import (
	"encoding/binary"
	"math/bits"
)

// The ways in which PNG predicts a line.
const (
	filterNone = iota
	filterSub
	filterUp
	filterAverage
	filterPaeth
)

// unfilter works out a line of pixels of step bytes each, unless the filter is
// unknown. In a picture of blocks, nearly all bytes are just as predicted, and
// those are taken eight at a time.
func unfilter(filter byte, raw, line, above []byte, step int) bool {
	if filter == filterNone || filter > filterPaeth {
		copy(line, raw)
		return filter == filterNone
	}
	repeat, spare := [...]uint64{1: 0x0101010101010101, 3: 0x0001000001000001, 4: 0x0000000100000001}[step], 64-8*step
	line, above = line[:len(raw)], above[:len(raw)]
	for i := 0; i < len(raw); {
		if i >= 8 && i+8 <= len(raw) && filter != filterAverage && raw[i] == 0 {
			// Up to the next byte that departs from its prediction, one rule may do.
			left, n := word(line[i-8:])>>spare, bits.TrailingZeros64(word(raw[i:]))/8
			switch {
			case filter == filterUp || filter == filterPaeth && left == word(above[i-8:])>>spare:
				if n == 8 {
					n = zeros(raw[i:])
				}
				i += copy(line[i:i+n], above[i:])
				continue
			case filter == filterPaeth:
				n = min(n, bits.TrailingZeros64(word(above[i:])^word(above[i-step:]))/8)
			}
			if n > 0 {
				binary.LittleEndian.PutUint64(line[i:], left*repeat)
				i += n
				continue
			}
		}
		for end := min(i+step, len(raw)); i < end; i++ {
			var left, corner byte
			if i >= step {
				left, corner = line[i-step], above[i-step]
			}
			line[i] = raw[i] + predict(filter, left, above[i], corner)
		}
	}
	return true
}

// zeros counts the zeros at the start of raw, in whole words.
func zeros(raw []byte) (n int) {
	for n+8 <= len(raw) && word(raw[n:]) == 0 {
		n += 8
	}
	return n
}

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

func predict(filter, left, up, corner byte) byte {
	switch {
	case filter == filterAverage:
		return byte((int(left) + int(up)) / 2)
	case filter == filterUp || filter == filterPaeth && left == corner:
		return up
	case filter == filterSub || up == corner:
		return left
	}
	return paeth(int(left), int(up), int(corner))
}

func paeth(left, up, corner int) byte {
	abs := func(n int) int { return max(n, -n) }
	switch toLeft, toUp, toCorner := abs(up-corner), abs(left-corner), abs(left+up-2*corner); {
	case toLeft <= toUp && toLeft <= toCorner:
		return byte(left)
	case toUp <= toCorner:
		return byte(up)
	}
	return byte(corner)
}
