#include "go_asm.h"
#include "textflag.h"

// FILL puts the low half of AX in each lane of a register, and FILL_FLOAT puts a whole number there as a float.
#define FILL(to) MOVL AX, to; PSHUFD $0, to, to
#define FILL_FLOAT(number, to) MOVQ $(number), AX; CVTSQ2SS AX, to; SHUFPS $0, to, to

// SLOTS loads the slots of the four tracks from index CX of SI.
#define SLOTS \
	MOVL (track_slot+0*track__size)(SI)(CX*8), R8;  \
	MOVL (track_slot+1*track__size)(SI)(CX*8), R9;  \
	MOVL (track_slot+2*track__size)(SI)(CX*8), R10; \
	MOVL (track_slot+3*track__size)(SI)(CX*8), R11

// SPLIT takes four pairs in two registers, and leaves the pairs' first halves in low, and their second halves in seconds.
#define SPLIT(low, high, seconds) \
	MOVAPS low, seconds;     \
	SHUFPS $0x88, high, low; \
	SHUFPS $0xdd, high, seconds

// COLLECT moves a mask up, and adds a bit for each lane of a register.
#define COLLECT(lanes, mask) \
	MOVMSKPS lanes, AX; \
	SHLQ     $4, mask;  \
	ORQ      AX, mask

// func findNewsByFours(tracks []track, news []entityNews, lastSend uint32) (changed, eventful uint64, done int)
TEXT ·findNewsByFours(SB), NOSPLIT, $0-80
	MOVQ tracks_base+0(FP), SI
	MOVQ tracks_len+8(FP), CX
	MOVQ news_base+24(FP), DI
	ANDQ $-4, CX
	MOVQ CX, done+72(FP)
	XORL BX, BX
	XORL DX, DX

	// SSE2 compares with a sign, so each time has its top bit flipped by X7. X6 is the last send, and X5 is free.
	MOVL    $0x80000000, AX
	FILL(X7)
	MOVL    lastSend+48(FP), AX
	FILL(X6)
	PXOR    X7, X6
	PCMPEQL X5, X5
	JMP     next

four:
	SLOTS
	MOVQ    (DI)(R8*8), X0
	MOVHPS  (DI)(R9*8), X0
	MOVQ    (DI)(R10*8), X1
	MOVHPS  (DI)(R11*8), X1
	SPLIT(X0, X1, X2)              // X0 is changed, and X2 is lastEvent
	MOVUPS  (SI)(CX*8), X3
	MOVUPS  16(SI)(CX*8), X4
	SHUFPS  $0xdd, X4, X3          // X3 is sent
	MOVAPS  X3, X4
	PCMPEQL X5, X4
	PXOR    X7, X0
	PXOR    X7, X2
	PXOR    X7, X3
	PCMPGTL X3, X0
	PCMPGTL X6, X2
	PANDN   X2, X4
	COLLECT(X0, BX)
	COLLECT(X4, DX)

next:
	SUBQ $4, CX
	JCC  four
	MOVQ BX, changed+56(FP)
	MOVQ DX, eventful+64(FP)
	RET

// laneBits has the bit of each lane.
DATA  laneBits<>+0(SB)/8, $0x0000000200000001
DATA  laneBits<>+8(SB)/8, $0x0000000800000004
GLOBL laneBits<>(SB), RODATA|NOPTR, $16

// func raiseByFours(priorities []uint32, tracks []track, headers []entityHeader, self *entityHeader, waiting uint64) (near uint64, done int)
TEXT ·raiseByFours(SB), NOSPLIT, $0-104
	MOVQ priorities_base+0(FP), R12
	MOVQ tracks_base+24(FP), SI
	MOVQ tracks_len+32(FP), CX
	MOVQ headers_base+48(FP), DI
	MOVQ self+72(FP), AX
	MOVQ waiting+80(FP), DX
	ANDQ $-4, CX
	MOVQ CX, done+96(FP)
	XORL BX, BX

	// X14 is the viewer's x and z, twice.
	MOVQ       entityHeader_x(AX), X14
	PUNPCKLQDQ X14, X14
	FILL_FLOAT(const_halfWeight2, X13)
	FILL_FLOAT(const_fullWeight*const_halfWeight2, X12)
	FILL_FLOAT(const_leastWeight, X11)
	FILL_FLOAT(const_nearby2, X10)
	MOVL       $const_topPriority, AX
	FILL(X9)
	MOVUPS     laneBits<>(SB), X8
	JMP        next

four:
	SLOTS
	ADDQ     R8, R8                        // a header is two words
	ADDQ     R9, R9
	ADDQ     R10, R10
	ADDQ     R11, R11
	MOVQ     entityHeader_x(DI)(R8*8), X0
	MOVHPS   entityHeader_x(DI)(R9*8), X0
	MOVQ     entityHeader_x(DI)(R10*8), X1
	MOVHPS   entityHeader_x(DI)(R11*8), X1
	PSUBL    X14, X0
	PSUBL    X14, X1
	CVTPL2PS X0, X0
	CVTPL2PS X1, X1
	MULPS    X0, X0
	MULPS    X1, X1
	SPLIT(X0, X1, X2)
	ADDPS    X2, X0                        // X0 is the squared distance
	MOVAPS   X0, X1
	CMPPS    X10, X1, $2
	COLLECT(X1, BX)

	ADDPS     X13, X0
	MOVAPS    X12, X1
	DIVPS     X0, X1
	MAXPS     X11, X1
	CVTTPS2PL X1, X1 // X1 is the weight

	MOVQ    DX, AX
	SHRQ    CX, AX
	FILL(X2)
	PAND    X8, X2
	PCMPEQL X8, X2          // X2 is whether it waits
	MOVUPS  (R12)(CX*4), X0
	MOVAPS  X9, X3
	PCMPGTL X0, X3          // X3 is whether it is below the top
	PAND    X2, X1
	PAND    X3, X1
	PADDL   X1, X0
	MOVUPS  X0, (R12)(CX*4)

next:
	SUBQ $4, CX
	JCC  four
	MOVQ BX, near+88(FP)
	RET
