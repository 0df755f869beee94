package replicate

import (
	"math"
	"slices"
)

const (
	urgencies    = 128
	pinnedWeight = 4 * fullWeight
	topPriority  = 1 << 28
)

// urgency is a coarse logarithm of a priority, with four steps to each doubling.
// Those are a float's exponent and the first two bits of its mantissa.
func urgency(priority uint32) uint8 { return uint8(math.Float32bits(float32(priority))>>21 - 127<<2) }

// rankWaiting raises the priorities of the waiting entities, and queues them by urgency.
func (s *sender) rankWaiting(v *Viewer) {
	headers, known := v.cache.headers, len(v.priorities)
	self := &headers[v.slot]
	v.priorities = slices.Grow(v.priorities, max(len(v.tracks)-known, 0))[:len(v.tracks)]
	clear(v.priorities[min(known, len(v.tracks)):])
	v.priorities[0] = topPriority
	for _, handle := range v.pins.handles {
		if t := v.tracks[handle]; v.priorities[handle] < topPriority && v.cache.news[t.slot].changed > t.sent {
			v.priorities[handle] += pinnedWeight - weight(headers[t.slot].roughDist2(self))
		}
	}
	for i := range s.runs {
		s.runs[i].near = raise(runOf(v.priorities, i), runOf(v.tracks, i), headers, self, s.runs[i].waiting)
	}
	s.foundNear = true
	s.urgent.fill(s.waiting, v.priorities)
}

// urgentQueue orders handles by urgency, and then by handle. It has a chain for each urgency, as a send seldom needs more than the first few.
type urgentQueue struct {
	// first and next hold a handle plus one, or 0.
	first [urgencies]int32
	next  []int32
	// top is at least the highest urgency that has a chain.
	top int
}

func (q *urgentQueue) fill(handles []int32, priorities []uint32) {
	next, all := withLength(q.next, len(priorities)), uint32(0)
	q.next = next
	clear(q.first[:])
	for i := len(handles) - 1; i >= 0; i-- {
		handle := handles[i]
		priority := priorities[handle]
		first := &q.first[urgency(priority)%urgencies]
		next[handle], *first, all = *first, handle+1, all|priority
	}
	q.top = int(urgency(all))
}

// pop moves whole chains to handles, until it has a batch or there are no more.
func (q *urgentQueue) pop(handles []int32) []int32 {
	const batch = 32
	next, top := q.next, q.top
	for ; top >= 0 && len(handles) < batch; top-- {
		for link := q.first[top]; link != 0; link = next[link-1] {
			handles = append(handles, link-1)
		}
	}
	q.top = top
	return handles
}
