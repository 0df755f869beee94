package sim

import (
	"cmp"
	"slices"

	"github.com/ninegrid/ninegrid/internal/base/memory"
)

const (
	// A parallel phase is cut into at most maxParts runs, of at least minPart entities.
	maxParts = 64
	minPart  = 128
)

// phases is a zone's working memory for a tick.
type phases struct {
	// contexts[0] serves the serial phases, and the rest a part each.
	contexts []*TickContext
	parts    int
	// alone is whether the zone has all the cores in this tick, as no other runs beside it.
	alone      bool
	effects    []Effect
	deliveries []delivery
	// Bound once, as making a method value allocates.
	moveJob, actJob, interceptJob, settleJob, sleepJob func(part int)
	compare                                            func(a, b delivery) int
}

func (z *Zone) initPhases() {
	z.contexts = []*TickContext{newContext(z)}
	z.effects, z.deliveries, z.Events = make([]Effect, 0, z.scratch()), make([]delivery, 0, z.scratch()), make([]Event, 0, z.scratch())
	z.moveJob, z.actJob, z.settleJob, z.compare = z.movePart, z.actPart, z.settlePart, z.compareDeliveries
	z.interceptJob, z.sleepJob = z.interceptPart, z.sleepPart
}

func (z *Zone) partContext(i int) *TickContext {
	t := z.contexts[i]
	t.Tick, t.Content, t.def = z.World.Tick, z.World.Content, z.Def()
	return t
}

// Context is the context of the serial phases. A host may also use it between ticks.
func (z *Zone) Context() *TickContext { return z.partContext(0) }

// moveAndAct is the zone's tick from its commands until its effects are ready to land.
func (z *Zone) moveAndAct() {
	z.runSearches(z.Context())
	z.collect(z.contexts)
	z.mark(PhaseSearch)

	z.listActive()
	z.cutIntoParts()
	z.runParts(z.moveJob)
	z.collect(z.contexts)
	z.recordMaxStep()
	z.stepGhosts()
	z.mark(PhaseMove)

	z.runParts(z.actJob)
	z.collect(z.contexts)
	z.mark(PhaseAct)
	z.addressEffects()
	z.mark(PhaseSettle)
}

func (z *Zone) settle() {
	if len(z.World.registry.intercepts) > 0 && len(z.deliveries) > 0 {
		// A collect here would forget the effects, so the one below takes this output too.
		z.runParts(z.interceptJob)
	}
	z.runParts(z.settleJob)
	z.collect(z.contexts)
	z.mark(PhaseSettle)
}

func (z *Zone) movePart(part int) {
	t, slots := z.partContext(part+1), PartOf(z.Active, part, z.parts)
	if t.busy, t.firstSlot = t.busy[:0], 0; part > 0 {
		t.firstSlot = slots[0]
	}
	z.PrefetchFirst(slots)
	scattered := Scattered(slots)
	for i, slot := range slots {
		if scattered && i+farAhead < len(slots) {
			memory.PrefetchStart(&z.Entities[slots[i+farAhead]], hotEntity)
		}
		if i+nearAhead < len(slots) {
			z.Entities[slots[i+nearAhead]].prefetchMovement(t.Tick)
		}
		t.move(&z.Entities[slot])
	}
}

func (z *Zone) recordMaxStep() {
	var longest int32
	for _, t := range z.contexts {
		longest, t.maxStep = max(longest, t.maxStep), 0
	}
	*z.maxSteps.at(z.World.Tick) = longest
}

func (z *Zone) actPart(part int) {
	t := z.partContext(part + 1)
	for i := range t.busy {
		t.run(Act, z.entityAt(t.busy, i))
	}
}

// settlePart takes the part's busy entities and the targets of effects, in slot order.
func (z *Zone) settlePart(part int) {
	t := z.partContext(part + 1)
	waiting := z.deliveries[z.firstDelivery(part):z.firstDelivery(part+1)]
	for i := 0; i < len(t.busy) || len(waiting) > 0; {
		var e *Entity
		if i == len(t.busy) || len(waiting) > 0 && waiting[0].slot < t.busy[i] {
			e = &z.Entities[waiting[0].slot]
		} else {
			e = z.entityAt(t.busy, i)
			i++
		}
		for ; len(waiting) > 0 && waiting[0].slot == e.Slot; waiting = waiting[1:] {
			t.land(e, &z.effects[waiting[0].index])
		}
		t.run(Settle, e)
	}
}

func (z *Zone) firstDelivery(part int) int {
	if part == z.parts {
		return len(z.deliveries)
	}
	first, _ := slices.BinarySearchFunc(z.deliveries, z.contexts[part+1].firstSlot, func(d delivery, slot int32) int { return cmp.Compare(d.slot, slot) })
	return first
}

func (z *Zone) interceptPart(part int) {
	t := z.partContext(part + 1)
	// All of a target's effects go to one part.
	start := func(part int) int {
		i := len(z.deliveries) * part / z.parts
		for i > 0 && i < len(z.deliveries) && z.deliveries[i].slot == z.deliveries[i-1].slot {
			i++
		}
		return i
	}
	for _, d := range z.deliveries[start(part):start(part+1)] {
		t.intercept(&z.Entities[d.slot], &z.effects[d.index])
	}
}

func (z *Zone) review() {
	for _, review := range z.World.registry.review {
		for _, d := range z.deliveries {
			review(z.Context(), &z.Entities[d.slot], &z.effects[d.index])
		}
	}
}

func (z *Zone) endTick() {
	if z.Remote {
		return
	}
	for _, handle := range z.World.registry.endTick {
		handle(z.Context())
	}
}

// addressEffects puts the waiting effects in order, and wakes their targets.
func (z *Zone) addressEffects() {
	for i := range z.effects {
		if e := z.Find(z.effects[i].Target); e != nil && !e.Ghost() {
			z.Wake(e)
			z.deliveries = append(z.deliveries, delivery{e.Slot, int32(i)})
		} else {
			z.sendRemote(&z.effects[i])
		}
	}
	slices.SortFunc(z.deliveries, z.compare)
	if len(z.deliveries) == 0 {
		z.effects = z.effects[:0]
	}
	z.listActive()
}

func (z *Zone) upkeep() {
	t := z.Context()
	for _, id := range t.removals {
		if e := z.Find(id); e != nil {
			z.Remove(e)
		}
	}
	// Admitting one entity may ask for another, so the list can grow.
	for i := 0; i < len(t.spawns); i++ {
		z.Spawn(&t.spawns[i])
	}
	t.removals, t.spawns = t.removals[:0], t.spawns[:0]
}
