package sim

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unsafe"
)

// entityCopy is an entity as it was, which can be encoded later on any goroutine. Copying is several times quicker than encoding.
type entityCopy struct {
	Entity
	components []*componentType
	// stored has a bit for each of components that is in data. The rest are zero.
	stored uint64
	// data has the raw memory of each stored component. The growable components hold pointers
	// to what the next tick may change, so they are encoded at once, each after its length.
	data []byte
}

var zeros [1024]byte

// take copies an entity, and appends its data to b.
func (e *entityCopy) take(b []byte, from *Entity) []byte {
	start := len(b)
	e.Entity, e.components = *from, from.table.components
	if from.Player != nil {
		// The copy shares a player's lists, as saves do: the tick appends to them or replaces them, but changes no element.
		e.Player = new(*from.Player)
	}
	for n, c := range e.components {
		switch raw := from.table.bytes(c, from.row); {
		case len(raw) <= len(zeros) && bytes.Equal(raw, zeros[:len(raw)]), from.omits(c):
			continue
		case c.flags&Growable != 0:
			b = endEncoded(c.appendSection(beginEncoded(b), from.table.value(c, from.row)), len(b))
		default:
			b = append(b, raw...)
		}
		e.stored |= 1 << n
	}
	e.data = b[start:]
	return b
}

const lengthBytes = 4

func beginEncoded(b []byte) []byte { return binary.LittleEndian.AppendUint32(b, 0) }

func endEncoded(b []byte, start int) []byte {
	binary.LittleEndian.PutUint32(b[start:], uint32(len(b)-start-lengthBytes))
	return b
}

// append adds what [Entity.Append] would have, and uses the copy up. Aligned is scratch for a component.
func (e *entityCopy) append(b []byte, aligned *[]uint64) []byte {
	b = entityCodec.AppendSection(b, entityTag, 1, &e.Entity)
	for n, c := range e.components {
		switch {
		case e.stored>>n&1 == 0:
		case c.flags&Growable != 0:
			b = append(b, e.nextEncoded()...)
		default:
			*aligned = slices.Grow(*aligned, int(c.size)/8+1)
			value := unsafe.Pointer(unsafe.SliceData(*aligned))
			copy(unsafe.Slice((*byte)(value), c.size), e.next(int(c.size)))
			b = c.appendSection(b, value)
		}
	}
	return b
}

func (e *entityCopy) nextEncoded() []byte {
	return e.next(int(binary.LittleEndian.Uint32(e.next(lengthBytes))))
}

func (e *entityCopy) next(n int) (taken []byte) {
	taken, e.data = e.data[:n], e.data[n:]
	return taken
}
