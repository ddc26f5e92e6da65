package picture

import (
	"bytes"
	"slices"
	"testing"
)

// plainUnfilter is unfilter in the PNG standard's own words.
func plainUnfilter(filter byte, raw, above []byte, pixelBytes int) []byte {
	line := make([]byte, len(raw))
	for i, difference := range raw {
		var left, corner int
		if i >= pixelBytes {
			left = int(line[i-pixelBytes])
			corner = int(above[i-pixelBytes])
		}
		up := int(above[i])
		var predicted byte
		switch filter {
		case filterSub:
			predicted = byte(left)
		case filterUp:
			predicted = byte(up)
		case filterAverage:
			predicted = byte((left + up) / 2)
		case filterPaeth:
			predicted = paeth(left, up, corner)
		}
		line[i] = difference + predicted
	}
	return line
}

// FuzzUnfilter holds the eight-at-a-time code against the plain form.
func FuzzUnfilter(f *testing.F) {
	const filterCount = filterPaeth + 1
	pixelSizes := []int{indexBytes, rgbBytes, rgbaBytes}
	for filter := range byte(filterCount) {
		zerosThenChange := append(make([]byte, 13), 7)
		raw := append(bytes.Repeat(zerosThenChange, 5), make([]byte, 30)...)
		above := append(bytes.Repeat([]byte{1, 2, 3}, 12), bytes.Repeat([]byte{9}, 30)...)
		f.Add(filter, byte(1), raw, above)
	}
	f.Fuzz(func(t *testing.T, filter, kind byte, raw, above []byte) {
		filter %= filterCount
		pixelBytes := pixelSizes[int(kind)%len(pixelSizes)]
		above = slices.Concat(above, make([]byte, len(raw))) // so that it is long enough
		want := plainUnfilter(filter, raw, above, pixelBytes)
		got := make([]byte, len(raw))
		unfilter(filter, raw, got, above, pixelBytes)
		if !bytes.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
