package replicate

import (
	"math"
	"slices"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

const (
	// reselectSends is how many sends a crowded viewer keeps its choice for.
	reselectSends = 10
	// An entity that is tracked already ranks as if its squared distance were this many times less.
	trackedBias  = 1 << trackedShift
	trackedShift = 1
	slotBits     = 24
	maxRank      = 1 << (62 - slotBits)
)

// slotSet has a bit for each slot, which keeps it in the cache however large the zone.
type slotSet []uint64

func (s slotSet) add(slot int32)      { s[slot>>6] |= 1 << (slot & 63) }
func (s slotSet) remove(slot int32)   { s[slot>>6] &^= 1 << (slot & 63) }
func (s slotSet) has(slot int32) bool { return s[slot>>6]&(1<<(slot&63)) != 0 }

func (s slotSet) set(slot int32, member bool) {
	s[slot>>6] = s[slot>>6]&^(1<<(slot&63)) | uint64(boolToInt(member))<<(slot&63)
}

// refreshView brings the viewer's tracked set up to date, adding a leave for each that it drops.
func (s *sender) refreshView(b []byte, v *Viewer, self *sim.Entity) []byte {
	z, changes := v.cache.zone, &v.changes
	if 64*len(s.chosen) < len(v.cache.headers) {
		s.chosen, s.entered = make(slotSet, cap(v.cache.headers)/64+1), make(slotSet, cap(v.cache.headers)/64+1)
	}
	repinned := v.pins.setTarget(v.cache.views[v.slot].Target)
	all := v.cache.interests[v.slot] != v.interest() || s.Visible != nil
	mayOverflow := len(v.tracks)-1+int(changes.count) > s.room()
	switch {
	case v.crowded && (v.sends+v.offset/2)%reselectSends == 0, !v.crowded && (all || mayOverflow):
		b = s.reselect(b, v, self)
	case all:
		for handle := 1; handle < len(v.tracks); handle++ {
			if t := v.tracks[handle]; t.used() && (v.cache.headers[t.slot].id != v.ids[handle] || !s.sees(z, self, t.slot)) {
				b = v.release(b, handle)
			}
		}
	case changes.count > 0:
		b = s.applyChanges(b, v, changes.list[:changes.count])
	}
	changes.count = 0
	// Other cores write the same cache lines, so the usual send only reads.
	if all || v.cache.interests[v.slot] != v.interest() {
		v.cache.viewers[v.slot], v.cache.interests[v.slot] = v, v.interest()
	}
	if repinned {
		b = s.repin(b, v, self)
	}
	return b
}

// applyChanges follows what has entered and left a viewer's range. A viewer that isn't crowded has room for them all.
func (s *sender) applyChanges(b []byte, v *Viewer, changes []rangeChange) []byte {
	chosen, entered, leaves := s.chosen, s.entered, 0
	for _, c := range changes {
		chosen.add(c.slot())
		entered.set(c.slot(), c.entered())
		leaves += boolToInt(!c.entered())
		if c.entered() {
			memory.PrefetchStart(&v.cache.headers[c.slot()], 1)
		}
	}
	// Any change of a tracked entity starts with a leave.
	for handle := 0; leaves > 0; leaves-- {
		if handle = nextIn(chosen, v.tracks, handle+1); handle == len(v.tracks) {
			break
		}
		t := v.tracks[handle]
		if inRange := entered.has(t.slot) || v.crowded && v.cache.zone.Space.Sees(v.slot, t.slot); inRange && v.cache.headers[t.slot].id == v.ids[handle] {
			entered.remove(t.slot)
		} else {
			b = v.release(b, handle)
		}
	}
	next := 1
	for _, c := range changes {
		if !v.crowded && entered.has(c.slot()) {
			next = v.track(c.slot(), next)
		}
		chosen.remove(c.slot())
		entered.remove(c.slot())
	}
	return b
}

// nextIn is the first used handle, at or after from, whose slot is in a set, or else the number of tracks.
//
//go:noinline
func nextIn(set slotSet, tracks []track, from int) int {
	for i, t := range tracks[from:] {
		if set.has(t.slot) && t.used() {
			return from + i
		}
	}
	return len(tracks)
}

// sees reports whether a slot is in a viewer's range, and not hidden from it.
func (r *Replicator) sees(z *sim.Zone, viewer *sim.Entity, slot int32) bool {
	return z.Space.Sees(viewer.Slot, slot) && r.allows(z, viewer, &z.Entities[slot])
}

func (r *Replicator) allows(z *sim.Zone, viewer, subject *sim.Entity) bool {
	return r.Visible == nil || r.Visible(z, viewer, subject)
}

// room is how many entities a viewer may track besides its own.
func (s *sender) room() int {
	if limit := s.world.Content.Settings.ViewCap; limit > 0 {
		return int(limit) - 1
	}
	return math.MaxInt32
}

// reselect makes the tracked set everything in range or, past the cap, the nearest.
func (s *sender) reselect(b []byte, v *Viewer, self *sim.Entity) []byte {
	z, headers := v.cache.zone, v.cache.headers
	s.inRange = z.Space.AppendVisible(s.inRange[:0], v.slot)
	if s.Visible != nil {
		s.inRange = slices.DeleteFunc(s.inRange, func(slot int32) bool { return !s.Visible(z, self, &z.Entities[slot]) })
	}
	if v.crowded = len(s.inRange) > s.room(); v.crowded {
		s.keepNearest(v)
	}
	for _, slot := range s.inRange {
		s.chosen.add(slot)
	}
	// In a crowd nobody can foresee which entities stay, so those that leave, and then those that enter, are listed with no branch.
	chosen, ids := s.chosen, v.ids[:len(v.tracks)]
	picked, count := withLength(s.picked, max(len(v.tracks), len(s.inRange))), 0
	for handle := 1; handle < len(ids); handle++ {
		t := v.tracks[handle]
		stays := boolToInt(t.used()) & boolToInt(chosen.has(t.slot)) & boolToInt(headers[t.slot].id == ids[handle])
		chosen[t.slot>>6] &^= uint64(stays) << (t.slot & 63)
		picked[count] = int32(handle)
		count += boolToInt(t.used()) - stays
	}
	for _, handle := range picked[:count] {
		b = v.release(b, int(handle))
	}
	count = 0
	for _, slot := range s.inRange {
		picked[count] = slot
		count += boolToInt(chosen.has(slot))
	}
	next := 1
	for _, slot := range picked[:count] {
		chosen.remove(slot)
		next = v.track(slot, next)
	}
	s.picked = picked
	for !v.tracks[len(v.tracks)-1].used() {
		v.tracks, v.ids = v.tracks[:len(v.tracks)-1], v.ids[:len(v.ids)-1]
	}
	return b
}
