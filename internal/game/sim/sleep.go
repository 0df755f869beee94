package sim

import (
	"math/bits"
	"unsafe"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

const (
	// sleepPeriod is the ticks between two checks of which NPCs have a player near.
	sleepPeriod = 8
	// wakeMargin is how far outside a view NPCs are awake: more than a player covers in a sleepPeriod.
	wakeMargin  = 8 * geom.Metre
	minWakeCell = 32 * geom.Metre
	maxWakeSide = 512
)

// sleep keeps NPCs that have no player near out of the tick. The map is cut
// into cells wider than a view, and NPCs wake in the nine around each player.
type sleep struct {
	origin        geom.Vec
	side, columns int32
	watched       []bool  // by cell
	cellOf        []int32 // by slot: a sleeper's cell, or 0
	awake         []uint64
	fellAsleep    []int32
	changed       bool
	// captured has a bit for each sleeper that has not changed since a [Capture] encoded it.
	captured []uint64
}

// idleNPC is an NPC that would sleep if nobody were near its cell.
type idleNPC struct{ slot, cell int32 }

func (s *sleep) init(lo, hi geom.Vec, viewSize int32) {
	extent := max(hi.X-lo.X, hi.Z-lo.Z)
	s.origin = lo
	s.side = max(int32(min(2*int64(viewSize)+wakeMargin, geom.Limit)), minWakeCell, extent/maxWakeSide)
	// A rim of spare cells gives every real one eight neighbours, and leaves cell 0 unused.
	s.columns = extent/s.side + 3
	s.watched = make([]bool, s.columns*s.columns+1)
}

func (s *sleep) cell(pos geom.Vec) int32 {
	index := func(offset int32) int32 { return min(max(offset/s.side, 0), s.columns-3) + 1 }
	return index(pos.Z-s.origin.Z)*s.columns + index(pos.X-s.origin.X) + 1
}

func (s *sleep) add(e *Entity) {
	for int(e.Slot) >= len(s.cellOf) {
		s.cellOf = append(s.cellOf, 0)
	}
	for int(e.Slot>>6) >= len(s.awake) {
		s.awake, s.captured = append(s.awake, 0), append(s.captured, 0)
	}
	s.set(e, e.Asleep)
}

func (s *sleep) remove(slot int32) {
	s.cellOf[slot], s.changed = 0, true
	s.awake[slot>>6] &^= 1 << (slot & 63)
	s.forgetCaptured(slot)
}

func (s *sleep) forgetCaptured(slot int32) { s.captured[slot>>6] &^= 1 << (slot & 63) }

func (s *sleep) set(e *Entity, asleep bool) {
	s.remove(e.Slot)
	if e.Asleep = asleep; asleep {
		s.cellOf[e.Slot] = s.cell(e.Body.Pos)
	} else {
		s.awake[e.Slot>>6] |= 1 << (e.Slot & 63)
	}
}

func (s *sleep) beginTick() {
	s.changed = s.changed || len(s.fellAsleep) > 0
	s.fellAsleep = s.fellAsleep[:0]
}

// listActive brings Active up to date: the awake in slot order, then any that have just fallen asleep.
func (z *Zone) listActive() {
	s := &z.sleep
	if !s.changed {
		return
	}
	z.Active, s.changed = z.Active[:0], false
	for i, word := range s.awake {
		for ; word != 0; word &= word - 1 {
			z.Active = append(z.Active, int32(i<<6+bits.TrailingZeros64(word)))
		}
	}
	z.Active = append(z.Active, s.fellAsleep...)
}

// Wake brings a sleeping or quiet entity back into the tick. A serial phase must call it for each NPC or area that it changes.
func (z *Zone) Wake(e *Entity) {
	if z.markChanged(e); e.Asleep {
		z.sleep.set(e, false)
	}
}

func (z *Zone) sleepIsDue() bool { return z.World.Tick%sleepPeriod == 0 || z.World.Tick <= z.Opened+1 }

func (z *Zone) reviewSleep() {
	s := &z.sleep
	if !z.sleepIsDue() {
		return
	}
	clear(s.watched)
	z.watchGhosts()
	z.listActive()
	z.runParts(z.sleepJob)
	parts := z.contexts[1 : z.parts+1]
	for _, t := range parts {
		for _, cell := range t.watchers {
			s.watch(cell)
		}
	}
	for _, t := range parts {
		for _, idle := range t.idle {
			if !s.watched[idle.cell] {
				z.putToSleep(&z.Entities[idle.slot])
			}
		}
	}
	for slot, cell := range s.cellOf {
		if s.watched[cell] {
			z.Wake(&z.Entities[slot])
		}
	}
}

// sleepPart lists the cells of a part's players, and its idle NPCs.
func (z *Zone) sleepPart(part int) {
	t, slots := z.contexts[part+1], PartOf(z.Active, part, z.parts)
	t.watchers, t.idle = t.watchers[:0], t.idle[:0]
	for i, slot := range slots {
		if i+2*farAhead < len(slots) {
			memory.PrefetchStart(&z.Entities[slots[i+2*farAhead]], unsafe.Offsetof(Entity{}.Steering))
		}
		switch e := &z.Entities[slot]; {
		case e.Kind == wire.KindPlayer:
			t.watchers = append(t.watchers, z.sleep.cell(e.Body.Pos))
		case e.Kind == wire.KindNPC && !e.KeepAwake && !e.Body.Airborne && e.Forced.Speed == 0:
			t.idle = append(t.idle, idleNPC{slot, z.sleep.cell(e.Body.Pos)})
		}
	}
}

func (z *Zone) putToSleep(e *Entity) {
	e.VelX, e.VelZ = 0, 0
	e.History().fill(e.Body.Pos)
	z.markChanged(e)
	z.sleep.set(e, true)
	z.sleep.fellAsleep = append(z.sleep.fellAsleep, e.Slot)
}

func (s *sleep) watch(middle int32) {
	for _, cell := range [...]int32{middle - s.columns, middle, middle + s.columns} {
		s.watched[cell-1], s.watched[cell], s.watched[cell+1] = true, true, true
	}
}
