package replicate

import (
	"math"

	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// track is an entity in a viewer's set. Every send reads them all, so what it seldom needs is kept apart.
type track struct {
	slot int32
	// sent is when the entity was last sent to the viewer, or else one of the values below.
	sent uint32
}

const (
	// unsent is for an entity that has yet to enter the client's view.
	unsent = 0
	// inherited is for one that the client last got from another node. It is before anything that happened here.
	inherited = 1
	// free is for a handle that has no entity. It is after anything that happens, so the handle never has news.
	free = math.MaxUint32
)

func (t track) used() bool { return t.sent != free }

// known reports whether the client has the entity.
func (t track) known() bool { return t.sent+1 > unsent+1 }

// listNews lists the handles of the tracked entities that have changed, and of those with events.
func (s *sender) listNews(v *Viewer) {
	s.waiting, s.withEvents = withLength(s.waiting, len(v.tracks))[:0], withLength(s.withEvents, len(v.tracks))[:0]
	for first := 0; first < len(v.tracks); first += 64 {
		changed, eventful := findNews(v.tracks[first:min(first+64, len(v.tracks))], v.cache.news, v.sent)
		s.waiting, s.withEvents = appendBits(s.waiting, changed, first), appendBits(s.withEvents, eventful, first)
	}
}

// findNews gives a bit for each of up to 64 tracks.
//
//go:noinline
func findNews(tracks []track, news []entityNews, lastSend uint32) (changed, eventful uint64) {
	for i := len(tracks) - 1; i >= 0; i-- {
		t := tracks[i]
		n := news[t.slot]
		changed = 2*changed + (uint64(t.sent)-uint64(n.changed))>>63
		eventful = 2*eventful + (uint64(lastSend)-uint64(n.lastEvent))&^(uint64(^t.sent)-1)>>63
	}
	return changed, eventful
}

// release frees a handle, and adds a leave if the viewer knew of the entity.
func (v *Viewer) release(b []byte, handle int) []byte {
	if v.tracks[handle].known() {
		b = wire.AppendRecord(b, handle, 0)
	}
	if handle < len(v.priorities) {
		v.priorities[handle] = 0
	}
	v.tracks[handle].sent = free
	v.pins.released(handle)
	return b
}

// track gives a slot the lowest free handle at or after from, and returns that handle.
func (v *Viewer) track(slot int32, from int) int {
	for from < len(v.tracks) && v.tracks[from].used() {
		from++
	}
	if from == len(v.tracks) {
		v.tracks, v.ids = append(v.tracks, track{}), append(v.ids, 0)
	}
	id := v.cache.headers[slot].id
	v.tracks[from], v.ids[from] = track{slot: slot}, id
	v.pins.tracked(id, from)
	return from
}
