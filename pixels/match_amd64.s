//go:build !purego

#include "textflag.h"

// func matchRowsAVX2(dst []uint64, a, b *[64]uint8, stride int)
//
// A row is two vectors of 32 pixels. Comparing gives a byte of ones for each
// equal pixel, and VPMOVMSKB gathers one bit from each byte.
TEXT ·matchRowsAVX2(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ a+24(FP), SI
	MOVQ b+32(FP), DX
	MOVQ stride+40(FP), BX

row:
	VMOVDQU   (SI), Y0
	VMOVDQU   32(SI), Y1
	VPCMPEQB  (DX), Y0, Y0
	VPCMPEQB  32(DX), Y1, Y1
	VPMOVMSKB Y0, AX         // columns 0 to 31
	VPMOVMSKB Y1, R8         // columns 32 to 63
	SHLQ      $32, R8
	ORQ       R8, AX
	MOVQ      AX, (DI)
	ADDQ      $8, DI
	ADDQ      $64, SI
	ADDQ      BX, DX
	DECQ      CX
	JNZ       row
	VZEROUPPER
	RET
