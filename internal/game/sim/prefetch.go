package sim

import (
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/base/memory"
)

// The awake entities are scattered among the sleepers, so the processor can't foresee the next one.
// Each phase therefore prefetches an entity farAhead of the one that it is working on, and the
// entity's components nearAhead.
const (
	farAhead  = 12
	nearAhead = 5

	// hotBytes is how much of a [Hot] component is prefetched.
	hotBytes = 128
	// A [ToOwner] component is prefetched whole up to maxOwnerBytes. Of a larger one, only the first ownerStart bytes are.
	maxOwnerBytes = 208
	ownerStart    = 32
	// hotEntity is the start of an Entity, which every tick reads.
	hotEntity = unsafe.Offsetof(Entity{}.Ownership)
	// hotInputs is a Player up to its queue of inputs.
	hotInputs = unsafe.Offsetof(Player{}.Inputs) + unsafe.Offsetof(Inputs{}.queue)
)

// Scattered reports whether some slots, in order, leave gaps or are few. Otherwise the processor prefetches their entities better by itself.
func Scattered(slots []int32) bool {
	return len(slots) < minPart || uint(slots[len(slots)-1]-slots[0]) > uint(len(slots)+len(slots)/4)
}

// PrefetchFirst starts loading the entities that come too early in a pass for it to load them ahead. A small zone has few others.
func (z *Zone) PrefetchFirst(slots []int32) {
	for _, slot := range slots[:min(len(slots), farAhead)] {
		memory.Prefetch(&z.Entities[slot])
	}
}

// entityAt is the entity of slots[i], in a phase that runs their hooks in order.
func (z *Zone) entityAt(slots []int32, i int) *Entity {
	if i+farAhead < len(slots) {
		memory.PrefetchStart(&z.Entities[slots[i+farAhead]], hotEntity)
	}
	if i+nearAhead < len(slots) {
		near := &z.Entities[slots[i+nearAhead]]
		near.prefetch(near.table.hot)
	}
	return &z.Entities[slots[i]]
}

// prefetchZones loads what the serial end of a tick reads of the zones that follow the first. Other cores have just written it.
func prefetchZones(zones []*Zone) {
	if len(zones) > 4 {
		memory.PrefetchStart(zones[4], unsafe.Offsetof(Zone{}.tables))
		memory.PrefetchPart(zones[4], unsafe.Offsetof(Zone{}.savedDoors), unsafe.Sizeof(Zone{})-unsafe.Offsetof(Zone{}.savedDoors))
	}
	if len(zones) > 3 {
		memory.PrefetchAll(zones[3].contexts)
		memory.PrefetchAll(zones[3].Events[:min(len(zones[3].Events), 4)])
	}
	if len(zones) > 2 {
		memory.PrefetchStart(zones[2].contexts[0], unsafe.Offsetof(TickContext{}.drafts))
	}
}

func (e *Entity) prefetch(columns []memory.Column) {
	memory.PrefetchRow(&e.table.columns, columns, e.row)
}

// start is the first bytes of a component.
func (c *componentType) start(bytes uintptr) memory.Column {
	return memory.Column{Table: uintptr(c.id) * unsafe.Sizeof(column{}), RowSize: c.size, Bytes: min(c.size, bytes)}
}

func (c *componentType) ownerPart() memory.Column {
	if c.size > maxOwnerBytes {
		return c.start(ownerStart)
	}
	return c.start(maxOwnerBytes)
}

func (e *Entity) prefetchMovement(tick int64) {
	const point = unsafe.Sizeof(History{}[0])
	memory.PrefetchPart(e.History(), uintptr(uint64(tick)%uint64(len(History{})))*point, point)
	if e.Steering.Status == Moving && !e.Steering.straight {
		const waypoint = unsafe.Sizeof(route{}[0])
		memory.PrefetchPart(routes.Of(e), uintptr(e.Steering.next)*waypoint, waypoint)
	}
	if e.Player != nil {
		memory.PrefetchStart(e.Player, hotInputs+unsafe.Offsetof(input{}.point))
	}
}

// prefetchWhole loads all of the entities that follow the first, for a hash or a checkpoint.
func prefetchWhole(entities []*Entity) {
	if len(entities) > 4 {
		memory.Prefetch(entities[4])
	}
	if len(entities) > 1 && entities[1].ID != 0 {
		e := entities[1]
		for _, c := range e.table.components {
			memory.PrefetchStart((*byte)(e.table.value(c, e.row)), c.size)
		}
	}
}

// commandBatch is how many commands' players are prefetched at once.
const commandBatch = 32

// prefetchPlayers loads the players that the commands are for. Short loops let the waits for memory overlap.
func (w *World) prefetchPlayers(commands []Command) {
	var entities [commandBatch]*Entity
	for i := range commands {
		_, entities[i] = w.Player(commands[i].Character)
		memory.PrefetchStart(entities[i], 1)
	}
	for _, e := range entities {
		if e != nil {
			memory.PrefetchStart(e.Player, hotInputs+unsafe.Sizeof(input{}))
		}
	}
}

// PrefetchView starts loading the components that [World.UpdateView] reads. Prefetch the entity itself some time before.
func (e *Entity) PrefetchView() {
	if e.table != nil {
		e.prefetch(e.table.hotShared)
	}
}

// PrefetchOwnerState starts loading what a player's own client is told. Prefetch the entity itself some time before.
func (e *Entity) PrefetchOwnerState() {
	if e.Player != nil {
		memory.PrefetchStart(e.Player, hotInputs)
		e.prefetch(e.table.toOwner)
	}
}
