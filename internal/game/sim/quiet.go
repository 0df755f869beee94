package sim

import "math"

// In most ticks an NPC or an area only walks, stands or waits. It is then quiet: it moves, but skips its [Act] and [Settle] hooks.
// It is busy again when one of its handlers has asked for that tick, when it starts or stops moving, and when it is woken, as by an effect.

// OnBusy is [Registry.On] for an [Act] or [Settle] handler that a quiet NPC or area can skip. The handler, or another of its system,
// must call [Entity.StayBusy] or [TickContext.BusyAt] whenever it will have work. If On adds such a handler, none of its kinds is quiet.
func (r *Registry) OnBusy(hook Hook, kinds Kinds, handle EntityFunc) {
	r.declare(func() { r.addHook(hook, kinds, handle) })
}

// StayBusy runs the entity's hooks in the next tick.
func (e *Entity) StayBusy() { e.quiet = 0 }

// BusyAt runs the entity's hooks again by a tick.
func (t *TickContext) BusyAt(e *Entity, tick int64) {
	e.quiet = uint8(min(max(tick-t.Tick-1, 0), int64(e.quiet)))
}

// BusyEvery runs the entity's hooks in the next tick for which [TickContext.Every] is true.
func (t *TickContext) BusyEvery(e *Entity, period uint64) {
	t.BusyAt(e, t.Tick+int64(period-(uint64(t.Tick)+uint64(e.ID))%period))
}

// WasQuiet reports whether the last tick did nothing to the entity but move it.
func (e *Entity) WasQuiet() bool { return e.skipped }

// moveState is the part of an entity's movement that the hooks react to. A change to it makes a quiet NPC busy.
type moveState struct {
	status          MoveStatus
	moved, airborne bool
}

func (e *Entity) moveState() moveState {
	return moveState{e.Steering.Status, e.Moved(), e.Body.Airborne}
}

// move walks an entity, and lists it for the hooks unless it is quiet.
func (t *TickContext) move(e *Entity) {
	before := e.moveState()
	t.walk(e)
	if e.skipped = e.quiet > 0 && e.moveState() == before; e.skipped {
		e.quiet--
		return
	}
	if e.quiet = 0; t.registry.mayBeQuiet&(1<<e.Kind) != 0 {
		e.quiet = math.MaxUint8
	}
	t.busy = append(t.busy, e.Slot)
}

// markChanged notes a change that an entity did not make itself. It does not wake a sleeper.
func (z *Zone) markChanged(e *Entity) {
	e.quiet, e.skipped = 0, false
	z.sleep.forgetCaptured(e.Slot)
}

func (z *Zone) markAllChanged() {
	for i := range z.Entities {
		if e := &z.Entities[i]; e.ID != 0 {
			z.markChanged(e)
		}
	}
}
