package replicate

import (
	"slices"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// attackerMemory is how many ticks an attacker keeps its pin against farther ones.
const attackerMemory = 60

// pins are the entities that a crowded viewer tracks however far they are:
// its target, at index 0, and its nearest recent attackers.
type pins struct {
	changed bool
	// handles are those of the pins that are tracked, or else 0.
	handles [5]uint16
	ids     [5]wire.ID
	dist2   [5]int64
	when    [5]uint32
}

func (p *pins) holds(id wire.ID) bool {
	return p.ids[0] == id || p.ids[1] == id || p.ids[2] == id || p.ids[3] == id || p.ids[4] == id
}

func (p *pins) tracked(id wire.ID, handle int) {
	if p.holds(id) {
		p.handles[slices.Index(p.ids[:], id)] = uint16(handle)
	}
}

func (p *pins) released(handle int) {
	if h, all := uint16(handle), &p.handles; all[0] == h || all[1] == h || all[2] == h || all[3] == h || all[4] == h {
		all[slices.Index(all[:], h)] = 0
	}
}

// filter has the bit of each pin's id, modulo 64. It rules out most ids more quickly than holds.
func (p *pins) filter() (bits uint64) {
	for _, id := range p.ids {
		bits |= uint64(boolToInt(id != 0)) << (uint64(id) % 64)
	}
	return bits
}

// setTarget pins the target, and reports whether any pin has changed since the last call.
func (p *pins) setTarget(target wire.ID) bool {
	changed := p.changed || p.ids[0] != target
	p.ids[0], p.changed = target, false
	return changed
}

func (p *pins) attackedBy(id wire.ID, dist2 int64, now uint32) {
	worst := 1
	for i := 1; i < len(p.ids); i++ {
		if p.ids[i] == id {
			p.dist2[i], p.when[i] = dist2, now
			return
		}
		if p.ids[i] == 0 || now-p.when[i] > attackerMemory {
			p.dist2[i] = 1 << 62
		}
		if p.dist2[i] > p.dist2[worst] {
			worst = i
		}
	}
	if dist2*trackedBias < p.dist2[worst] {
		p.ids[worst], p.dist2[worst], p.when[worst], p.changed = id, dist2, now, true
	}
}

// repin finds the pins' handles. For a crowded viewer, it adds the pins that have none, each in place of the farthest.
func (s *sender) repin(b []byte, v *Viewer, self *sim.Entity) []byte {
	p, filter := &v.pins, v.pins.filter()
	clear(p.handles[:])
	for handle, id := range v.ids {
		if filter>>(uint64(id)%64)&1 != 0 && v.tracks[handle].used() {
			p.tracked(id, handle)
		}
	}
	for i, id := range p.ids {
		if id == 0 || id == v.id || p.handles[i] != 0 || !v.crowded || slices.Contains(p.ids[:i], id) {
			continue
		}
		e := v.cache.zone.Find(id)
		if e == nil || !s.sees(v.cache.zone, self, e.Slot) {
			continue
		}
		handle := v.evictable()
		if handle == 0 {
			break
		}
		b = v.release(b, handle)
		v.track(e.Slot, handle)
	}
	return b
}

// evictable is a free handle, or else that of the farthest unpinned entity, or else 0.
func (v *Viewer) evictable() (handle int) {
	headers, farthest := v.cache.headers, int64(-1)
	for i := 1; i < len(v.tracks); i++ {
		t := &v.tracks[i]
		if !t.used() {
			return i
		}
		if dist2 := headers[t.slot].dist2(&headers[v.slot]); dist2 > farthest && !slices.Contains(v.pins.handles[:], uint16(i)) {
			handle, farthest = i, dist2
		}
	}
	return handle
}
