package jsonscan

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcparse/pixels"
)

func FuzzScanRowEqualsPortable(f *testing.F) {
	for _, cell := range []string{"0,", "15, ", "16,", "1, 10,", "01,", "5 ,", "100,", ",", "9,,"} {
		for _, n := range []int{31, 62, 63, 64} {
			f.Add([]byte(strings.Repeat(cell, n) + "7]"))
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		// The vector code is used only where it has room to read ahead.
		text = slices.Concat(text, make([]byte, 300))
		var got, want [pixels.Size]pixels.Color
		gotLength, gotErr := scanRow(text, &got)
		wantLength, wantErr := scanRowPortable(text, &want)
		sameResult := gotLength == wantLength && fmt.Sprint(gotErr) == fmt.Sprint(wantErr)
		sameCells := gotErr != nil || got == want
		if !sameResult || !sameCells {
			t.Errorf("got %d %v %v, want %d %v %v", gotLength, gotErr, got, wantLength, wantErr, want)
		}
	})
}

func FuzzCommonPrefixEqualsPortable(f *testing.F) {
	for _, n := range []uint8{0, 31, 32, 63, 64, 65, 128, 200} {
		f.Add(n, []byte("ab"), []byte("ac"), n)
	}
	f.Fuzz(func(t *testing.T, before uint8, a, b []byte, after uint8) {
		a = slices.Concat(make([]byte, before), a, make([]byte, after))
		b = slices.Concat(make([]byte, before), b, make([]byte, after))
		got := commonPrefix(a, b)
		want := commonPrefixPortable(a, b)
		if got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	})
}
