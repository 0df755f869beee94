package replicate

// keepNearest cuts inRange down to the viewer's room.
func (s *sender) keepNearest(v *Viewer) {
	for _, t := range v.tracks[1:] {
		if t.used() {
			s.chosen.add(t.slot)
		}
	}
	// Most are far past the last cutoff, and need no place in the selection.
	if s.rank(v, v.cutoff+v.cutoff/4); len(s.ranked) < s.room() {
		s.rank(v, maxRank)
	}
	for _, t := range v.tracks[1:] {
		s.chosen.remove(t.slot)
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
	self, ranked, kept := headers[v.slot], withLength(s.ranked, len(s.inRange)), 0
	pinned := v.pins.filter()
	for _, slot := range s.inRange {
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
