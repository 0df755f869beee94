package sim

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

const (
	// minSleepers is the fewest sleepers that [Capture.Prepare] encodes at once, and minBuffers
	// the fewest buffers that it readies. It does more in a busier world.
	minSleepers = 128
	minBuffers  = 16
	// copyRun is how many entities one job of [Capture.Take] copies.
	copyRun = 256
	// bufferBytes is the size of a buffer for copies. With less than bufferSlack left, it counts as full.
	bufferBytes, bufferSlack = 32 << 10, 3 << 10
	// entityBytes is more than the mean size of a copy, and playerBytes is what a player adds to that.
	entityBytes, playerBytes = 1 << 10, 2 << 10
)

// Capture gives the bytes of [World.Checkpoint] without making any tick much longer. Sleepers don't change, so they are
// encoded over the ticks before. The other entities are only copied at the checkpoint's tick, and encoded later.
// A world can have one capture under way at a time.
type Capture struct {
	world *World
	// zones are those that Prepare has come to, until Take makes them the world's.
	zones   []*zoneCapture
	runs    [][]entityCopy
	buffers [][]byte
	// usedBuffers counts those that Take's jobs have asked for.
	usedBuffers  atomic.Int64
	sleeperBytes int
	// These are set by Take.
	head    []byte
	dormant []*Dormant
}

type zoneCapture struct {
	zone *Zone
	// next is the first slot that Prepare has yet to look at.
	next int
	// sleepers holds sections by slot. After Take, the slots in copied are to be found in the runs instead.
	sleepers [][]byte
	copied   []int32
	head     []byte
}

// NewCapture starts a capture.
func (w *World) NewCapture() *Capture { return &Capture{world: w} }

// Prepare does a little of the work, between two ticks, and reports whether [Capture.Take] would now be quick.
func (c *Capture) Prepare() (ready bool) {
	active := 0
	for _, z := range c.world.Zones {
		active += len(z.Active)
	}
	budget := max(active/64, minSleepers)
	for _, z := range c.world.Zones {
		if budget = c.encodeSleepers(c.of(z), budget); budget == 0 {
			return false
		}
	}
	// The first write to fresh memory is slow, so it is made now.
	buffers := (active*entityBytes+len(c.world.players)*playerBytes)/bufferBytes + 1
	runs := (active+active/8)/copyRun + 1
	for range min(buffers-len(c.buffers), max(buffers/64, minBuffers)) {
		c.buffers = append(c.buffers, prefaulted[byte](bufferBytes))
	}
	for range min(runs-len(c.runs), runs/64+2) {
		c.runs = append(c.runs, prefaulted[entityCopy](copyRun))
	}
	return len(c.buffers) >= buffers && len(c.runs) >= runs
}

func prefaulted[T any](length int) []T {
	fresh := make([]T, length)
	clear(fresh)
	return fresh
}

func (c *Capture) of(z *Zone) *zoneCapture {
	at := slices.IndexFunc(c.zones, func(known *zoneCapture) bool { return known.zone == z })
	if at < 0 {
		clear(z.sleep.captured)
		at, c.zones = len(c.zones), append(c.zones, &zoneCapture{zone: z})
	}
	return c.zones[at]
}

func (c *Capture) encodeSleepers(z *zoneCapture, budget int) (left int) {
	s := &z.zone.sleep
	var scratch []byte
	for ; z.next < len(s.cellOf) && budget > 0; z.next++ {
		if s.cellOf[z.next] == 0 {
			continue
		}
		if z.next >= len(z.sleepers) {
			z.sleepers = append(z.sleepers, make([][]byte, len(s.cellOf)-len(z.sleepers))...)
		}
		scratch = z.zone.Entities[z.next].Append(scratch[:0])
		z.sleepers[z.next] = entitySection(scratch)
		s.captured[z.next>>6] |= 1 << (z.next & 63)
		c.sleeperBytes, budget = c.sleeperBytes+len(z.sleepers[z.next]), budget-1
	}
	return budget
}

