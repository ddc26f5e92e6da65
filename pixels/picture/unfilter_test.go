package picture

import (
	"bytes"
	"testing"
)

// FuzzUnfilter holds the eight-at-a-time code against the PNG standard's own words.
func FuzzUnfilter(f *testing.F) {
	for filter := range byte(5) {
		raw := append(bytes.Repeat([]byte{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7}, 5), make([]byte, 30)...)
		f.Add(filter, byte(1), raw, append(bytes.Repeat([]byte{1, 2, 3}, 12), bytes.Repeat([]byte{9}, 30)...))
	}
	f.Fuzz(func(t *testing.T, filter, kind byte, raw, above []byte) {
		filter, step := filter%5, []int{1, 3, 4}[kind%3]
		above = append(make([]byte, step), append(above[:len(above):len(above)], make([]byte, len(raw))...)...)
		got, want := make([]byte, len(raw)), make([]byte, step+len(raw))
		for i, d := range raw {
			left, up, corner := int(want[i]), int(above[i+step]), int(above[i])
			want[i+step] = d + [...]byte{0, byte(left), byte(up), byte((left + up) / 2), paeth(left, up, corner)}[filter]
		}
		if unfilter(filter, raw, got, above[step:], step); !bytes.Equal(got, want[step:]) {
			t.Errorf("got %v, want %v", got, want[step:])
		}
	})
}
