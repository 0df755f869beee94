package npc

import (
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/combat"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// System runs NPCs. The zero value is ready to use.
type System struct {
	// Scripted, if set, picks the types whose behaviour out of combat is left to a game's own rules.
	Scripted func(*content.NPC) bool
}

// Register implements [sim.System].
func (s System) Register(r *sim.Registry) {
	Brains.Register(r)
	Threats.Register(r)
	r.OnOpen(func(t *sim.TickContext) { populate(t, make([]bool, len(t.Def().Spawns))) })
	r.OnReload(reload)
	r.OnBusy(sim.Act, sim.NPCs, s.act)
	r.OnBusy(sim.Settle, sim.NPCs, settle)
	combat.Damage.Handle(r, takeHit)
	combat.Aggro.Handle(r, takeHit)
	combat.Support.Handle(r, takeSupport)
	helpCall.Handle(r, answerHelpCall)
	registerContributions(r)
	sim.LoadZoneEntities(r, respawnSection, loadRespawns)
}

// agent is an NPC with all that its AI needs.
type agent struct {
	*Brain
	t *sim.TickContext
	e combat.Unit
}

func agentOf(t *sim.TickContext, e *sim.Entity) agent { return agent{Brains.Of(e), t, combat.Of(e)} }

func (a agent) def() *content.NPC     { return &a.t.Content.NPCs[a.e.Type] }
func (a agent) spawn() *content.Spawn { return spawnOf(a.t.Def(), a.Brain) }

func (a agent) place() geom.Vec {
	if a.Spawn == noSpawn {
		return a.Home
	}
	return a.spawn().Places[a.Place]
}

// act decides what an NPC does, unless it is a pet.
func (s System) act(t *sim.TickContext, e *sim.Entity) {
	if e.Owner != 0 {
		return
	}
	a := agentOf(t, e)
	switch a.State {
	case Idle:
		if t.Every(e, scanPeriod) && a.notice() {
			a.fight()
		} else {
			s.behave(a)
		}
	case Fighting:
		a.fight()
	case Corpse:
		payIfUnpaid(t, e)
	}
}

// settle does what changes how others see an NPC: evading, healing at home, dying and respawning.
func settle(t *sim.TickContext, e *sim.Entity) {
	a := agentOf(t, e)
	if e.Dead {
		a.runCorpse()
	} else if a.State == Returning {
		a.walkHome()
	}
	a.e.Evading = a.State == Returning || a.State == Fighting && a.NoPath
	e.KeepAwake = a.State != Idle && !e.Hidden
	a.planNextTick()
}

// planNextTick keeps an NPC busy for as long as act or settle would do anything.
func (a agent) planNextTick() {
	t, e := a.t, a.e.Entity
	switch {
	case a.State == Idle:
		if t.BusyEvery(e, scanPeriod); e.Steering.Status != sim.Moving {
			t.BusyAt(e, a.Until)
		}
	case a.State == Returning:
		t.BusyAt(e, a.Until)
	case a.State == Fighting && a.e.Target != 0 && (a.MoveGoal != Chasing || !a.Clear && e.Steering.Status == sim.Moving):
		t.BusyEvery(e, thinkPeriod)
	default:
		e.StayBusy()
	}
}

// canEngage reports whether e is an NPC that an enemy can draw into a fight now.
func canEngage(e *sim.Entity, enemy wire.ID) bool {
	return Brains.Has(e) && e.Owner == 0 && !e.Dead && Brains.Of(e).State <= Fighting && enemy != e.ID
}

func takeHit(t *sim.TickContext, e *sim.Entity, _ wire.ID, hit *combat.Hit) {
	if !canEngage(e, hit.Caster) {
		return
	}
	// The NPC would give up a fight with a friend at once, and giving up heals it.
	if attacker := t.Zone.Find(hit.Caster); attacker == nil || t.Content.Hostile(e.Faction, attacker.Faction) {
		agentOf(t, e).engage(hit.Caster, hit.Threat, true)
	}
}

func takeSupport(t *sim.TickContext, e *sim.Entity, _ wire.ID, assist *combat.Assist) {
	if !canEngage(e, assist.Caster) {
		return
	}
	if a := agentOf(t, e); a.threatOf(assist.Ally) != nil {
		if assist.Threat > 0 {
			a.engage(assist.Caster, assist.Threat, false)
		}
		a.creditHealing(assist)
	}
}
