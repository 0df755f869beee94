package replicate

import "slices"

// keepNearest cuts inRange down to the viewer's room.
func (s *sender) keepNearest(v *Viewer) {
	for _, t := range v.tracks[1:] {
		s.chosen[t.slot>>6] |= uint64(boolToInt(t.used())) << (t.slot & 63)
	}
	// Most are far past the last cutoff, and need no place in the selection.
	for _, limit := range [...]int64{v.cutoff + v.cutoff/4, 3 * v.cutoff, maxRank} {
		if s.rank(v, limit); len(s.ranked) >= s.room() {
			break
		}
	}
	for _, t := range v.tracks[1:] {
		s.chosen[t.slot>>6] = 0 // it holds nothing else
	}
	s.inRange, v.cutoff = s.inRange[:s.room()], 0
	selectSmallest(s.ranked, len(s.inRange))
	for i, key := range s.ranked[:len(s.inRange)] {
		s.inRange[i], v.cutoff = int32(key&(1<<slotBits-1)), max(v.cutoff, key>>slotBits)
	}
}

// rank lists the entities in range whose rank is at most limit, each as its rank and then its slot. Pins rank first.
func (s *sender) rank(v *Viewer, limit int64) {
	headers, tracked := v.cache.headers, s.chosen
	self, pinned, candidates := headers[v.slot], v.pins.filter(), s.inRange
	if limit < maxRank/trackedBias {
		candidates = s.candidates(v, limit*trackedBias)
	}
	ranked, kept := withLength(s.ranked, len(candidates)), 0
	for _, slot := range candidates {
		h := &headers[slot]
		rank := min(h.dist2(&self)+trackedBias, maxRank) >> (boolToInt(tracked.has(slot)) * trackedShift)
		if pinned>>(uint64(h.id)%64)&1 != 0 && v.pins.holds(h.id) {
			rank = 0
		}
		ranked[kept] = rank<<slotBits | int64(slot)
		kept += boolToInt(rank <= limit)
	}
	s.ranked = ranked[:kept]
}

// candidates is a quick first cut: the entities in range that are pinned, or within a squared distance.
func (s *sender) candidates(v *Viewer, dist2 int64) []int32 {
	z, headers := v.cache.zone, v.cache.headers
	self := &headers[v.slot]
	s.slots = keepWithin(withLength(s.slots, len(s.inRange)), s.inRange, headers, self.x, self.z, dist2)
	for i, id := range v.pins.ids {
		if e := z.Find(id); e != nil && headers[e.Slot].dist2(self) > dist2 && !slices.Contains(v.pins.ids[:i], id) && s.sees(z, &z.Entities[v.slot], e.Slot) {
			s.slots = append(s.slots, e.Slot)
		}
	}
	return s.slots
}

//go:noinline
func keepWithin(to, slots []int32, headers []entityHeader, x, z int32, dist2 int64) []int32 {
	dropped := 0
	for i, slot := range slots {
		h := &headers[slot]
		dx, dz := int64(h.x-x), int64(h.z-z)
		to[i-dropped] = slot
		dropped += int(uint64(dist2-dx*dx-dz*dz) >> 63)
	}
	return to[:len(slots)-dropped]
}

// selectSmallest moves the n smallest of some distinct keys to the front, in no order.
func selectSmallest(keys []int64, n int) {
	for n > 0 && n < len(keys) {
		last, middle := len(keys)-1, len(keys)/2
		keys[middle], keys[last] = keys[last], keys[middle]
		below := 0
		for i, key := range keys[:last] {
			// Swapping every time spares a branch that a crowd makes unpredictable.
			keys[i], keys[below] = keys[below], key
			below += int(uint64(key-keys[last]) >> 63)
		}
		keys[below], keys[last] = keys[last], keys[below]
		if n <= below {
			keys = keys[:below]
		} else {
			keys, n = keys[below+1:], n-below-1
		}
	}
}
