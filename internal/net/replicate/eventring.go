package replicate

import (
	"slices"
	"unsafe"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

const (
	// eventsPerEntity is the most events at one entity that an observer gets in a send.
	eventsPerEntity = 6
	// Events within nearby go before the others when the budget is short.
	nearby = 10 * geom.Metre
	// staleEvent is the age, in ticks, past which an event isn't worth showing.
	staleEvent = 10
)

// eventRing is a ring of recent events, encoded once and chained by entity.
// Observers may miss events, so the oldest are simply overwritten.
type eventRing struct {
	count uint64
	ring  [1 << 13]cachedEvent
}

type cachedEvent struct {
	source, target wire.ID
	when           uint32
	// The entity's event before this one happened at previousWhen, and is back places earlier in the ring.
	previousWhen uint32
	back         uint16
	size         uint8
	bytes        [51]byte
}

// at is the nth event, counting from 1, or nil if it is gone.
func (r *eventRing) at(nth uint64) *cachedEvent {
	if nth == 0 || r.count-nth >= uint64(len(r.ring)) {
		return nil
	}
	return &r.ring[nth%uint64(len(r.ring))]
}

// cacheEvent keeps an event for observers, unless it is too long for that.
func (r *Replicator) cacheEvent(cache *zoneCache, e *sim.Event) bool {
	var room [128]byte
	encoded := e.Append(room[:0])
	if len(encoded) > len(cachedEvent{}.bytes) {
		return false
	}
	r.events.count++
	event, at := r.events.at(r.events.count), &cache.encodings[e.Slot]
	event.source, event.target, event.when = e.Source, e.Target, r.now
	event.previousWhen, event.back = cache.news[e.Slot].lastEvent, uint16(min(r.events.count-at.lastEvent, uint64(len(r.events.ring))))
	event.size = uint8(copy(event.bytes[:], encoded))
	at.lastEvent, cache.news[e.Slot].lastEvent = r.events.count, r.now
	return true
}

// appendObservedEvents adds others' events that the viewer saw since its last send, as far as limit allows.
func (s *sender) appendObservedEvents(b []byte, v *Viewer, limit int) []byte {
	const batch = 32
	headers, self := v.cache.headers, v.cache.headers[v.slot]
	// The budget often ends among the first near entities, so they are picked out a batch at a time.
	far, farCount, fits := withLength(s.picked, len(s.withEvents)), 0, true
	for handles := range slices.Chunk(s.withEvents, batch) {
		var near [batch]int32
		nearCount := 0
		for _, handle := range handles {
			t := &v.tracks[handle]
			known, isNear := boolToInt(t.known()), boolToInt(headers[t.slot].dist2(&self) <= nearby*nearby)
			near[nearCount%batch], far[farCount] = t.slot, t.slot
			nearCount, farCount = nearCount+known&isNear, farCount+known&^isNear
		}
		if b, fits = s.appendEventsAt(b, v, near[:nearCount], limit); !fits {
			break
		}
	}
	if s.picked = far; fits {
		b, _ = s.appendEventsAt(b, v, far[:farCount], limit)
	}
	return b
}

func (s *sender) appendEventsAt(b []byte, v *Viewer, slots []int32, limit int) (_ []byte, fits bool) {
	encodings := v.cache.encodings
	for _, slot := range slots {
		memory.PrefetchStart(s.events.at(encodings[slot].lastEvent), unsafe.Offsetof(cachedEvent{}.bytes)+shortCopy)
	}
	for _, slot := range slots {
		if b, fits = s.appendEntityEvents(b, v, encodings[slot].lastEvent, limit); !fits {
			return b, false
		}
	}
	return b, true
}

func (s *sender) appendEntityEvents(b []byte, v *Viewer, newest uint64, limit int) (_ []byte, fits bool) {
	var fresh [eventsPerEntity]*cachedEvent
	first := len(fresh)
	since := max(v.sent, s.now-min(s.now, staleEvent+1))
	for event := s.events.at(newest); event != nil && event.when > since; event = s.events.at(newest) {
		if event.source != v.id && event.target != v.id {
			first--
			fresh[first] = event
		}
		if first == 0 || event.previousWhen <= since {
			break
		}
		newest -= uint64(event.back)
	}
	for _, event := range fresh[first:] {
		if len(b)+int(event.size) > limit {
			return b, false
		}
		b = appendShort(b, event.bytes[:event.size])
	}
	return b, true
}