// Take fixes the checkpoint as the world is now, between two ticks.
func (c *Capture) Take() {
	w := c.world
	c.head, c.dormant = w.appendHead(nil), slices.Clone(w.Dormant)
	zones, entities := make([]*zoneCapture, len(w.Zones)), make([]*Entity, 0, len(c.runs)*copyRun)
	for i, z := range w.Zones {
		zones[i] = c.of(z)
		zones[i].head = z.appendHead(nil)
		entities = zones[i].listUncaptured(entities)
	}
	runs := (len(entities) + copyRun - 1) / copyRun
	for len(c.runs) < runs {
		c.runs = append(c.runs, make([]entityCopy, copyRun))
	}
	c.zones = zones
	w.Runner.Run(runs, func(i int) { c.copyAll(c.runs[i], entities[i*copyRun:min((i+1)*copyRun, len(entities))]) })
}

// listUncaptured also lists the free slots, as finding them out would take a read of each.
func (c *zoneCapture) listUncaptured(entities []*Entity) []*Entity {
	z := c.zone
	c.copied = make([]int32, 0, len(z.Active))
	for i := 0; i<<6 < len(z.Entities); i++ {
		word := ^uint64(0)
		if i < len(z.sleep.captured) {
			word = ^z.sleep.captured[i]
		}
		for ; word != 0; word &= word - 1 {
			if slot := i<<6 + bits.TrailingZeros64(word); slot < len(z.Entities) {
				c.copied, entities = append(c.copied, int32(slot)), append(entities, &z.Entities[slot])
			}
		}
	}
	return entities
}

func (c *Capture) copyAll(copies []entityCopy, entities []*Entity) {
	var b []byte
	for i, e := range entities {
		if prefetchWhole(entities[i:]); e.ID == 0 {
			continue
		}
		if cap(b)-len(b) < bufferSlack {
			b = c.nextBuffer()
		}
		b = copies[i].take(b, e)
	}
}

func (c *Capture) nextBuffer() []byte {
	if i := int(c.usedBuffers.Add(1)) - 1; i < len(c.buffers) {
		return c.buffers[i][:0]
	}
	return make([]byte, 0, bufferBytes)
}

// Size is about how many bytes it holds after [Capture.Take], which is more than the checkpoint has.
func (c *Capture) Size() int {
	return len(c.head) + c.sleeperBytes + int(c.usedBuffers.Load())*bufferBytes
}

// Players yields the character and the name of each player that [Capture.Take] found, on any goroutine.
func (c *Capture) Players(yield func(character int64, name string) bool) {
	for _, run := range c.runs {
		for i := range run {
			if e := &run[i]; e.Player != nil && !yield(e.Player.Character, e.Name) {
				return
			}
		}
	}
}

// Encode gives the checkpoint in parts, once. It follows [Capture.Take] on any goroutine, while the world runs on.
// It calls pause every few microseconds, which can make way for a tick.
func (c *Capture) Encode(pause func()) (parts [][]byte) {
	slots := 0
	for _, z := range c.zones {
		slots += len(z.sleepers) + len(z.copied)
	}
	parts = append(make([][]byte, 0, slots+len(c.zones)+2), appendDormant(c.head, c.dormant))
	var scratch []byte
	var aligned []uint64
	copies := 0
	for _, z := range c.zones {
		parts = append(parts, z.head)
		for slot := 0; slot < len(z.sleepers) || len(z.copied) > 0; slot++ {
			if slot%16 == 0 {
				pause()
			}
			if len(z.copied) == 0 || int(z.copied[0]) != slot {
				parts = append(parts, z.sleepers[slot])
				continue
			}
			if e := &c.runs[copies/copyRun][copies%copyRun]; e.ID != 0 {
				scratch = e.append(scratch[:0], &aligned)
				parts = append(parts, entitySection(scratch))
			}
			copies, z.copied = copies+1, z.copied[1:]
		}
	}
	return parts
}

func entitySection(sections []byte) []byte {
	return appendSection(make([]byte, 0, len(sections)+16), entityTag, sections)
}
