package npc

import (
	"cmp"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/chat"
	"github.com/ninegrid/ninegrid/internal/game/combat"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

const (
	// thinkPeriod is the ticks between a fighting NPC's decisions.
	thinkPeriod = 4
	// evadeDelay is how long it waits for an enemy that it can't reach or can't target.
	evadeDelay = 3 * second
)

var (
	// PhaseBegan carries the number of a phase, from 1. It is raised while acting.
	PhaseBegan = sim.NewSignal[uint8]("npc.phase")
	// GaveUp says that an NPC has left a fight to go home. It is raised while acting.
	GaveUp = sim.NewSignal[struct{}]("npc.gave_up")
)

func (a agent) attack() *content.Skill { return &a.t.Content.Skills[a.e.Attack] }

func (a agent) fight() {
	t, e := a.t, a.e
	if a.MoveGoal == Chasing && e.Steering.Status == sim.Unreachable {
		a.markUnreachable()
	}
	if t.Every(e.Entity, thinkPeriod) || e.Target == 0 {
		a.think()
	} else {
		a.stopShort()
	}
}

// stopShort is all that an NPC does between decisions: it makes sure that it doesn't run into its target.
func (a agent) stopShort() {
	if a.MoveGoal == Chasing && a.Clear {
		if target := combat.Find(a.t, a.e.Target); target.Exists() && combat.Gap(a.e, target) <= a.standOff() {
			a.stand()
		}
	}
}

func (a agent) think() {
	t, e := a.t, a.e
	target := a.selectTarget()
	if leash := a.def().Leash; a.ThreatCount == 0 || leash > 0 && !e.Body.Pos.Within(a.Home, leash) ||
		a.Until != 0 && t.Tick >= a.Until {
		a.evade()
		return
	}
	if !target.Exists() {
		e.Target, e.Attacking, a.Until = 0, false, cmp.Or(a.Until, t.Tick+evadeDelay)
		a.stand()
		return
	}
	a.fightTarget(target)
	a.NoPath = a.threatOf(target.ID).Unreachable
	// An NPC that can't move never passes its leash, so it gives up once it is out of combat.
	if a.NoPath || e.Speed == 0 && e.BuffCount == 0 && !combat.InCombat(t, e) {
		a.Until = cmp.Or(a.Until, t.Tick+evadeDelay)
	} else {
		a.Until = 0
	}
}

func (a agent) fightTarget(target combat.Unit) {
	e := a.e
	e.Target, e.Attacking = target.ID, e.Stats[content.AttackPower] > 0 || e.Stats[content.SpellPower] > 0
	if a.MustCallHelp {
		a.callForHelp(target.ID)
	}
	a.advancePhase()
	if e.Stunned() {
		a.seekPath(target)
	} else if !e.Busy() {
		a.reposition(target)
		a.useSkill(target)
	}
}

// markUnreachable notes that the search for the target failed. Anyone else on the table now comes first.
func (a agent) markUnreachable() {
	if threat := a.threatOf(a.e.Target); threat != nil {
		threat.Unreachable = true
	}
	a.stand()
}

func (a agent) advancePhase() {
	for phases := a.def().Phases; int(a.Phase) < len(phases) && a.e.HealthRatio() <= phases[a.Phase].HealthBelow; a.Phase++ {
		phase := &phases[a.Phase]
		if phase.Buff != 0 {
			combat.ApplyBuff(a.t, a.e, a.e, phase.Buff)
		}
		if phase.Say != "" {
			chat.Say(a.t, a.e.Entity, phase.Say)
		}
		PhaseBegan.Raise(a.t, a.e.Entity, a.Phase+1)
	}
}

// useSkill queues the first skill, by priority, whose conditions hold and which would not be refused.
func (a agent) useSkill(enemy combat.Unit) {
	t, e := a.t, a.e
	if t.Tick < e.Caster().GlobalAt {
		return
	}
	gap, healthRatio := combat.Gap(e, enemy), e.HealthRatio()
	for _, id := range t.Content.NPCSkills(e.Type, e.Role) {
		skill, target, distance := &t.Content.Skills[id], enemy, gap
		if skill.Aim != content.AimSelf {
			distance = max(gap-e.Radius, 0) // a range starts from its edge, and a shape from its centre
		}
		if t.Tick < e.ReadyAt(id) || !combat.CanPay(e, skill) || !skill.AI.Met(&e.Stats, healthRatio, 0, distance, int(a.Phase)) {
			continue
		}
		if skill.Affects == content.Allies {
			target = a.weakestFriend(skill)
		}
		if target.HealthRatio() > skill.AI.TargetHealthBelow || redundant(t, e, skill, target) {
			continue
		}
		request := combat.CastRequest{Skill: id, Target: target.ID, Point: target.Body.Pos, Facing: e.Body.Pos.Bearing(enemy.Body.Pos)}
		if combat.Check(t, e, &request) == 0 {
			e.Face(target.Body.Pos)
			combat.Queue(e, &request)
			return
		}
	}
}

// redundant reports whether a skill would only heal the healthy, renew a buff, dispel nothing or replace pets.
func redundant(t *sim.TickContext, e combat.Unit, skill *content.Skill, target combat.Unit) bool {
	if skill.Aim == content.AimSelf && skill.SelfOnly() {
		target = e
	}
	switch {
	case skill.Damage.IsSet() || skill.Dash != 0:
		return false
	case skill.Heal.IsSet():
		return target.HealthRatio() == content.Whole
	case skill.Summon != 0:
		return e.PetCount > 0 || e.Owner != 0
	case skill.Buff != 0:
		return target.StacksOf(skill.Buff) >= t.Content.Buffs[skill.Buff].Stacks
	case skill.SelfBuff != 0:
		return e.StacksOf(skill.SelfBuff) >= t.Content.Buffs[skill.SelfBuff].Stacks
	}
	return skill.Dispel.Tags != 0 && !combat.CanDispel(t, skill, target)
}

// weakestFriend is the most wounded of its own faction that a skill could reach, or else itself. A pet puts its owner first.
func (a agent) weakestFriend(skill *content.Skill) combat.Unit {
	t, e := a.t, a.e
	radius := combat.Reach(e, skill)
	if skill.Aim == content.AimSelf {
		radius = skill.Shape.Radius
	}
	if owner := combat.Find(t, e.Owner); combat.Targetable(owner) && owner.HealthRatio() < e.HealthRatio() && combat.Gap(e, owner) <= radius {
		return owner
	}
	weakest := e
	if radius == 0 || t.Content.Hostile(e.Faction, e.Faction) {
		return e
	}
	for _, slot := range t.NearFaction(e.Faction, e.Body.Pos, radius) {
		other := combat.At(t, slot)
		if other.Faction == e.Faction && combat.Targetable(other) && other.HealthRatio() < weakest.HealthRatio() &&
			combat.Gap(e, other) <= radius && a.threatOf(other.ID) == nil {
			weakest = other
		}
	}
	return weakest
}
