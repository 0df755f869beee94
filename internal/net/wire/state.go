package wire

import (
	"encoding/binary"
	"math/bits"
)

// maxCustom is the largest svar. Custom fields are clamped to it, because a game may set any int64, and a value that
// clients can't decode would disconnect every viewer.
const maxCustom = MaxNumber / 2

// BeginState starts a State message. Append records, then call End with the mark.
func BeginState(b []byte, tick int64) (_ []byte, mark int) {
	b, mark = Begin(b, uint8(TypeState))
	return uvar(b, tick), mark
}

// AppendRecord starts a record, which the mask's fields must follow. An empty mask is a leave.
func AppendRecord(b []byte, handle int, mask Mask) []byte { return uvar(uvar(b, handle), mask) }

// PutRecord is [AppendRecord] with no branch, for a handle and a mask below 16,384. It returns how many bytes count.
func PutRecord(b *[4]byte, handle int, mask Mask) uint {
	first, n := shortUvar(uint32(handle))
	second, m := shortUvar(uint32(mask))
	binary.LittleEndian.PutUint32(b[:], first|second<<(8*n%32))
	return uint(n + m)
}

func shortUvar(v uint32) (encoded, length uint32) {
	long := (0x7f - v) >> 31
	return v + v&^0x7f + long<<7, 1 + long
}

// AppendField adds a single field of e.
func (e *Entity) AppendField(b []byte, field Mask) []byte {
	switch field {
	case FieldMotion:
		return e.Motion.append(b)
	case FieldFacing:
		return angle(b, e.Facing)
	case FieldPose:
		return append(b, uint8(e.Pose))
	case FieldHealth:
		return uvar(b, e.Health)
	case FieldMana:
		return uvar(b, e.Mana)
	case FieldTarget:
		return uvar(b, e.Target)
	case FieldCasting:
		if c := &e.Casting; c.Skill != 0 {
			return angle(vec(uvar(uvar(uvar(b, c.Skill), c.Start), c.Duration), c.Point), c.Facing)
		}
		return append(b, 0)
	case FieldSpeed:
		return uvar(b, e.Speed)
	case FieldBuffs:
		return appendTimers(b, e.Buffs)
	case FieldRank:
		return uvar(uvar(uvar(b, e.Level), e.MaxHealth), e.MaxMana)
	case FieldIdentity:
		b = append(uvar(append(uvar(b, e.ID), uint8(e.Kind)), e.Type), e.Role, e.Race, e.Gender)
		return str(uvar(uvar(uvar(b, e.Faction), e.Radius), e.Owner), e.Name)
	case FieldCustom:
		b = uvar(b, len(e.Custom))
		for _, f := range e.Custom {
			b = svar(uvar(b, f.Key), min(max(f.Value, -maxCustom), maxCustom))
		}
	case FieldStatus:
		return e.Status.append(b)
	case FieldGuild:
		return str(b, e.Guild)
	case FieldWorn:
		b = append(b, 0)
		mark := len(b)
		for _, item := range e.Worn {
			b = uvar(b, item)
		}
		return End(b, mark)
	}
	return b
}

func (m *Motion) append(b []byte) []byte {
	b = vec(append(b, uint8(m.Tick), flag(m.Moving(), 1)|flag(m.Airborne, 2)|m.Teleports<<2), m.Pos)
	if m.Moving() {
		b = svar(svar(b, m.VelX), m.VelZ)
	}
	return b
}

// StateReader walks a State's records: call Next, then Fields, while More.
type StateReader struct {
	Tick int64
	r    reader
}

// ReadState opens the body of a State.
func ReadState(body []byte) StateReader {
	s := StateReader{r: reader{data: body, whole: true}}
	s.Tick = s.r.big()
	return s
}

// More reports whether a record is left.
func (s *StateReader) More() bool { return len(s.r.data) > 0 }

// Err is the first fault in the message.
func (s *StateReader) Err() error { return s.r.err }

// Next reads the head of a record.
func (s *StateReader) Next() (handle int, mask Mask) {
	return int(s.r.small()), Mask(s.r.uvar(MaxNumber))
}

// Fields decodes the rest of a record into e, reusing e's slices.
func (s *StateReader) Fields(mask Mask, e *Entity) {
	for ; mask != 0; mask &= mask - 1 {
		s.field(1<<bits.TrailingZeros64(uint64(mask)), e)
	}
}

func (s *StateReader) field(field Mask, e *Entity) {
	switch r := &s.r; field {
	case FieldMotion:
		age, flags := uint8(s.Tick)-r.u8(), r.u8()
		e.Motion = Motion{Tick: s.Tick - int64(age), Pos: r.vec(), Teleports: flags >> 2, Airborne: flags&2 != 0}
		if flags&1 != 0 {
			e.Motion.VelX, e.Motion.VelZ = r.signed(), r.signed()
		}
	case FieldFacing:
		e.Facing = r.angle()
	case FieldPose:
		e.Pose = Pose(r.u8())
	case FieldHealth:
		e.Health = r.small()
	case FieldMana:
		e.Mana = r.small()
	case FieldTarget:
		e.Target = r.id()
	case FieldCasting:
		e.Casting = Casting{Skill: r.small()}
		if c := &e.Casting; c.Skill != 0 {
			c.Start, c.Duration, c.Point, c.Facing = r.big(), r.small(), r.vec(), r.angle()
		}
	case FieldSpeed:
		e.Speed = r.small()
	case FieldBuffs:
		e.Buffs = r.timers(e.Buffs[:0])
	case FieldRank:
		e.Rank = Rank{r.small(), r.small(), r.small()}
	case FieldIdentity:
		e.ID, e.Kind, e.Type, e.Role, e.Race, e.Gender = r.id(), Kind(r.u8()), r.small(), r.u8(), r.u8(), r.u8()
		e.Faction, e.Radius, e.Owner, e.Name = r.small(), r.small(), r.id(), r.str()
	case FieldCustom:
		e.Custom = e.Custom[:0]
		for range r.count() {
			e.Custom = append(e.Custom, CustomField{r.small(), r.svar(maxCustom)})
		}
	case FieldStatus:
		if err := e.Status.decode(r.bytes()); err != nil {
			r.fail(err)
		}
	case FieldGuild:
		e.Guild = r.str()
	case FieldWorn:
		e.Worn = e.Worn[:0]
		for items := (reader{data: r.bytes()}); len(items.data) > 0; {
			if e.Worn = append(e.Worn, items.small()); items.err != nil {
				r.fail(items.err)
			}
		}
	default:
		r.bytes()
	}
}
