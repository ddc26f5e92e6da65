//go:build !amd64 || purego

package recording

import "arcparse/pixels"

func scanRow(text []byte, row *[pixels.Size]pixels.Color) (int, error) {
	return scanRowPortable(text, row)
}

func sameStart(a, b []byte) int { return sameStartPortable(a, b) }
