//go:build !purego

package pixels

// matchRows is matchRowsPortable in SSE2, which every amd64 processor has.
//
//go:noescape
func matchRows(dst []uint64, a, b *[Size]Color, stride int)
