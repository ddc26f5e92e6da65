package recording

import (
	"fmt"
	"strings"
	"testing"

	"arcparse/pixels"
)

func FuzzScanRowEqualsPortable(f *testing.F) {
	for _, row := range []string{"0,", "15, ", "16,", "1, 10,", "01,", "5 ,", "100,", ",", "9,,"} {
		for _, n := range []int{31, 62, 63, 64} {
			f.Add([]byte(strings.Repeat(row, n) + "7]"))
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		text = append(text[:len(text):len(text)], make([]byte, 300)...) // as vector code needs room
		var got, want [pixels.Size]pixels.Color
		n, err := scanRow(text, &got)
		if m, slowErr := scanRowPortable(text, &want); n != m || fmt.Sprint(err) != fmt.Sprint(slowErr) || err == nil && got != want {
			t.Errorf("got %d %v %v, want %d %v %v", n, err, got, m, slowErr, want)
		}
	})
}

func FuzzSameStartEqualsPortable(f *testing.F) {
	for _, n := range []uint8{0, 31, 32, 63, 64, 65, 128, 200} {
		f.Add(n, []byte("ab"), []byte("ac"), n)
	}
	f.Fuzz(func(t *testing.T, before uint8, a, b []byte, after uint8) {
		pad := func(text []byte) []byte { return append(append(make([]byte, before), text...), make([]byte, after)...) }
		if got, want := sameStart(pad(a), pad(b)), sameStartPortable(pad(a), pad(b)); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	})
}
