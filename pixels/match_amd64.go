//go:build !purego

package pixels

import "golang.org/x/sys/cpu"

// matchRows is [matchRowsPortable], in assembly where the processor allows.
func matchRows(dst []uint64, a, b *[Size]Color, stride int) {
	if cpu.X86.HasAVX2 {
		matchRowsAVX2(dst, a, b, stride)
	} else {
		matchRowsPortable(dst, a, b, stride)
	}
}

// matchRowsAVX2 needs at least one row.
//
//go:noescape
func matchRowsAVX2(dst []uint64, a, b *[Size]Color, stride int)
