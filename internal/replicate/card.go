package replicate

import (
	"math/bits"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// card is an entity as viewers know it: each field's value, its bytes, and when it last changed.
type card struct {
	motion       wire.Motion
	facing       uint16
	pose         wire.Pose
	buffCount    uint8
	hurried      uint16
	health, mana int32
	speed        int32
	rank         wire.Rank
	target       wire.ID
	casting      wire.Casting

	// present holds the fields that have ever been other than zero: what an enter needs.
	present wire.Mask
	changed [wire.FieldCount]uint32
	// Field n is bytes[starts[n]:starts[n+1]].
	starts [wire.FieldCount + 1]uint16
	bytes  []byte
	// lastNote is its newest event in the replicator's notes.
	lastNote uint64

	buffs  [sim.MaxBuffs]wire.Timer
	fields [sim.FieldCount]int64
}

func (c *card) introduce(e *sim.Entity, tick int64) wire.Mask {
	c.motion = anchor(e, tick)
	return wire.FieldIdentity | wire.FieldMotion
}

// update copies what has changed in e, and returns those fields.
func (c *card) update(e *sim.Entity, tick int64, publicFields uint8) (changed wire.Mask) {
	// An anchor older than the speed would look too fast to a viewer that enters now.
	if outdated(&c.motion, e, tick) || c.speed != e.TopSpeed() && e.Moved() {
		c.motion, changed = anchor(e, tick), wire.FieldMotion
	}
	changed |= set(&c.facing, uint16(e.Facing), wire.FieldFacing) |
		set(&c.pose, pose(e), wire.FieldPose) |
		set(&c.health, max(e.Health, 0), wire.FieldHealth) |
		set(&c.mana, e.Mana, wire.FieldMana) |
		set(&c.target, e.Target, wire.FieldTarget) |
		set(&c.speed, e.TopSpeed(), wire.FieldSpeed) |
		set(&c.rank, wire.Rank{Level: e.Level, MaxHealth: e.Stats[content.MaxHealth], MaxMana: e.Stats[content.MaxMana]}, wire.FieldRank) |
		set(&c.buffCount, uint8(e.BuffCount), wire.FieldBuffs)
	changed |= set(&c.hurried, uint16(e.Hurried), wire.FieldSpeed)
	if e.Casting.Skill != 0 || c.casting.Skill != 0 {
		changed |= set(&c.casting, e.Casting, wire.FieldCasting)
	}
	for i := range e.BuffCount {
		changed |= set(&c.buffs[i], e.Buffs[i].Timer, wire.FieldBuffs)
	}
	for ; publicFields != 0; publicFields &= publicFields - 1 {
		i := bits.TrailingZeros8(publicFields)
		changed |= set(&c.fields[i], e.Fields[i], wire.FieldCustom)
	}
	return changed
}

func set[T comparable](known *T, value T, field wire.Mask) wire.Mask {
	if *known == value {
		return 0
	}
	*known = value
	return field
}

func pose(e *sim.Entity) wire.Pose {
	p := e.Pose
	if e.Safe {
		p |= wire.PoseSafe
	}
	if e.Shove.Flying && e.Kind.Character() {
		p |= wire.PoseOnLink
	}
	return p
}

// cardRoom holds nearly every entity's bytes, so that a card's memory is allocated once.
const cardRoom = 128

func (c *card) encode(e *sim.Entity, changed wire.Mask, now uint32) {
	var custom [sim.FieldCount]wire.CustomField
	view := wire.Entity{
		Motion: c.motion, Facing: e.Facing, Pose: c.pose, Health: c.health, Mana: c.mana, Speed: c.speed, Target: c.target,
		Casting: c.casting, Buffs: c.buffs[:c.buffCount], Rank: c.rank, Identity: e.Identity, Name: e.Name, Custom: custom[:0],
	}
	count := 0
	for key, value := range c.fields {
		if value != 0 {
			custom[count] = wire.CustomField{Key: int32(key), Value: value}
			count++
		}
	}
	view.Custom = custom[:count]
	if c.bytes == nil {
		c.bytes = make([]byte, 0, cardRoom)
	}
	c.present |= changed
	c.bytes = c.bytes[:0]
	for i := range wire.FieldCount {
		if field := wire.Mask(1) << i; c.present&field != 0 {
			c.bytes = view.AppendField(c.bytes, field)
			if changed&field != 0 {
				c.changed[i] = now
			}
		}
		c.starts[i+1] = uint16(len(c.bytes))
	}
}

// appendRecord adds the fields that changed after heard. With heard 0, that is an enter.
func (c *card) appendRecord(b []byte, handle int, heard uint32) []byte {
	var mask wire.Mask
	for i, changed := range c.changed {
		mask |= wire.Mask((int64(heard)-int64(changed))>>63&1) << i
	}
	b = wire.AppendRecord(b, handle, mask)
	for rest := uint32(mask); rest != 0; {
		first := bits.TrailingZeros32(rest)
		end := first + bits.TrailingZeros32(^(rest >> first))
		b = append(b, c.bytes[c.starts[first]:c.starts[end]]...)
		rest &^= 1<<end - 1
	}
	return b
}
