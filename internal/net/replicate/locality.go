package replicate

import (
	"slices"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

// This file sorts and prefetches a send's viewers, to avoid cache misses. It changes no packet.

const (
	// Viewers are put in order once in orderPeriod ticks, if there are at least orderFrom.
	orderPeriod = 100
	orderFrom   = 1000
	// Strips are about 33 m wide.
	stripBits = 15
	indexBits = 24
)

// orderViewers puts neighbours next to one another, as they read the same entities' states.
func (r *Replicator) orderViewers() {
	if len(r.turns) < orderFrom || r.now%orderPeriod != 10 {
		return
	}
	r.places = r.places[:0]
	for i, turn := range r.turns {
		var place uint64
		if v := turn.viewer; v.cache != nil {
			h := &v.cache.headers[v.slot]
			place = uint64(uint8(v.cache.zone.ID))<<32 | uint64(uint16(h.z>>stripBits))<<16 | uint64(uint16(h.x>>stripBits))
		}
		r.places = append(r.places, place<<indexBits|uint64(i))
	}
	slices.Sort(r.places)
	r.unordered = append(r.unordered, r.turns...)
	for i, place := range r.places {
		r.turns[i] = r.unordered[place&(1<<indexBits-1)]
		r.turns[i].viewer.index = i
	}
	clear(r.unordered)
	r.unordered = r.unordered[:0]
}

// prefetchViewers loads what the next viewers will need. Each call follows their pointers one step further.
func prefetchViewers(due []*Viewer, first bool) {
	const ahead = 3
	if first {
		for _, v := range due[:min(ahead, len(due))] {
			v.prefetch()
		}
	}
	if len(due) > ahead {
		due[ahead].prefetch()
	}
	if len(due) > 2 && due[2].cache != nil {
		v := due[2]
		memory.Prefetch(&v.cache.zone.Entities[v.slot])
		memory.PrefetchPart(&v.cache.views[v.slot], unsafe.Offsetof(sim.View{}.Target), 1)
		memory.PrefetchAll(v.tracks[:min(len(v.tracks), manyTracks)])
	}
	if len(due) > 1 && due[1].cache != nil {
		v := due[1]
		v.cache.zone.Entities[v.slot].PrefetchOwnerState()
		memory.PrefetchAll(v.priorities[:min(len(v.priorities), manyTracks)])
		memory.PrefetchAll(v.queue.bytes)
		memory.PrefetchAll(v.changes.list[:v.changes.count])
	}
}

func (s *sender) prefetchEncodings(v *Viewer, handles []int32) {
	slots, tracks := withLength(s.slots, len(handles)), v.tracks
	for i, handle := range handles {
		slots[i] = tracks[handle].slot
	}
	memory.PrefetchEach(v.cache.encodings, slots, hotEncoding)
	s.slots = slots
}

func (v *Viewer) prefetch() {
	memory.PrefetchStart(v, hotStart)
	memory.PrefetchPart(v, hotFrom, hotEnd-hotFrom)
}

// manyTracks is the most tracks that are worth prefetching. The hardware prefetcher loads the rest.
const manyTracks = 256
