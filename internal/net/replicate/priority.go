package replicate

import (
	"math"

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
	weightStep = halfWeight * halfWeight / 16
)

var weights = func() (table [512]uint16) {
	for i := range table {
		table[i] = uint16(max(16*fullWeight/(16+i), leastWeight))
	}
	return table
}()

func weight(dist2 int64) uint32 {
	return uint32(weights[min(uint64(dist2)/weightStep, uint64(len(weights)-1))])
}

// listNews lists the handles of the tracked entities that have changed, and of those with events.
func (s *sender) listNews(v *Viewer) {
	news, tracks, sent := v.cache.news, v.tracks, v.sent
	waiting, withEvents := withLength(s.waiting, len(tracks)), withLength(s.withEvents, len(tracks))
	changed, eventful := 0, 0
	for handle := range tracks {
		t := tracks[handle]
		h := news[t.slot]
		waiting[changed], withEvents[eventful] = int32(handle), int32(handle)
		changed += boolToInt(h.changed > t.sent)
		eventful += boolToInt(t.used()) & boolToInt(h.lastEvent > sent)
	}
	s.waiting, s.withEvents = waiting[:changed], withEvents[:eventful]
}

// urgency is a coarse logarithm of a priority, with four steps to each doubling.
// Those are a float's exponent and the first two bits of its mantissa.
func urgency(priority uint32) uint8 { return uint8(math.Float32bits(float32(priority))>>21 - 127<<2) }

// mostUrgentFirst raises the priorities of the waiting entities, and orders them by a counting sort.
func (s *sender) mostUrgentFirst(v *Viewer) []int32 {
	headers, tracks := v.cache.headers, v.tracks
	self, urgent := headers[v.slot], withLength(s.urgencies, len(s.waiting))
	for len(v.priorities) < len(tracks) {
		v.priorities = append(v.priorities, 0)
	}
	priorities := v.priorities[:len(tracks)]
	priorities[0] = topPriority
	for _, handle := range v.pins.handles {
		if t := tracks[handle]; handle != 0 && v.cache.news[t.slot].changed > t.sent {
			priorities[handle] += pinnedWeight - weight(headers[t.slot].dist2(&self))
		}
	}
	var places [urgencies]int32
	for i, handle := range s.waiting {
		priority := min(priorities[handle]+weight(headers[tracks[handle].slot].dist2(&self)), topPriority)
		priorities[handle] = priority
		level := urgency(priority)
		urgent[i] = level
		places[level%urgencies]++
	}
	next := int32(0)
	for i := urgencies - 1; i >= 0; i-- {
		places[i], next = next, next+places[i]
	}
	sorted := withLength(s.picked, len(urgent))
	for i, handle := range s.waiting {
		place := &places[urgent[i]%urgencies]
		sorted[*place] = handle
		*place++
	}
	s.picked, s.urgencies = sorted, urgent
	return sorted
}
