package sim

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
)

// AppendNear appends, in no order, every entity whose body may be within radius of pos.
func (z *Zone) AppendNear(slots []int32, pos geom.Vec, radius int32) []int32 {
	return z.Space.AppendNear(slots, pos, radius+z.maxRadius)
}

// Near lists, in slot order, every entity whose body may be within radius of
// pos, ignoring height. The list is good until the next call.
func (t *TickContext) Near(pos geom.Vec, radius int32) []int32 {
	t.near = t.Zone.AppendNear(t.near[:0], pos, radius)
	slices.Sort(t.near)
	return t.near
}

// NearFaction is [TickContext.Near] for characters, without most of those of other factions.
func (t *TickContext) NearFaction(faction content.FactionID, pos geom.Vec, radius int32) []int32 {
	t.near = t.Zone.Space.AppendNearIn(t.near[:0], pos, radius+t.Zone.maxRadius, 1<<(uint8(faction)%factionGroups))
	slices.Sort(t.near)
	return t.near
}

// NearUnsorted lists the entities whose centres are within radius of pos, until the next call or
// [TickContext.Near]. It is cheaper, but in no fixed order: the caller's result must not depend on that.
func (t *TickContext) NearUnsorted(pos geom.Vec, radius int32) []int32 {
	t.near = t.Zone.Space.AppendNear(t.near[:0], pos, radius)
	return t.near
}

// NearEnemies is [TickContext.NearUnsorted] for characters, without most of those that a faction is not hostile to.
func (t *TickContext) NearEnemies(faction content.FactionID, pos geom.Vec, radius int32) []int32 {
	var groups uint16
	for enemies := t.Content.Factions[faction].Enemies; enemies != 0; enemies >>= factionGroups {
		groups |= uint16(enemies)
	}
	t.near = t.Zone.Space.AppendNearIn(t.near[:0], pos, radius, uint32(groups))
	return t.near
}

// factionGroups is how many of the index's groups the characters share, by faction. All other entities are in the next.
const factionGroups = 16

func (e *Entity) group() uint8 {
	if !e.Kind.Character() {
		return factionGroups
	}
	return uint8(e.Faction) % factionGroups
}

// MaxRadius is at least that of every body in the zone.
func (z *Zone) MaxRadius() int32 { return z.maxRadius }

// MaxDisplacement is the farthest that any character can be from where it stood some ticks ago, up to [MaxRewind].
func (t *TickContext) MaxDisplacement(ticks int64) (distance int32) {
	for back := range ticks {
		distance += *t.Zone.maxSteps.at(t.Tick - back)
	}
	return distance
}

// Candidate is an entity with a number to sort it by.
type Candidate struct {
	Slot int32
	Key  int64
}

// Compare orders candidates by key, then by slot.
func (c Candidate) Compare(o Candidate) int {
	return cmp.Or(cmp.Compare(c.Key, o.Key), cmp.Compare(c.Slot, o.Slot))
}

// PlayerSlots yields the players' slots in order.
func (z *Zone) PlayerSlots(yield func(int32) bool) {
	for i, word := range z.sleep.awake {
		for ; word != 0; word &= word - 1 {
			if slot := int32(i<<6 + bits.TrailingZeros64(word)); z.Entities[slot].Player != nil && !yield(slot) {
				return
			}
		}
	}
}

// floorSlack is how far from a floor a point may be and still land on it.
const floorSlack = 4 * geom.Metre

// OnGround corrects a point's height to that of a floor, and prefers the floor that leads there from another point.
// A top-down client often sends the wrong height.
func (z *Zone) OnGround(from, point geom.Vec) geom.Vec {
	if y, ok := z.Map.Floor(point); ok {
		return geom.Vec{X: point.X, Y: y, Z: point.Z}
	}
	if end, open := z.Map.Ray(from, point, z.Doors); open {
		return end
	}
	if near, ok := z.Map.Nearest(point, floorSlack); ok {
		point.Y = near.Y
	}
	return point
}

// InBand reports whether two points are within a height of each other, or joined by an unbroken slope.
func (z *Zone) InBand(from, to geom.Vec, height int32) bool {
	return max(to.Y-from.Y, from.Y-to.Y) <= height || z.CanWalkStraight(from, to)
}
