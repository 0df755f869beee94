package replicate

import (
	"math/bits"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// entityState is an entity's replication state: the value of each field, its bytes, and when it last changed.
// Its size is a multiple of 64, so that each part takes as few cache lines as it can.
type entityState struct {
	encoding
	movement
	view sim.View
	// long takes the place of short for the few entities that don't fit there.
	long []byte
	_    [statePadding]byte
}

const (
	statePadding = 64 - (unsafe.Sizeof(encoding{})+unsafe.Sizeof(movement{})+unsafe.Sizeof(sim.View{})+unsafe.Sizeof([]byte{}))%64
	// hotEncoding reaches the bytes of the fields that change most.
	hotEncoding = 128
	// hotView leaves out the view's custom fields, which most worlds don't use.
	hotView = unsafe.Offsetof(sim.View{}.Custom)
)

// encoding is the part of an entityState that viewers read.
type encoding struct {
	ages ages
	// lastEvent is the entity's newest event in the event ring.
	lastEvent uint64
	// introduced is when this state was made. An entity that leaves its slot and comes back to it gets a new state.
	introduced, lastChange uint32
	// Field n is bytes()[starts[n]:starts[n+1]]. Those that were never set have no bytes, and no bit in present.
	present uint16
	starts  [wire.FieldCount + 1]uint16
	short   [110]byte
}

// movement is the part of an entityState that every tick compares.
type movement struct {
	motion       wire.Motion
	facing       uint16
	speedChanged uint16
	speed        int32
	// pose is viewPose, which is the view's, with the flags that come from movement.
	pose, viewPose wire.Pose
}

func (s *entityState) bytes() []byte {
	if int(s.starts[wire.FieldCount]) > len(s.short) {
		return s.long
	}
	return s.short[:]
}

func (s *entityState) introduce(w *sim.World, e *sim.Entity, tick int64, now uint32) wire.Mask {
	s.motion, s.introduced = anchor(e, tick), now
	return wire.FieldIdentity | wire.FieldMotion | s.updateView(w, e)
}

func (s *entityState) updateView(w *sim.World, e *sim.Entity) wire.Mask {
	changed := w.UpdateView(e, &s.view)
	s.viewPose = s.view.Pose
	return changed
}

// update copies what has changed in e, and returns those fields.
func (s *entityState) update(w *sim.World, e *sim.Entity, tick int64) (changed wire.Mask) {
	if !e.WasQuiet() {
		changed = s.updateView(w, e)
	}
	// An anchor older than the speed would look too fast to a viewer that enters now.
	if outdated(&s.motion, e, tick) || s.speed != e.TopSpeed() && e.Moved() {
		s.motion, changed = anchor(e, tick), changed|wire.FieldMotion
	}
	return changed | sim.Update(&s.facing, uint16(e.Facing), wire.FieldFacing) |
		sim.Update(&s.pose, s.viewPose|movementPose(e), wire.FieldPose) |
		sim.Update(&s.speed, e.TopSpeed(), wire.FieldSpeed) |
		sim.Update(&s.speedChanged, uint16(e.SpeedChanged), wire.FieldSpeed)
}

func movementPose(e *sim.Entity) (p wire.Pose) {
	if e.Safe {
		p |= wire.PoseSafe
	}
	if e.Forced.Flying && e.Kind.Character() {
		p |= wire.PoseOnLink
	}
	return p
}

// encode writes the changed fields afresh.
func (s *entityState) encode(e *sim.Entity, changed wire.Mask, now uint32) {
	var custom [sim.CustomFields]wire.CustomField
	view := wire.Entity{
		Motion: s.motion, Facing: e.Facing, Pose: s.pose, Health: s.view.Health, Mana: s.view.Mana, Speed: s.speed, Target: s.view.Target,
		Casting: s.view.Casting, Buffs: s.view.Buffs, Rank: s.view.Rank,
	}
	if changed&wire.FieldIdentity != 0 {
		view.Identity, view.Name = e.Identity, e.Name
	}
	if changed&wire.FieldCustom != 0 {
		view.Custom = s.custom(&custom)
	}
	if s.view.Status != nil {
		view.Status = *s.view.Status
	}
	if s.view.Worn != nil {
		view.Worn = *s.view.Worn
	}
	if s.view.Guild != nil {
		view.Guild = *s.view.Guild
	}
	s.ages.advance(now-s.lastChange, changed)
	s.lastChange, s.present = now, s.present|uint16(changed)
	var room [256]byte
	for rest := uint32(changed); rest != 0; rest &= rest - 1 {
		field := bits.TrailingZeros32(rest)
		s.replace(field, view.AppendField(room[:0], 1<<field))
	}
}

// replace sets a field's bytes, and moves the later fields along if it must.
func (s *entityState) replace(field int, with []byte) {
	start, end, size := int(s.starts[field]), int(s.starts[field+1]), int(s.starts[wire.FieldCount])
	if growth := len(with) - (end - start); growth != 0 {
		was := s.bytes()[:size]
		for i := field + 1; i < len(s.starts); i++ {
			s.starts[i] += uint16(growth)
		}
		if size+growth > len(s.short) {
			s.long = withLength(s.long, size+growth)
		}
		copy(s.bytes(), was[:start])
		copy(s.bytes()[end+growth:], was[end:])
	}
	copy(s.bytes()[start:], with)
}

func (s *entityState) custom(room *[sim.CustomFields]wire.CustomField) []wire.CustomField {
	count := 0
	for key, value := range s.view.Custom {
		if value != 0 {
			room[count] = wire.CustomField{Key: int32(key), Value: value}
			count++
		}
	}
	return room[:count]
}

// appendRecord adds the fields that changed after sent. For an unsent entity, the record is an enter.
func (s *entityState) appendRecord(b []byte, handle int, sent uint32) []byte {
	mask := wire.Mask(s.present)
	if sent != unsent {
		mask &= s.ages.upTo(s.lastChange-sent-1) &^ wire.FieldIdentity
	}
	b = wire.AppendRecord(b, handle, mask)
	bytes := s.bytes()
	// A field with no bytes doesn't break a run.
	for rest := uint32(mask); rest != 0; {
		first := bits.TrailingZeros32(rest)
		end := first + bits.TrailingZeros32(^((rest | uint32(allFields&^s.present)) >> first))
		b = appendShort(b, bytes[s.starts[first]:s.starts[end]])
		rest &^= 1<<end - 1
	}
	return b
}

const allFields = 1<<wire.FieldCount - 1

// appendShort is append for a few bytes. Where both slices have room to spare, a copy of fixed size saves a call.
func appendShort(b, from []byte) []byte {
	const half = 16
	if len(from) > 2*half || cap(from) < 2*half || cap(b)-len(b) < 2*half {
		return append(b, from...)
	}
	to, source := (*[2 * half]byte)(b[len(b):len(b)+2*half]), (*[2 * half]byte)(from[:2*half])
	*(*[half]byte)(to[:]), *(*[half]byte)(to[half:]) = [half]byte(source[:]), [half]byte(source[half:])
	return b[:len(b)+len(from)]
}
