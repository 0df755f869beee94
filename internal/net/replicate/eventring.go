package replicate

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

const (
	// eventsPerEntity is the most events at one entity that an observer gets in a send.
	eventsPerEntity = 6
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

func (r *eventRing) prefetch(nth uint64) {
	memory.PrefetchStart(&r.ring[nth%uint64(len(r.ring))], unsafe.Offsetof(cachedEvent{}.bytes)+shortCopy)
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

// appendObservedEvents adds others' events that the viewer saw since its last send, as far as limit allows, and those nearby first.
func (s *sender) appendObservedEvents(b []byte, v *Viewer, limit int) []byte {
	if !s.foundNear {
		s.findNear(v)
	}
	for _, flip := range [...]uint64{0, math.MaxUint64} {
		for i, run := range s.runs {
			for rest := run.eventful & (run.near ^ flip); rest != 0; rest &= rest - 1 {
				if t := v.tracks[i*runLength+bits.TrailingZeros64(rest)]; t.known() {
					var fits bool
					if b, fits = s.appendEntityEvents(b, v, v.cache.encodings[t.slot].lastEvent, limit); !fits {
						return b
					}
				}
			}
		}
	}
	return b
}

// findNear looks only at the entities with events.
func (s *sender) findNear(v *Viewer) {
	headers := v.cache.headers
	for i := range s.runs {
		run := &s.runs[i]
		for rest := run.eventful; rest != 0; rest &= rest - 1 {
			slot := v.tracks[i*runLength+bits.TrailingZeros64(rest)].slot
			s.events.prefetch(v.cache.encodings[slot].lastEvent)
			run.near |= rest & -rest * uint64(boolToInt(headers[slot].roughDist2(&headers[v.slot]) <= nearby2))
		}
	}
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
