//go:build !purego

#include "textflag.h"

// SPLAT fills each byte of reg with value.
#define SPLAT(value, reg) \
	MOVL         $value, AX; \
	VMOVD        AX, X0;     \
	VPBROADCASTB X0, reg

// PACK stores those of the low eight bytes of x that the low byte of R8 selects.
// It moves DI past them, and R8 on to its next byte.
#define PACK(x) \
	MOVBLZX R8, AX;         \
	VMOVQ   (BX)(AX*8), X1; \
	VPSHUFB X1, x, X1;      \
	VMOVQ   X1, (DI);       \
	POPCNTL AX, AX;         \
	ADDQ    AX, DI;         \
	SHRL    $8, R8

// func scanRowAVX2(text *byte, cells *paddedRow, shuffles *[256]uint64) int
//
// Each byte is judged together with the one after it, 32 at a time. A number's
// value is worked out at its first digit, and those bytes are packed together.
// A mask in a general register has a bit for each of the 32 bytes. The plain form
// is scanRowPortable.
TEXT ·scanRowAVX2(SB), NOSPLIT, $0-32
	MOVQ text+0(FP), SI
	MOVQ cells+8(FP), DI
	MOVQ shuffles+16(FP), BX
	LEAQ 64(DI), R13           // where the cells must end
	XORL CX, CX                // offset in text
	XORL R12, R12              // 1 if the byte before this vector is a digit

	// No byte before it vouches for the first, which must be a digit.
	MOVBLZX (SI), AX
	SUBL $'0', AX
	CMPL AX, $9
	JA   fail

	SPLAT('0', Y15)
	SPLAT(9, Y14)
	SPLAT(',', Y13)
	SPLAT(' ', Y12)
	SPLAT(']', Y11)
	SPLAT('1', Y10)
	SPLAT(5, Y9)
	SPLAT(10, Y8)

vector:
	VMOVDQU  (SI)(CX*1), Y0    // this byte
	VMOVDQU  1(SI)(CX*1), Y1   // the next
	VPSUBB   Y15, Y0, Y2
	VPSUBB   Y15, Y1, Y3
	VPMINUB  Y14, Y2, Y4
	VPCMPEQB Y2, Y4, Y4        // this is a digit
	VPMINUB  Y14, Y3, Y5
	VPCMPEQB Y3, Y5, Y5        // the next is a digit
	VPMOVMSKB Y4, R8
	VPMOVMSKB Y5, R9

	// A digit may be followed by ',' or ']'.
	VPCMPEQB Y13, Y1, Y6
	VPCMPEQB Y11, Y1, Y7
	VPOR     Y7, Y6, Y6
	VPAND    Y4, Y6, Y6
	VPMOVMSKB Y7, R10          // the next is ']'

	// A '1' may be followed by '0' to '5'.
	VPMINUB  Y9, Y3, Y7
	VPCMPEQB Y3, Y7, Y7
	VPCMPEQB Y10, Y0, Y4
	VPAND    Y4, Y7, Y7
	VPOR     Y7, Y6, Y6

	// A ',' may be followed by ' ', and either by a digit.
	VPCMPEQB Y12, Y1, Y1
	VPCMPEQB Y13, Y0, Y4
	VPAND    Y4, Y1, Y1
	VPOR     Y1, Y6, Y6
	VPCMPEQB Y12, Y0, Y0
	VPOR     Y4, Y0, Y0
	VPAND    Y5, Y0, Y0
	VPOR     Y0, Y6, Y6
	VPMOVMSKB Y6, R11
	NOTL     R11               // the faults

	// A digit is worth itself or, with another after it, ten more than that one.
	VPADDB    Y8, Y3, Y3
	VPBLENDVB Y5, Y3, Y2, Y2   // the values

	LEAL (R12)(R8*2), AX       // the byte before is a digit
	MOVL R8, R12
	SHRL $31, R12
	ANDL R8, AX                // second digits
	XORL AX, R8                // first digits
	ANDL R9, AX
	ORL  AX, R11               // a third digit is a fault

	// What follows the row does not count. x^(x-1) has the bits up to x's lowest.
	LEAL -1(R10), AX
	XORL R10, AX               // the bytes up to the ']', or all
	TESTL AX, R11
	JNZ  fail
	ANDL AX, R8

	PACK(X2)
	VPSRLDQ $8, X2, X3
	PACK(X3)
	VEXTRACTI128 $1, Y2, X2
	PACK(X2)
	VPSRLDQ $8, X2, X3
	PACK(X3)

	TESTL R10, R10
	JNZ   closed
	ADDQ  $32, CX
	CMPQ  DI, R13
	JA    fail                 // too many cells
	CMPQ  CX, $256             // vectorReach, without the look-ahead
	JB    vector

fail:
	VZEROUPPER
	MOVQ $0, ret+24(FP)
	RET

closed:
	CMPQ DI, R13
	JNE  fail
	BSFL R10, R10
	LEAQ 2(CX)(R10*1), CX      // past the last digit and the ']'
	VZEROUPPER
	MOVQ CX, ret+24(FP)
	RET

// func commonBlocksAVX2(a, b *byte, n int) int
//
// The plain form is commonPrefixPortable.
TEXT ·commonBlocksAVX2(SB), NOSPLIT, $0-32
	MOVQ a+0(FP), SI
	MOVQ b+8(FP), DI
	MOVQ n+16(FP), DX
	XORL CX, CX
	SUBQ $64, DX               // the last offset at which a block fits

block:
	CMPQ      CX, DX
	JGT       done
	VMOVDQU   (SI)(CX*1), Y0
	VMOVDQU   32(SI)(CX*1), Y1
	VPCMPEQB  (DI)(CX*1), Y0, Y0
	VPCMPEQB  32(DI)(CX*1), Y1, Y1
	VPAND     Y0, Y1, Y2
	VPMOVMSKB Y2, AX
	ADDQ      $64, CX
	INCL      AX               // all ones, for equal blocks, wrap round to 0
	JZ        block

	// The first difference is the lowest 0 in the two masks, put end to end.
	VPMOVMSKB Y0, AX
	VPMOVMSKB Y1, BX
	SHLQ      $32, BX
	ORQ       BX, AX
	NOTQ      AX
	BSFQ      AX, AX
	LEAQ      -64(CX)(AX*1), CX

done:
	VZEROUPPER
	MOVQ CX, ret+24(FP)
	RET
