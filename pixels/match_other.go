//go:build !amd64 || purego

package pixels

// matchRows is [matchRowsPortable], as this build has no assembly.
func matchRows(dst []uint64, a, b *[Size]Color, stride int) {
	matchRowsPortable(dst, a, b, stride)
}
