package sim

import (
	"fmt"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// System is a part of the game that runs inside the tick. It keeps all its state in components,
// so that the state can be checkpointed and handed to another node.
type System interface {
	// Register declares the system's components, commands, effects, saved sections and hooks.
	// It is called once for each world. Handlers run in the order in which they were registered.
	Register(*Registry)
}

// Hook is a point in an entity's life at which systems run.
type Hook uint8

// The hooks. Act and Settle run in parallel, and so may Teleported. The rest are serial.
const (
	// Act runs in every tick. It may read other entities.
	Act Hook = iota
	// Settle ends every tick, once the entity has applied its effects.
	Settle
	// Spawned completes a new entity. It must not call [Zone.Spawn].
	Spawned
	// Teleported follows a teleport, within a zone or between zones.
	Teleported
	// Halted stops a player whose client has gone silent, or is leaving.
	Halted
	// Confirmed says that the store has saved all of a player's pending state: see [TickContext.Commit].
	Confirmed
	// Recovered follows a restore from a dead node's checkpoint. Others may have seen the entity's later actions.
	Recovered
	// ExitingZone comes just before a player travels to another zone, or leaves the world.
	ExitingZone
	// LeavingWorld comes just before a player's last save. It may call [Zone.Spawn].
	LeavingWorld

	hookCount = iota
)

// EntityFunc is a system's handler for a [Hook].
type EntityFunc = func(t *TickContext, e *Entity)

// Registry is what a world's systems have declared.
type Registry struct {
	names          map[string]bool
	layouts        [kindCount]layout
	zoneComponents []*componentType
	hooks          [hookCount][kindCount][]EntityFunc
	commands       [wire.CommandKinds][]func(*TickContext, *Entity, *wire.Command)
	requests       [wire.Actions]RequestFunc
	replies        []func(*TickContext, *Entity, *saved.Reply)
	effects        [maxEffectKinds]effectHandlers
	signals        [maxSignals][]any
	open, endTick  []func(*TickContext)
	reload         []func(*TickContext, *content.World)
	review         []func(*TickContext, *Entity, *Effect)
	answer         []func(t *TickContext, e *Entity, key int32, data string)
	broadcast      []func(t *TickContext, key, data string)
	intercepts     []func(*TickContext, *Entity, *Effect)
	needsShared    bool
	mayBeQuiet     Kinds
	holds          []func(*TickContext, *Entity) bool
	// layouts, hooks and replication are made from the declarations. needed is set within If.
	declarations []declaration
	needed       func(*content.World) bool
	persistence
	replication
}

func newRegistry(c *content.World, systems []System) *Registry {
	r := &Registry{names: map[string]bool{}}
	histories.Register(r)
	routes.Register(r)
	r.reserveName("section", PlaceSection.Tag)
	LoadZoneState(r, doorSection, loadDoors)
	for _, system := range systems {
		system.Register(r)
	}
	r.arrange(c)
	return r
}

// reserveName panics if two systems use one name, as each would read the other's data.
func (r *Registry) reserveName(what, name string) {
	if r.names[what+" "+name] {
		panic(fmt.Sprintf("sim: the %s %q is registered twice", what, name))
	}
	r.names[what+" "+name] = true
}

func (r *Registry) addComponent(c *componentType) {
	r.reserveName("component", c.name)
	r.declare(func() { r.layOut(c) })
}

func (r *Registry) layOut(c *componentType) {
	for kind := range c.kinds.each {
		l := &r.layouts[kind]
		l.components = append(l.components, c)
		if c.flags&Hot != 0 {
			l.hot = append(l.hot, c.start(hotBytes))
		}
		if c.flags&Shared != 0 {
			l.shared = append(l.shared, c)
		}
		if c.flags&(Hot|Shared) == Hot|Shared {
			l.hotShared = append(l.hotShared, c.start(hotBytes))
		}
		if c.flags&ToOwner != 0 {
			l.toOwner = append(l.toOwner, c.ownerPart())
		}
	}
}

// On runs a handler at a hook, for entities of some kinds.
func (r *Registry) On(hook Hook, kinds Kinds, handle EntityFunc) {
	r.declare(func() {
		r.addHook(hook, kinds, handle)
		if hook == Act || hook == Settle {
			r.mayBeQuiet &^= kinds
		}
	})
}

func (r *Registry) addHook(hook Hook, kinds Kinds, handle EntityFunc) {
	for kind := range kinds.each {
		r.hooks[hook][kind] = append(r.hooks[hook][kind], handle)
	}
}

// OnCommand handles a kind of player's command. It is serial.
func (r *Registry) OnCommand(kind wire.CommandKind, handle func(t *TickContext, e *Entity, c *wire.Command)) {
	r.commands[kind] = append(r.commands[kind], handle)
}

// OnOpen fills a new zone. It is serial.
func (r *Registry) OnOpen(handle func(*TickContext)) { r.open = append(r.open, handle) }

// OnReload adapts a zone to new tables. It is serial.
func (r *Registry) OnReload(handle func(t *TickContext, previous *content.World)) {
	r.reload = append(r.reload, handle)
}

// OnReview sees, and may change, each effect just before its target applies it. It is serial.
func (r *Registry) OnReview(handle func(t *TickContext, target *Entity, effect *Effect)) {
	r.review = append(r.review, handle)
}

// OnIntercept is like OnReview, and follows it, but runs in parallel under the rules of the [Act] hook.
func (r *Registry) OnIntercept(handle func(t *TickContext, target *Entity, effect *Effect)) {
	r.declare(func() { r.intercepts = append(r.intercepts, handle) })
}

// OnEndTick runs once all of a zone's entities have settled, on the node that owns the zone's state.
// It is serial, and may change the whole zone.
func (r *Registry) OnEndTick(handle func(*TickContext)) { r.endTick = append(r.endTick, handle) }

// OnAnswer takes the result of work done outside the tick, for a player or, if e is nil, for the zone. It is serial.
func (r *Registry) OnAnswer(handle func(t *TickContext, e *Entity, key int32, data string)) {
	r.answer = append(r.answer, handle)
}

// HoldLeaving keeps a player who has asked to leave in the world for as long as hold reports true, up to [MaxLinger].
func (r *Registry) HoldLeaving(hold func(t *TickContext, e *Entity) bool) {
	r.holds = append(r.holds, hold)
}

// run calls the handlers of a hook that can't spawn.
func (t *TickContext) run(hook Hook, e *Entity) {
	for _, handle := range t.registry.hooks[hook][e.Kind] {
		handle(t, e)
	}
}
