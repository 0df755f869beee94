#include "go_asm.h"
#include "textflag.h"

// PREFETCH_LINES takes every 64th byte from AX up to BX. Their number depends only on the size, and not on the alignment,
// so that the loop's end can be predicted.
#define PREFETCH_LINES \
line:                  \
	PREFETCHT0 (AX)    \
	ADDQ       $64, AX \
	CMPQ       AX, BX  \
	JCS        line

// func prefetch(start unsafe.Pointer, size uintptr)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ       start+0(FP), AX
	MOVQ       size+8(FP), BX
	ADDQ       AX, BX
	PREFETCH_LINES
	PREFETCHT0 -1(BX)
	RET

// func prefetchEach(table unsafe.Pointer, stride, size uintptr, indexes []int32)
TEXT ·prefetchEach(SB), NOSPLIT, $0-48
	MOVQ table+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ size+16(FP), R9
	MOVQ indexes_base+24(FP), SI
	MOVQ indexes_len+32(FP), CX
	JMP  next

element:
	MOVL  (SI), AX
	ADDQ  $4, SI
	IMULQ R8, AX
	ADDQ  DI, AX
	LEAQ  (AX)(R9*1), BX
	PREFETCH_LINES

next:
	SUBQ $1, CX
	JCC  element
	RET

// func prefetchRow(holder unsafe.Pointer, row uintptr, columns []Column)
TEXT ·prefetchRow(SB), NOSPLIT, $0-40
	MOVQ holder+0(FP), DI
	MOVQ row+8(FP), R8
	MOVQ columns_base+16(FP), SI
	MOVQ columns_len+24(FP), CX
	JMP  next

column:
	MOVQ  Column_Table(SI), DX
	MOVQ  Column_RowSize(SI), AX
	MOVQ  Column_Bytes(SI), BX
	ADDQ  $Column__size, SI
	IMULQ R8, AX
	ADDQ  (DI)(DX*1), AX
	ADDQ  AX, BX
	PREFETCH_LINES
	PREFETCHT0 -1(BX)

next:
	SUBQ $1, CX
	JCC  column
	RET
