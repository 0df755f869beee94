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
	// eventBatch is how many entities with events are looked at in one go.
	eventBatch = 32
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

// forRing reports whether observers may miss an event, and it is short enough for the ring. One with no text always is.
func forRing(e *sim.Event) bool {
	if e.Audience != sim.Unreliable || e.Text == "" && e.Name == "" && e.Translations == "" {
		return e.Audience == sim.Unreliable
	}
	var room [128]byte
	return len(e.Append(room[:0])) <= len(cachedEvent{}.bytes)
}

// cacheEvents keeps a zone's events for observers.
func (r *Replicator) cacheEvents(cache *zoneCache) {
	const ahead = 8
	events := cache.zone.Events
	for i := range events {
		if i+ahead < len(events) && int(events[i+ahead].Slot) < len(cache.headers) {
			memory.PrefetchStart(&cache.encodings[events[i+ahead].Slot], unsafe.Offsetof(encoding{}.lastChange))
			memory.Prefetch(&cache.headers[events[i+ahead].Slot])
		}
		// An entity that has just been removed still has its header, but no viewer will track it at its next send.
		if e := &events[i]; forRing(e) && cache.headers[e.Slot].id == e.At {
			r.events.count++
			event, at, news := r.events.at(r.events.count), &cache.encodings[e.Slot], &cache.news[e.Slot]
			event.source, event.target, event.when, event.size = e.Source, e.Target, r.now, uint8(len(e.Append(event.bytes[:0])))
			event.previousWhen, event.back = news.lastEvent, uint16(min(r.events.count-at.lastEvent, uint64(len(r.events.ring))))
			at.lastEvent, news.lastEvent = r.events.count, r.now
		}
	}
}

// appendObservedEvents adds others' events that the viewer saw since its last send, as far as limit allows.
func (s *sender) appendObservedEvents(b []byte, v *Viewer, limit int) []byte {
	headers, self := v.cache.headers, v.cache.headers[v.slot]
	// The budget often ends among the first near entities, so they are picked out a batch at a time.
	far, farCount, fits := withLength(s.picked, len(s.withEvents)), 0, true
	for handles := range slices.Chunk(s.withEvents, eventBatch) {
		var near [eventBatch]int32
		nearCount := 0
		for _, handle := range handles {
			t := &v.tracks[handle]
			known, isNear := boolToInt(t.known()), boolToInt(headers[t.slot].dist2(&self) <= nearby*nearby)
			near[nearCount%eventBatch], far[farCount] = t.slot, t.slot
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
