package replicate

import (
	"sync/atomic"

	"github.com/ninegrid/ninegrid/aoi"
	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// zoneCache is what has been published of one zone, by slot.
type zoneCache struct {
	zone      *sim.Zone
	published uint32
	headers   []entityHeader
	news      []entityNews
	states    []entityState
	changes   []rangeChanges
	// names are those that the states have encoded. renamed is whether a player's has changed in this tick.
	names   []string
	renamed atomic.Bool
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

// publishJob is a run of a zone's active entities, or else the changes of its areas of interest.
type publishJob struct {
	cache   *zoneCache
	slots   []int32
	changes []aoi.Change
}

// planZone adds the jobs that publish a zone.
func (r *Replicator) planZone(cache *zoneCache) {
	z, known := cache.zone, len(cache.headers)
	if extra := len(z.Entities) - known; extra > 0 {
		cache.headers = append(cache.headers, make([]entityHeader, extra)...)
		cache.news = append(cache.news, make([]entityNews, extra)...)
		cache.states = append(memory.Grow(cache.states, extra), make([]entityState, extra)...)
		cache.names = append(cache.names, make([]string, extra)...)
		cache.changes = append(cache.changes, make([]rangeChanges, extra)...)
	}
	if cache.published == 0 {
		// A zone restored from a checkpoint has sleepers that were never active here.
		for slot := range z.Entities {
			r.publish(cache, int32(slot))
		}
	}
	cache.published = r.now
	r.publishJobs = append(r.publishJobs, publishJob{cache: cache, changes: z.ViewChanges})
	parts := min(len(z.Active)/minEntities+1, maxParts)
	for part := range parts {
		r.publishJobs = append(r.publishJobs, publishJob{cache: cache, slots: sim.PartOf(z.Active, part, parts)})
	}
}

func (r *Replicator) publishPart(part int) {
	const far, near = 10, 4
	cache, slots := r.publishJobs[part].cache, r.publishJobs[part].slots
	cache.noteChanges(r.publishJobs[part].changes)
	entities := cache.zone.Entities
	for i, slot := range slots {
		if i+far < len(slots) {
			memory.Prefetch(&entities[slots[i+far]])
			memory.Prefetch(&cache.states[slots[i+far]].movement)
			if e := &entities[slots[i+near]]; !e.WasQuiet() {
				e.PrefetchView()
				memory.PrefetchStart(&cache.states[slots[i+near]].view, hotView)
			}
		}
		r.publish(cache, slot)
	}
}

func (r *Replicator) publish(cache *zoneCache, slot int32) {
	e, h, state := &cache.zone.Entities[slot], &cache.headers[slot], &cache.states[slot]
	if e.ID == 0 {
		return
	}
	var changed wire.Mask
	tick := r.world.Tick
	if e.Ghost() {
		tick = e.AsOf
	}
	if h.id == e.ID && e.Kind == wire.KindPlayer && cache.names[slot] != e.Name {
		h.id = 0
		cache.renamed.Store(true)
	}
	if h.id != e.ID {
		buffs := state.view.Buffs[:0]
		*h, *state, cache.news[slot] = entityHeader{id: e.ID}, entityState{}, entityNews{}
		state.view.Buffs, cache.names[slot] = buffs, e.Name
		changed = state.introduce(r.world, e, tick, r.now)
	}
	h.x, h.z = e.Body.Pos.X, e.Body.Pos.Z
	if changed |= state.update(r.world, e, tick); changed != 0 {
		state.encode(e, changed, r.now)
		cache.news[slot].changed = r.now
	}
}

// restartViewsOfRenamed restarts each view that knows an entity which has just been introduced again, because a name is sent only on entering a view.
func (r *Replicator) restartViewsOfRenamed(cache *zoneCache) {
	for _, v := range r.viewers {
		for handle := 0; v.cache == cache && handle < len(v.tracks); handle++ {
			if t := &v.tracks[handle]; t.used() && cache.headers[t.slot].id == v.ids[handle] && cache.states[t.slot].introduced == r.now {
				v.Restart()
			}
		}
	}
}
