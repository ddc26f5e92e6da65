//go:build !amd64 || purego

package jsonscan

import "arcparse/pixels"

func scanRow(text []byte, row *[pixels.Size]pixels.Color) (int, error) {
	return scanRowPortable(text, row)
}

func commonPrefix(a, b []byte) int { return commonPrefixPortable(a, b) }
