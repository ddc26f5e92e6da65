//go:build !amd64 || purego

package pixels

func matchRows(dst []uint64, a, b *[Size]Color, stride int) {
	matchRowsPortable(dst, a, b, stride)
}
