package plain

import "encoding/binary"

// AppendChanges adds the 8-byte words in which next differs from known, and brings
// known up to date. Both have one length: a multiple of 8, under 2 KiB.
func AppendChanges(b, known, next []byte) (_ []byte, changed bool) {
	start := len(b)
	b = append(b, 0)
	for i := 0; i+8 <= len(next); i += 8 {
		if word := binary.LittleEndian.Uint64(next[i:]); word != binary.LittleEndian.Uint64(known[i:]) {
			binary.LittleEndian.PutUint64(known[i:], word)
			b = binary.LittleEndian.AppendUint64(append(b, byte(i/8)), word)
			b[start]++
		}
	}
	return b, b[start] > 0
}

// Changes applies what AppendChanges wrote to known.
func (r *Reader) Changes(known []byte) {
	for words := r.take(9 * int(r.Byte())); len(words) > 0; words = words[9:] {
		at := 8 * int(words[0])
		if r.failed = at >= len(known); r.failed {
			return
		}
		copy(known[at:], words[1:9])
	}
}

// AppendBytes adds a length and some bytes to b.
func AppendBytes(b, data []byte) []byte {
	return append(binary.AppendUvarint(b, uint64(len(data))), data...)
}

// Bytes reads what AppendBytes wrote, without copying it.
func (r *Reader) Bytes() []byte { return r.take(r.count(1)) }

// Byte reads one byte.
func (r *Reader) Byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

// More reports whether anything is left to read.
func (r *Reader) More() bool { return !r.failed && len(r.data) > 0 }

// Memory is the bytes that v occupies, padding included. T must hold no pointers.
func Memory[T any](v *T) []byte { return memory(v) }

// Rest takes all that is left, without copying it.
func (r *Reader) Rest() []byte { return r.take(len(r.data)) }

// Fail ends the reading, for a caller that has found a value to be wrong.
func (r *Reader) Fail() { r.failed = true }
