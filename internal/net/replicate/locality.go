package replicate

import (
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

// This file sorts and prefetches a send's viewers, to avoid cache misses. It changes no packet.

const (
	// Viewers are put in order once in orderPeriod ticks, if there are at least orderFrom.
	orderPeriod = 20
	orderFrom   = 1000
	// zoneStride keeps the places of small zones apart.
	zoneStride = 1<<10 + 33
)

// place is a viewer's position on a walk over the map, in strips 131 m wide and steps of 4 m. It wraps around after 4 km.
func (v *Viewer) place() uint16 {
	h := &v.cache.headers[v.slot]
	return uint16(h.z>>17)<<10 | uint16(h.x>>12)%(1<<10) + v.cache.firstPlace
}

// orderViewers puts neighbours next to one another, as they read the same entities. It is a radix sort.
func (r *Replicator) orderViewers() {
	if len(r.turns) < orderFrom || r.now%orderPeriod != 10 {
		return
	}
	sorted := withLength(r.unordered, len(r.turns))
	sortByByte(sorted, r.turns, 0)
	sortByByte(r.turns, sorted, 8)
	for i, turn := range r.turns {
		turn.viewer.index = i
	}
	clear(sorted)
	r.unordered = sorted
}

func sortByByte(to, from []turn, shift uint) {
	var places [256]int
	for _, t := range from {
		places[uint8(t.place>>shift)]++
	}
	next := 0
	for i, count := range places {
		places[i], next = next, next+count
	}
	for _, t := range from {
		place := &places[uint8(t.place>>shift)]
		to[*place] = t
		*place++
	}
}

const viewersAhead = 3

// prefetchViewers loads what the next viewers will need. Each call follows their pointers one step further.
func prefetchViewers(due []*Viewer) {
	if len(due) >= viewersAhead {
		due[viewersAhead-1].prefetch()
	}
	if len(due) > 1 && due[1].cache != nil {
		v := due[1]
		memory.Prefetch(&v.cache.zone.Entities[v.slot])
		memory.PrefetchPart(&v.cache.views[v.slot], unsafe.Offsetof(sim.View{}.Target), 1)
		memory.PrefetchAll(v.tracks[:min(len(v.tracks), manyTracks)])
	}
	if len(due) > 0 && due[0].cache != nil {
		v := due[0]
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
const manyTracks = 128
