package sim

import (
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Config is what a world starts from, besides its content and systems.
type Config struct {
	// Tick is the last tick that ran.
	Tick int64 `tag:"1"`
	// Scatter spreads players' arrivals within this distance of the spawn point.
	Scatter int32 `tag:"2"`
	// Date is the date of that tick, in Unix milliseconds. It advances with the ticks, and [SetDate] corrects it.
	Date int64 `tag:"3"`
}

// World is every running zone.
type World struct {
	Config
	Content *content.World
	Zones   []*Zone
	Dormant []*Dormant
	// Commits lists the characters that asked, in the last tick, to be saved at once.
	Commits []int64
	// Queries lists what the last tick asked of the store. Each is owed a [Reply].
	Queries []saved.Query
	// Posts lists what players said in the last tick, and Scores their changed scores.
	Posts  []Post
	Scores []saved.Score
	// Departed holds the last save of each player that left in the last tick.
	Departed []Save
	// ZoneSaves lists the sections of zones that changed in the last tick.
	ZoneSaves []saved.ZoneSection
	// IdentitiesChanged is whether a reload in the last tick changed an entity's identity or the view cap.
	IdentitiesChanged bool
	// InstanceDoors are the doors that were set for instances yet to open, in order of zone and door.
	InstanceDoors []InstanceDoor
	// Shared is empty unless a system has asked for it: see [Registry.NeedShared].
	Shared SharedCopy
	// Runner spreads the parallel phases over cores.
	Runner Runner
	// AfterPhase, if set, lets a host time the tick.
	AfterPhase func(Phase)
	// Border is nil unless the world is shared among a cluster.
	Border *Border

	registry *Registry
	edits    editLog
	// ghostIdentityChanged is set between ticks, and becomes the next tick's IdentitiesChanged.
	ghostIdentityChanged bool
	// leavers lists the characters that may be leaving. spareLeavers is scratch.
	leavers, spareLeavers []int64
	lastID                wire.ID
	players               map[int64]location
	schedule              schedule
	hashing               hashing
}

type location struct {
	zone *Zone
	slot int32
}

// Phase is a part of the tick.
type Phase uint8

// The phases, in order.
const (
	PhaseCommands Phase = iota
	PhaseSearch
	PhaseMove
	PhaseAct
	PhaseSettle
	PhaseUpkeep
)

func (p Phase) String() string {
	return [...]string{"commands", "search", "move", "act", "settle", "upkeep"}[p]
}

func (w *World) mark(p Phase) {
	if w.AfterPhase != nil {
		w.AfterPhase(p)
	}
}

func emptyWorld(c *content.World, config Config, systems []System) *World {
	return &World{Config: config, Content: c, Runner: Serial{}, registry: newRegistry(c, systems), players: map[int64]location{}}
}

// New opens every zone that isn't instanced.
func New(c *content.World, config Config, systems ...System) *World {
	return emptyWorld(c, config, systems).openShared(ZoneState{})
}

// NewRemote is [New] for a cluster's node, which owns nothing until it is handed something. No NPC is placed.
func NewRemote(c *content.World, config Config, systems ...System) *World {
	return emptyWorld(c, config, systems).openShared(ZoneState{Remote: true})
}

func (w *World) openShared(state ZoneState) *World {
	for id := range w.Content.Zones {
		if !w.Content.Zones[id].Instanced {
			w.openAs(content.ZoneID(id), Instance{}, state)
		}
	}
	return w
}

func (w *World) open(id content.ZoneID, instance Instance) *Zone {
	return w.openAs(id, instance, ZoneState{})
}

func (w *World) openAs(id content.ZoneID, instance Instance, state ZoneState) *Zone {
	z := w.newZone(id, instance)
	z.ZoneState = state
	for _, other := range w.Zones {
		if other != z && other.ID == id {
			z.Opened = max(z.Opened, other.Opened+1)
		}
	}
	if z.Doors = w.startingDoors(id); instance.Key != 0 && instance.Owner == 0 {
		z.Doors = w.firstCopy(id).Doors
	}
	z.savedDoors = z.Doors
	for _, handle := range w.registry.open {
		handle(z.Context())
	}
	z.upkeep()
	z.gather()
	return z
}

// Player finds a character in the world. Both results are nil if it isn't there.
func (w *World) Player(character int64) (*Zone, *Entity) {
	at, ok := w.players[character]
	if !ok {
		return nil, nil
	}
	return at.zone, &at.zone.Entities[at.slot]
}

// Step runs one tick.
func (w *World) Step(commands []Command) {
	w.Tick, w.Date = w.Tick+1, w.Date+tickMillis
	w.Departed, w.ZoneSaves = w.Departed[:0], w.ZoneSaves[:0]
	w.Commits, w.Queries, w.IdentitiesChanged = w.Commits[:0], w.Queries[:0], w.ghostIdentityChanged
	w.ghostIdentityChanged = false
	w.Posts, w.Scores = w.Posts[:0], w.Scores[:0]
	for _, z := range w.Zones {
		z.Events = z.Events[:0]
		z.sleep.beginTick()
		z.rolls = 0
	}
	for i := range commands {
		if i%commandBatch == 0 {
			w.prefetchPlayers(commands[i:min(i+commandBatch, len(commands))])
		}
		w.execute(&commands[i])
	}
	w.askForShared()
	w.mark(PhaseCommands)
	w.stepZones()
	for _, z := range w.Zones {
		w.runTravels(z)
	}
	w.placePlayers()
	w.departLeavers()
	for _, z := range w.Zones {
		z.saveDoors()
		z.gather()
		z.publishGhosts()
		z.listActive()
		z.ViewChanges = z.Space.Flush()
	}
	w.retireInstances()
	w.mark(PhaseUpkeep)
}

func (w *World) runTravels(z *Zone) {
	t := z.Context()
	for _, trip := range t.travels {
		if e := z.Find(trip.id); e != nil {
			w.travel(z, e, trip.zone, trip.pos)
		}
	}
	t.travels = t.travels[:0]
}

// travel moves a player, with its id and all its state, to a point of any zone.
func (w *World) travel(from *Zone, e *Entity, zone content.ZoneID, pos geom.Vec) {
	if zone == from.ID {
		from.Context().Teleport(e, pos)
		return
	}
	e.Player.entrance = entrance{}
	w.enter(from, e, zone, pos, e.Player.InstanceOwner())
}

// transfer moves a player, whose [ExitingZone] hook has run, to a point of any zone or instance.
func (z *Zone) transfer(e *Entity, to *Zone, pos geom.Vec) *Entity {
	if to != z {
		effects := z.takeOwnEffects(e.ID)
		leaving := z.vacate(e)
		leaving.Body.Pos, leaving.Steering.queued = pos, false
		e, to.effects = to.insert(&leaving), append(to.effects, effects...)
	}
	to.Context().Teleport(e, pos)
	return e
}
