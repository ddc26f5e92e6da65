//go:build !purego

package pixels

import "golang.org/x/sys/cpu"

func matchRows(dst []uint64, a, b *[Size]Color, stride int) {
	if cpu.X86.HasAVX2 {
		matchRowsAVX2(dst, a, b, stride)
	} else {
		matchRowsPortable(dst, a, b, stride)
	}
}

//go:noescape
func matchRowsAVX2(dst []uint64, a, b *[Size]Color, stride int)
