package replicate

import (
	"unsafe"

	"github.com/ninegrid/ninegrid/aoi"
	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// publishJob is a run of a zone's active entities. The first run also has the changes of its areas of interest.
type publishJob struct {
	cache   *zoneCache
	slots   []int32
	changes []aoi.Change
}

// planZone adds the jobs that publish a zone.
func (r *Replicator) planZone(cache *zoneCache) {
	z := cache.zone
	if cache.fit(); cache.published == 0 {
		// A zone restored from a checkpoint has sleepers that were never active here.
		for slot := range z.Entities {
			r.publish(cache, int32(slot))
		}
	}
	if cache.published = r.now; cache.doors != z.Doors {
		cache.doors, cache.doorsChanged = z.Doors, r.now
	}
	parts, changes := min(len(z.Active)/minEntities+1, maxParts), z.ViewChanges
	for part := range parts {
		r.publishJobs = append(r.publishJobs, publishJob{cache: cache, slots: sim.PartOf(z.Active, part, parts), changes: changes})
		changes = nil
	}
}

// hotView leaves out the view's custom fields, which most worlds don't use.
const hotView = unsafe.Offsetof(sim.View{}.Custom)

// publishPart gives the first part to the events, which one core must queue in order.
func (r *Replicator) publishPart(part int) {
	if part == 0 {
		r.queueEvents()
		return
	}
	const far, near = 12, 5
	job := &r.publishJobs[part-1]
	cache, slots := job.cache, job.slots
	cache.zone.PrefetchFirst(slots)
	cache.noteChanges(job.changes)
	entities, scattered := cache.zone.Entities, sim.Scattered(slots)
	for i, slot := range slots {
		if scattered && i+far < len(slots) {
			memory.Prefetch(&entities[slots[i+far]])
			memory.Prefetch(&cache.movements[slots[i+far]])
		}
		if i+near < len(slots) {
			if e := &entities[slots[i+near]]; !e.WasQuiet() {
				e.PrefetchView()
				memory.PrefetchStart(&cache.views[slots[i+near]], hotView)
				memory.PrefetchStart(&cache.encodings[slots[i+near]], hotEncoding)
			}
		}
		r.publish(cache, slot)
	}
}

func (r *Replicator) publish(cache *zoneCache, slot int32) {
	e, h, m := &cache.zone.Entities[slot], &cache.headers[slot], &cache.movements[slot]
	if e.ID == 0 {
		return
	}
	var changed wire.Mask
	tick := r.world.Tick
	if e.Ghost() {
		tick = e.AsOf
	}
	if e.Kind == wire.KindPlayer && h.id == e.ID && cache.names[slot] != e.Name {
		h.id = 0
		cache.renamed.Store(true)
	}
	if h.id != e.ID {
		h.id, cache.names[slot], cache.news[slot] = e.ID, e.Name, entityNews{}
		*m, cache.views[slot], cache.encodings[slot] = movement{motion: anchor(e, tick)}, sim.View{Buffs: cache.views[slot].Buffs[:0]}, encoding{introduced: r.now}
		changed = wire.FieldIdentity | wire.FieldMotion
	}
	if changed != 0 || !e.WasQuiet() {
		view := &cache.views[slot]
		changed |= r.world.UpdateView(e, view)
		m.viewPose = view.Pose
	}
	h.x, h.z = e.Body.Pos.X, e.Body.Pos.Z
	if changed |= m.update(e, tick); changed != 0 {
		r.encode(cache, e, changed)
	}
}

// encode reads the view only if it must, as a quiet NPC's is not in the cache.
func (r *Replicator) encode(cache *zoneCache, e *sim.Entity, changed wire.Mask) {
	const ofMovement = wire.FieldMotion | wire.FieldFacing | wire.FieldPose | wire.FieldSpeed
	var to wire.Entity
	var custom [sim.CustomFields]wire.CustomField
	m, view := &cache.movements[e.Slot], &cache.views[e.Slot]
	to.Motion, to.Facing, to.Pose, to.Speed = m.motion, e.Facing, m.pose, m.speed
	if changed&^ofMovement != 0 {
		to.Health, to.Mana, to.Target, to.Casting, to.Buffs, to.Rank = view.Health, view.Mana, view.Target, view.Casting, view.Buffs, view.Rank
	}
	if changed >= wire.FieldIdentity {
		to.Identity, to.Name = e.Identity, e.Name
		if changed&wire.FieldCustom != 0 {
			to.Custom = appendCustom(custom[:0], view)
		}
		if view.Status != nil {
			to.Status = *view.Status
		}
		if view.Worn != nil {
			to.Worn = *view.Worn
		}
		if view.Guild != nil {
			to.Guild = *view.Guild
		}
	}
	cache.encodings[e.Slot].encode(&to, changed, r.now)
	cache.news[e.Slot].changed = r.now
}

func appendCustom(fields []wire.CustomField, view *sim.View) []wire.CustomField {
	for key, value := range view.Custom {
		if value != 0 {
			fields = append(fields, wire.CustomField{Key: int32(key), Value: value})
		}
	}
	return fields
}

// restartViewsOfRenamed restarts each view that knows an entity which has just been introduced again, because a name is sent only on entering a view.
func (r *Replicator) restartViewsOfRenamed(cache *zoneCache) {
	for _, turn := range r.turns {
		v := turn.viewer
		for handle := 0; v.cache == cache && handle < len(v.tracks); handle++ {
			if t := v.tracks[handle]; t.used() && cache.headers[t.slot].id == v.ids[handle] && cache.encodings[t.slot].introduced == r.now {
				v.Restart()
			}
		}
	}
}
