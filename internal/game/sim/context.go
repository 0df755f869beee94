package sim

import (
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// TickContext is what a system holds while it works on a run of entities. It gathers
// their output, which the zone takes in slot order whatever the number of cores.
type TickContext struct {
	Tick    int64
	Content *content.World
	Zone    *Zone
	// Candidates is scratch memory for systems.
	Candidates []Candidate
	// Rules is scratch memory for the game's rules.
	Rules any

	registry *Registry
	def      *content.Zone
	maxStep  int32
	// busy lists a part's entities that run their hooks in this tick. Its slots start at firstSlot.
	busy      []int32
	firstSlot int32
	// watchers and idle are for reviewSleep.
	watchers      []int32
	idle          []idleNPC
	near          []int32
	moved         []placement
	effects       []Effect
	events        []Event
	searches      []wire.ID
	commits       []int64
	queries       []saved.Query
	posts         []Post
	scores        []saved.Score
	spawns        []Entity
	removals      []wire.ID
	visibility    []int32
	travels       []travel
	zoneSaves     []saved.ZoneSection
	remoteEffects []Effect
	// drafts holds the components of entities that have yet to be spawned.
	drafts [kindCount]table
}

// scratch is the starting capacity of the lists that a tick fills. They keep whatever they grow to.
// A world may have thousands of instances, each with few entities, so theirs start small.
func (z *Zone) scratch() int {
	if z.IsInstance() {
		return 16
	}
	return 256
}

func newContext(z *Zone) *TickContext {
	scratch := z.scratch()
	few := scratch / 16
	t := &TickContext{
		Zone: z, registry: z.World.registry, Candidates: make([]Candidate, 0, scratch), near: make([]int32, 0, scratch), moved: make([]placement, 0, scratch),
		effects: make([]Effect, 0, scratch), events: make([]Event, 0, scratch), searches: make([]wire.ID, 0, scratch),
		spawns: make([]Entity, 0, few), removals: make([]wire.ID, 0, few), visibility: make([]int32, 0, few),
	}
	z.initTables(&t.drafts)
	for kind := range (AllKinds &^ Characters).each {
		t.drafts[kind].reserve(few)
		t.drafts[kind].free = make([]int32, 0, few)
	}
	return t
}

type placement struct {
	slot int32
	pos  geom.Vec
}

type travel struct {
	id   wire.ID
	zone content.ZoneID
	pos  geom.Vec
}

// Def is the zone as the content defines it.
func (t *TickContext) Def() *content.Zone { return t.def }

// Every is true for e once in each period of ticks, staggered across entities.
func (t *TickContext) Every(e *Entity, period uint64) bool {
	return (uint64(t.Tick)+uint64(e.ID))%period == 0
}

// Hide takes an NPC out of every view and query, or puts it back. Don't call it while acting.
func (t *TickContext) Hide(e *Entity, hidden bool) {
	if e.Hidden != hidden {
		e.Hidden = hidden
		t.visibility = append(t.visibility, e.Slot)
	}
}

// Travel takes a player to a point on any zone's map at the end of the tick.
func (t *TickContext) Travel(e *Entity, zone content.ZoneID, pos geom.Vec) {
	t.travels = append(t.travels, travel{e.ID, zone, pos})
}
