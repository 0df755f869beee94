// Package replicate decides what each viewer is told, and builds its packets.
//
// After a tick, Publish notes which fields of each entity changed and encodes
// them once (publish.go), and routes its events to their audiences (route.go).
// Send then builds a packet for each viewer that is due (packet.go) from three
// separate decisions: what it may see (visibility.go), what matters most
// (priority.go), and what fits its byte budget.
//
// It reads the world and never changes it, so none of this is simulation state.
package replicate

import (
	"maps"
	"slices"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// A parallel job is cut into at most maxParts runs, of at least this many viewers or entities.
const (
	maxParts    = 64
	minViewers  = 128
	minEntities = 512
)

// Replicator serves the viewers of one world. Set its exported fields between ticks.
type Replicator struct {
	Pace    wire.Pace
	Catalog string
	// Visible, if set, can hide a subject that is in range. It is called from many goroutines.
	Visible func(z *sim.Zone, viewer, subject *sim.Entity) bool
	// Overflowed lists the viewers that have too many reliable events waiting. The host removes them.
	Overflowed []*Viewer

	world *sim.World
	// now counts calls of Publish. It would take six years to wrap.
	now          uint32
	caches       map[*sim.Zone]*zoneCache
	turns        []turn
	unbound      []*Viewer
	byID         map[wire.ID]*Viewer
	joined       uint32
	events       eventRing
	listeners    []int32
	surroundings surroundings
	// unordered is scratch for orderViewers.
	unordered []turn

	// current lists the zones' caches in order, during Publish.
	current             []*zoneCache
	publishJobs         []publishJob
	parts               int
	idle                idleSenders
	deliver             func(*link.Batch)
	publishJob, sendJob func(part int)
}

// New makes a replicator that hands its packets to deliver, perhaps from several goroutines at once.
func New(world *sim.World, deliver func(*link.Batch)) *Replicator {
	r := &Replicator{
		Pace: wire.Pace{TicksPerSend: 1}, world: world, deliver: deliver, now: inherited,
		caches: map[*sim.Zone]*zoneCache{}, byID: map[wire.ID]*Viewer{},
	}
	r.publishJob, r.sendJob = r.publishPart, r.sendPart
	return r
}

// Add starts a viewer for a character that is in the world, or joins in the next tick.
func (r *Replicator) Add(session link.Session, character int64) *Viewer {
	r.joined++
	v := &Viewer{Session: session, character: character, index: len(r.turns), replicator: r, offset: r.joined}
	r.turns, r.unbound = append(r.turns, turn{viewer: v, offset: v.offset, eager: true}), append(r.unbound, v)
	return v
}

// Remove ends a viewer.
func (r *Replicator) Remove(v *Viewer) {
	last := r.turns[len(r.turns)-1]
	r.turns[v.index], last.viewer.index = last, v.index
	r.turns, v.cache = slices.Delete(r.turns, len(r.turns)-1, len(r.turns)), nil
	r.unbound = slices.DeleteFunc(r.unbound, func(other *Viewer) bool { return other == v })
	if r.byID[v.id] == v {
		delete(r.byID, v.id)
	}
}

// Publish takes in the tick that just ran. Call it after every tick.
func (r *Replicator) Publish() {
	r.now++
	r.Overflowed = r.Overflowed[:0]
	r.unbound = slices.DeleteFunc(r.unbound, r.bind)
	if r.world.IdentitiesChanged {
		r.reintroduce()
	}
	active := 0
	for _, z := range r.world.Zones {
		cache := r.caches[z]
		if cache == nil {
			cache = &zoneCache{zone: z, firstPlace: uint16(len(r.caches)) * zoneStride}
			r.caches[z] = cache
		}
		r.planZone(cache)
		r.current = append(r.current, cache)
		active += len(z.Active)
	}
	runner := r.world.Runner
	if active < minEntities {
		runner = sim.Serial{}
	}
	runner.Run(1+len(r.publishJobs), r.publishJob)
	for _, cache := range r.current {
		if cache.renamed.Swap(false) {
			r.restartViewsOfRenamed(cache)
		}
		r.cacheEvents(cache)
	}
	clear(r.publishJobs)
	clear(r.current)
	r.publishJobs, r.current = r.publishJobs[:0], r.current[:0]
	r.unbound = slices.DeleteFunc(r.unbound, r.bind)
	if len(r.caches) > len(r.world.Zones) {
		maps.DeleteFunc(r.caches, func(_ *sim.Zone, cache *zoneCache) bool { return cache.published != r.now })
	}
}

// reintroduce encodes every entity again and restarts every view, because an identity is sent only on entering one.
func (r *Replicator) reintroduce() {
	for _, cache := range r.caches {
		clear(cache.headers)
		cache.published = 0
	}
	for _, turn := range r.turns {
		turn.viewer.Restart()
	}
}

func (r *Replicator) bind(v *Viewer) bool {
	if v.arriving {
		v.arriving = false
		return false
	}
	_, e := r.world.Player(v.character)
	if e != nil {
		v.id, r.byID[e.ID] = e.ID, v
	}
	return e != nil
}
