//go:build !purego

#include "textflag.h"

// QUARTER compares sixteen pixels and leaves a bit for each in out.
#define QUARTER(at, out) \
	MOVOU    at(SI), X0; \
	MOVOU    at(DX), X1; \
	PCMPEQB  X1, X0;     \
	PMOVMSKB X0, out

// func matchRows(dst []uint64, a, b *[64]uint8, stride int)
TEXT ·matchRows(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ a+24(FP), SI
	MOVQ b+32(FP), DX
	MOVQ stride+40(FP), BX

row:
	QUARTER(0, AX)
	QUARTER(16, R8)
	QUARTER(32, R9)
	QUARTER(48, R10)
	SHLQ $16, R8
	SHLQ $32, R9
	SHLQ $48, R10
	ORQ  R8, AX
	ORQ  R10, R9
	ORQ  R9, AX
	MOVQ AX, (DI)
	ADDQ $8, DI
	ADDQ $64, SI
	ADDQ BX, DX
	DECQ CX
	JNZ  row
	RET
