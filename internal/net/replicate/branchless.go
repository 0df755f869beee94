package replicate

import (
	"math/bits"
	"slices"
)

// The hot loops write every candidate to a scratch list, and advance past it only if it is wanted. That spares branches that nobody can predict.

func withLength[T any](scratch []T, length int) []T { return slices.Grow(scratch[:0], length)[:length] }

func boolToInt(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// appendBits adds the place of each set bit, counted from first. The list must have room.
func appendBits(list []int32, set uint64, first int) []int32 {
	added := list[len(list) : len(list)+bits.OnesCount64(set)]
	for i := range added {
		added[i] = int32(first + bits.TrailingZeros64(set))
		set &= set - 1
	}
	return list[:len(list)+len(added)]
}

// shortCopy is the length of a copy that needs no call and no branch.
const shortCopy = 24

func copyShort(to, from []byte) {
	_, _ = to[shortCopy-1], from[shortCopy-1]
	*(*[16]byte)(to) = [16]byte(from)
	*(*[8]byte)(to[16:]) = [8]byte(from[16:])
}

// appendShort is append for a few bytes. Where both slices have room to spare, a copy of fixed size saves a call.
func appendShort(b, from []byte) []byte {
	if len(from) > shortCopy || cap(from) < shortCopy || cap(b)-len(b) < shortCopy {
		return append(b, from...)
	}
	copyShort(b[len(b):cap(b)], from[:shortCopy])
	return b[:len(b)+len(from)]
}
