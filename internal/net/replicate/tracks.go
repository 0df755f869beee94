package replicate

import (
	"math"
	"math/bits"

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

// runNews has a bit for each of a run's tracks.
type runNews struct{ waiting, eventful, near uint64 }

// runOf is the nth run of a list that is indexed by handle.
func runOf[T any](byHandle []T, nth int) []T {
	return byHandle[nth*runLength : min((nth+1)*runLength, len(byHandle))]
}

// listNews finds the tracked entities that have changed, and lists their handles. It counts those with events.
func (s *sender) listNews(v *Viewer) (withEvents int) {
	s.runs, s.waiting = withLength(s.runs, (len(v.tracks)+runLength-1)/runLength), withLength(s.waiting, len(v.tracks))[:0]
	for i := range s.runs {
		changed, eventful := findNews(runOf(v.tracks, i), v.cache.news, v.sent)
		s.runs[i], s.waiting = runNews{waiting: changed, eventful: eventful}, appendBits(s.waiting, changed, i*runLength)
		withEvents += bits.OnesCount64(eventful)
	}
	s.foundNear = false
	return withEvents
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
