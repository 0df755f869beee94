package replicate

import (
	"sync/atomic"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
	"github.com/ninegrid/ninegrid/nav"
)

// zoneCache is what has been published of one zone. Its tables are indexed by slot, and each pass reads only those that it needs.
type zoneCache struct {
	zone      *sim.Zone
	published uint32
	// firstPlace is added to the places of its viewers.
	firstPlace uint16
	// doorsChanged is when the doors came to be as they are.
	doorsChanged uint32
	headers      []entityHeader
	news         []entityNews
	encodings    []encoding
	movements    []movement
	views        []sim.View
	// viewers has the last viewer that was in each slot, which may since have moved on.
	viewers   []*Viewer
	interests []interest
	// names are those that have been encoded. renamed is whether a player's has changed in this tick.
	names   []string
	renamed atomic.Bool
	doors   nav.Doors
}

// fit gives the tables a row for each of the zone's slots.
func (cache *zoneCache) fit() {
	if n := len(cache.zone.Entities); n > len(cache.headers) {
		cache.headers, cache.news, cache.encodings = lengthen(cache.headers, n), lengthen(cache.news, n), lengthen(cache.encodings, n)
		cache.movements, cache.views = lengthen(cache.movements, n), lengthen(cache.views, n)
		cache.viewers, cache.interests, cache.names = lengthen(cache.viewers, n), lengthen(cache.interests, n), lengthen(cache.names, n)
	}
}

func lengthen[T any](table []T, length int) []T {
	return memory.Grow(table, length-len(table))[:length]
}

// entityHeader is what a viewer ranks an entity by.
type entityHeader struct {
	id   wire.ID
	x, z int32
}

// entityNews is when any field of an entity last changed, and when it last had an event. A viewer reads
// it for every entity that it tracks, so it is kept apart, where many fit in the processor's cache.
type entityNews struct{ changed, lastEvent uint32 }

func (h *entityHeader) dist2(o *entityHeader) int64 {
	dx, dz := int64(h.x-o.x), int64(h.z-o.z)
	return dx*dx + dz*dz
}
