package replicate

import (
	"math"
	"slices"

	"github.com/ninegrid/ninegrid/geom"
)

const (
	urgencies = 128
	// Weight halves at the distance halfWeight, and beyond that falls with the square of the distance.
	halfWeight   = 4 * geom.Metre
	fullWeight   = 1 << 10
	leastWeight  = fullWeight / 32
	pinnedWeight = 4 * fullWeight
	topPriority  = 1 << 28
	// weightStep is the step of the table of weights, in square millimetres.
	weightStep = 1 << 20
)

var weights = func() (table [512]uint16) {
	for i := range table {
		table[i] = uint16(max(fullWeight*halfWeight*halfWeight/(halfWeight*halfWeight+int64(i)*weightStep), leastWeight))
	}
	return table
}()

func weight(dist2 int64) uint32 {
	const last = int64(len(weights) - 1)
	// A min here would become a branch, as the result is an index.
	over := int64(uint64(dist2)/weightStep) - last
	return uint32(weights[uint64(last+over&(over>>63))%uint64(len(weights))])
}

// urgency is a coarse logarithm of a priority, with four steps to each doubling.
// Those are a float's exponent and the first two bits of its mantissa.
func urgency(priority uint32) uint8 { return uint8(math.Float32bits(float32(priority))>>21 - 127<<2) }

// rankWaiting raises the priorities of the waiting entities, and queues them by urgency.
func (s *sender) rankWaiting(v *Viewer) {
	headers, known := v.cache.headers, len(v.priorities)
	self := headers[v.slot]
	v.priorities = slices.Grow(v.priorities, max(len(v.tracks)-known, 0))[:len(v.tracks)]
	clear(v.priorities[min(known, len(v.tracks)):])
	v.priorities[0] = topPriority
	for _, handle := range v.pins.handles {
		if t := v.tracks[handle]; handle != 0 && v.cache.news[t.slot].changed > t.sent {
			v.priorities[handle] += pinnedWeight - weight(headers[t.slot].dist2(&self))
		}
	}
	raise(v.priorities, v.tracks, s.waiting, headers, self.x, self.z)
	s.urgent.fill(s.waiting, v.priorities)
}

//go:noinline
func raise(priorities []uint32, tracks []track, handles []int32, headers []entityHeader, x, z int32) {
	priorities = priorities[:len(tracks)]
	for _, handle := range handles {
		h := &headers[tracks[handle].slot]
		dx, dz := int64(h.x-x), int64(h.z-z)
		priorities[handle] = min(priorities[handle]+weight(dx*dx+dz*dz), topPriority)
	}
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
