package replicate

import (
	"math/bits"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// encoding is what viewers read of an entity: the bytes of each field, and when it last changed.
type encoding struct {
	ages ages
	// lastEvent is the entity's newest event in the event ring.
	lastEvent  uint64
	lastChange uint32
	// Field n is bytes()[starts[n]:starts[n+1]]. Those that were never set have no bytes, and no bit in present.
	present uint16
	starts  [wire.FieldCount + 1]uint16
	short   [102]byte
	// introduced is when this encoding was made. An entity that leaves its slot and comes back to it gets a new one.
	introduced uint32
	// long takes the place of short for the few entities that don't fit there.
	long *[]byte
}

const (
	// hotEncoding reaches the bytes of the fields that change most.
	hotEncoding = 128
	_           = -(unsafe.Sizeof(encoding{}) % 64) // each must start a cache line

	allFields = 1<<wire.FieldCount - 1
)

func (c *encoding) bytes() []byte {
	if int(c.starts[wire.FieldCount]) > len(c.short) {
		return *c.long
	}
	return c.short[:]
}

// encode writes the changed fields afresh.
func (c *encoding) encode(from *wire.Entity, changed wire.Mask, now uint32) {
	c.ages.advance(now-c.lastChange, changed)
	c.lastChange, c.present = now, c.present|uint16(changed)
	var room [256]byte
	for rest := uint32(changed); rest != 0; rest &= rest - 1 {
		field := bits.TrailingZeros32(rest)
		c.replace(field, from.AppendField(room[:0], 1<<field))
	}
}

// replace sets a field's bytes, and moves the later fields along if it must.
func (c *encoding) replace(field int, with []byte) {
	start, end, size := int(c.starts[field]), int(c.starts[field+1]), int(c.starts[wire.FieldCount])
	if growth := len(with) - (end - start); growth != 0 {
		was := c.bytes()[:size]
		for i := field + 1; i < len(c.starts); i++ {
			c.starts[i] += uint16(growth)
		}
		if size+growth > len(c.short) {
			if c.long == nil {
				c.long = new([]byte)
			}
			*c.long = withLength(*c.long, size+growth)
		}
		if now := c.bytes(); &now[0] != unsafe.SliceData(was) {
			copy(now, was[:start])
		}
		copy(c.bytes()[end+growth:], was[end:])
	}
	copy(c.bytes()[start:], with)
}

// appendRecord adds the fields that changed after sent. For an unsent entity, the record is an enter.
func (c *encoding) appendRecord(b []byte, handle int, sent uint32) []byte {
	mask := wire.Mask(c.present) & c.ages.upTo(c.lastChange-sent-1)
	if mask < wire.Mask(len(fieldRuns)) && int(c.starts[wire.FieldCount]) <= len(c.short) && cap(b)-len(b) >= recordRoom {
		// The usual record has no branch that depends on its fields, as no processor could predict one.
		runs := &fieldRuns[mask]
		first, firstEnd := uint(c.starts[runs[0]%16]), uint(c.starts[runs[1]%16])
		second, secondEnd := uint(c.starts[runs[2]%16]), uint(c.starts[runs[3]%16])
		if max(firstEnd-first, secondEnd-second) <= shortCopy && second <= uint(len(c.short)-shortCopy) && runs[1] != 0 {
			to := (*[recordRoom]byte)(b[len(b) : len(b)+recordRoom])
			n := wire.PutRecord((*[4]byte)(to[:]), handle, mask) % 8
			copyShort(to[n:], c.short[first%64:])
			n = (n + firstEnd - first) % 32
			copyShort(to[n:], c.short[second:])
			return b[:uint(len(b))+n+secondEnd-second]
		}
	}
	return c.appendAnyRecord(b, handle, mask, sent)
}

func (c *encoding) appendAnyRecord(b []byte, handle int, mask wire.Mask, sent uint32) []byte {
	bytes := c.bytes()
	switch {
	case sent == unsent:
		return append(wire.AppendRecord(b, handle, mask), bytes[:c.starts[wire.FieldCount]]...)
	case mask&wire.FieldIdentity != 0:
		return c.appendRefresh(b, handle)
	}
	b = wire.AppendRecord(b, handle, mask)
	for rest := uint32(mask); rest != 0; {
		var first, end int
		first, end, rest = firstRun(rest)
		b = appendShort(b, bytes[c.starts[first]:c.starts[end]])
	}
	return b
}

// recordRoom is what the copies of the usual record may overwrite.
const recordRoom = 64

// fieldRuns has, for each mask of the fields that change often, the first field and the end of each of two runs of fields.
// A mask of one run has an empty second. A mask of more has zeros.
var fieldRuns = func() (table [wire.FieldRank][4]uint8) {
	for mask := 1; mask < len(table); mask++ {
		first, firstEnd, rest := firstRun(uint32(mask))
		second, secondEnd := first, first
		if rest != 0 {
			second, secondEnd, rest = firstRun(rest)
		}
		if rest == 0 {
			table[mask] = [4]uint8{uint8(first), uint8(firstEnd), uint8(second), uint8(secondEnd)}
		}
	}
	return table
}()

// firstRun takes the lowest run of set bits from a mask.
func firstRun(mask uint32) (first, end int, rest uint32) {
	carried := mask + mask&-mask
	return bits.TrailingZeros32(mask), bits.TrailingZeros32(carried), mask & carried
}

// appendRefresh adds every field that can change, for a client that last got the entity from another node, or from an earlier encoding.
func (c *encoding) appendRefresh(b []byte, handle int) []byte {
	const changeable = allFields &^ wire.FieldIdentity
	b = wire.AppendRecord(b, handle, changeable)
	for i := range wire.FieldCount {
		switch field := wire.Mask(1) << i; {
		case changeable&field == 0:
		case wire.Mask(c.present)&field != 0:
			b = append(b, c.bytes()[c.starts[i]:c.starts[i+1]]...)
		default:
			b = new(wire.Entity).AppendField(b, field)
		}
	}
	return b
}
