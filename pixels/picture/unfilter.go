package picture

// PNG stores each byte as its difference from a prediction, which is made from the
// bytes to its left, above it, and in the corner between those. In plain form:
//
//	for i := range raw {
//		line[i] = raw[i] + predict(filter, line[i-pixelBytes], above[i], above[i-pixelBytes])
//	}
//
// with zeros to the left of the first pixel. In a picture of blocks nearly all
// differences are 0, and a run of zeros either copies the line above or repeats the
// pixel to the left. Such runs are taken a word of eight bytes at a time.
// FuzzUnfilter holds this against the plain form.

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

const (
	byteBits  = 8
	wordBytes = 8
)

// pixelRepeaters holds, for each size of pixel, a word with a 1 in each byte at which
// a pixel begins. Multiplying a pixel by that fills a word with copies of it.
var pixelRepeaters = [...]uint64{
	indexBytes: 0x01_01_01_01_01_01_01_01,
	rgbBytes:   0x0001_000001_000001,
	rgbaBytes:  0x00000001_00000001,
}

// unfilter works out a line of pixels from its raw differences, unless the filter is unknown.
func unfilter(filter byte, raw, line, above []byte, pixelBytes int) bool {
	if filter == filterNone || filter > filterPaeth {
		copy(line, raw)
		return filter == filterNone
	}
	repeater := pixelRepeaters[pixelBytes]
	toLastPixel := byteBits * (wordBytes - pixelBytes) // the shift that leaves only that of a word
	// Equal lengths let the compiler drop checks of bounds.
	line = line[:len(raw)]
	above = above[:len(raw)]
	for i := 0; i < len(raw); {
		hasWordEachSide := i >= wordBytes && i+wordBytes <= len(raw)
		if hasWordEachSide && filter != filterAverage && raw[i] == 0 {
			left := word(line[i-wordBytes:]) >> toLastPixel
			run := zeroBytes(word(raw[i:]))
			// Paeth predicts from above where the left pixel equals the corner, and then the next does too.
			if filter == filterUp || filter == filterPaeth && left == word(above[i-wordBytes:])>>toLastPixel {
				if run == wordBytes {
					run = zeroWords(raw[i:])
				}
				i += copy(line[i:i+run], above[i:])
				continue
			}
			if filter == filterPaeth {
				// It predicts from the left for as long as the bytes above equal their corners.
				differences := word(above[i:]) ^ word(above[i-pixelBytes:])
				run = min(run, zeroBytes(differences))
			}
			if run > 0 {
				// What this writes past the run is written again later.
				binary.LittleEndian.PutUint64(line[i:], left*repeater)
				i += run
				continue
			}
		}
		// No run begins here, so one pixel's bytes go the plain way.
		for end := min(i+pixelBytes, len(raw)); i < end; i++ {
			var left, corner byte
			if i >= pixelBytes {
				left, corner = line[i-pixelBytes], above[i-pixelBytes]
			}
			line[i] = raw[i] + predict(filter, left, above[i], corner)
		}
	}
	return true
}

// word returns the first eight bytes, with the first as the lowest.
func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// zeroBytes counts the zeros at the start of a word's bytes.
func zeroBytes(w uint64) int { return bits.TrailingZeros64(w) / byteBits }

// zeroWords counts the zeros at the start of raw, as far as they fill whole words.
func zeroWords(raw []byte) (n int) {
	for n+wordBytes <= len(raw) && word(raw[n:]) == 0 {
		n += wordBytes
	}
	return n
}

// predict serves all filters but filterNone.
func predict(filter, left, up, corner byte) byte {
	// Where two of the three are equal, Paeth's choice needs no arithmetic.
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

// paeth returns whichever of the three is nearest to left + up - corner.
func paeth(left, up, corner int) byte {
	toLeft := abs(up - corner)
	toUp := abs(left - corner)
	toCorner := abs(left + up - 2*corner)
	switch {
	case toLeft <= toUp && toLeft <= toCorner:
		return byte(left)
	case toUp <= toCorner:
		return byte(up)
	}
	return byte(corner)
}
