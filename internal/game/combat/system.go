package combat

import (
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// System runs combat. The zero value is ready to use. Casting an item's skill needs the inventory system.
type System struct {
	// Trace, if set, is told how each cast was decided. It is called while
	// acting, so from several goroutines if the world's Runner uses them.
	Trace func(*Trace)
	// TraceEffect, if set, is told what became of each buff, dispel and revive. It is called like Trace.
	TraceEffect func(EffectTrace)
	// Watched, if set, picks the skills that also send a [Landed] effect to each target that they affect.
	Watched func(*content.Skill) bool
	// Allow, if set, may refuse a player's cast that is about to begin. It is called while acting.
	Allow func(t *sim.TickContext, player *sim.Entity, skill content.SkillID, target *sim.Entity) bool
}

// Register implements [sim.System].
func (s System) Register(r *sim.Registry) {
	fighters.Register(r)
	casters.Register(r)
	Proxies.Register(r)
	r.If(func(c *content.World) bool { return !hasManyBuffs(c) }, func() { fewBuffs.Register(r) })
	r.If(hasManyBuffs, func() { manyBuffs.Register(r) })
	r.If(func(c *content.World) bool { return c.Uses.Resources }, func() { resourcePools.Register(r) })
	r.If(func(c *content.World) bool { return c.Uses.CustomAttributes }, func() { customStats.Register(r) })
	r.If(func(c *content.World) bool { return c.Uses.Triggers }, func() { triggerQueues.Register(r) })
	r.If(diminishes, func() { diminishings.Register(r) })
	if s.TraceEffect != nil {
		effectTraced.Listen(r, func(_ *sim.TickContext, _ *sim.Entity, trace EffectTrace) { s.TraceEffect(trace) })
	}
	s.registerCommands(r)
	registerEffects(r)
	registerModifiers(r)
	registerSaving(r)
	registerReplication(r)

	r.On(sim.Spawned, sim.Characters, spawned)
	r.OnBusy(sim.Act, sim.Characters, s.act)
	r.On(sim.Act, sim.Projectiles, func(t *sim.TickContext, e *sim.Entity) { s.fly(t, Of(e)) })
	r.OnBusy(sim.Act, sim.Areas, func(t *sim.TickContext, e *sim.Entity) { s.linger(t, Of(e)) })
	r.OnBusy(sim.Settle, sim.Characters, settle)
	r.OnBusy(sim.Settle, sim.Projectiles|sim.Areas, func(t *sim.TickContext, e *sim.Entity) {
		if t.Tick >= Proxies.Of(e).Expires {
			t.Remove(e)
		}
	})
	r.On(sim.Halted, sim.Players, func(_ *sim.TickContext, e *sim.Entity) { Of(e).Attacking = false })
	r.On(sim.Teleported, sim.Characters, dropCast)
	r.On(sim.Recovered, sim.Characters, func(t *sim.TickContext, e *sim.Entity) {
		dropCast(t, e)
		// The node that died may have cast them.
		Of(e).QueueLength, Of(e).TriggerCount = 0, 0
	})
	registerRevives(r)
	r.OnReload(reload)
}

func dropCast(_ *sim.TickContext, e *sim.Entity) {
	f := fighters.Of(e)
	f.Casting, f.Dashing, f.Channelling = wire.Casting{}, false, false
}

// longAgo is before any tick.
const longAgo = -1 << 20

// spawned gives a new character its attributes. It starts with full health, unless it was saved with less.
func spawned(t *sim.TickContext, entity *sim.Entity) {
	e := Of(entity)
	if e.CastAt, e.HurtAt, e.HostileAt = longAgo, longAgo, longAgo; e.Health == 0 && !e.Dead {
		Restore(t, e)
	} else {
		refresh(t, e)
		decayWhileAway(t, e)
	}
}

func (s System) act(t *sim.TickContext, entity *sim.Entity) {
	e := Of(entity)
	if e.BuffCount > 0 {
		pulseBuffs(t, e)
	}
	if e.Busy() {
		s.continueCast(t, e)
	}
	if e.QueueLength > 0 {
		s.runQueue(t, e)
	}
	if e.TriggerCount > 0 {
		s.runTriggers(t, e)
	}
	if e.Player != nil {
		checkTarget(t, e)
	}
	if e.Attacking {
		s.autoAttack(t, e)
	}
}

// settle runs the timers of respawning, buffs and regeneration.
func settle(t *sim.TickContext, entity *sim.Entity) {
	e := Of(entity)
	if byPlayer(e) {
		if settleExposure(t, e); e.Player != nil && e.Dead && t.Tick >= e.RespawnAt {
			Respawn(t, e, t.Zone.SpawnPoint(t.Roll(entity)))
		}
	}
	if e.Dead {
		e.StayBusy()
		return
	}
	if e.BuffCount > 0 {
		expireBuffs(t, e)
	}
	if e.CastAt == t.Tick && e.HostileAt == t.Tick {
		enterCombat(t, e)
	}
	if t.Every(entity, content.TicksPerSecond) {
		regenerate(t, e)
	}
	showPose(t, e)
	if e.Kind == wire.KindNPC {
		planNextTick(t, e)
	}
}

// planNextTick keeps an NPC busy for as long as act or settle would do anything.
func planNextTick(t *sim.TickContext, e Unit) {
	if e.PlayerOwned || e.BuffCount|e.QueueLength|e.TriggerCount != 0 || e.Dashing || e.Channelling || e.Busy() && e.Moved() {
		e.StayBusy()
		return
	}
	if e.Busy() {
		t.BusyAt(e.Entity, e.Casting.Start+int64(e.Casting.Duration))
	} else if e.Attacking {
		t.BusyAt(e.Entity, e.Caster().SwingAt)
	}
	for _, poseEnds := range [...]int64{e.CastAt + attackPoseTicks, e.HurtAt + hitPoseTicks, e.CombatUntil} {
		if poseEnds > t.Tick {
			t.BusyAt(e.Entity, poseEnds)
		}
	}
	if e.Health < e.Stats[content.MaxHealth] || e.Mana < e.Stats[content.MaxMana] || e.Resources != 0 {
		t.BusyEvery(e.Entity, content.TicksPerSecond)
	}
}
