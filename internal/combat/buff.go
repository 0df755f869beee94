package combat

import (
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// Bestow sends a buff to a target, working out its amounts from the two as they are now.
func Bestow(t *sim.Turn, from, target *sim.Entity, id content.BuffID) {
	buff, in := &t.Content.Buffs[id], inputs(t, from, target)
	effect := sim.Effect{
		Kind: bestow, Target: target.ID, Credit: credit(from), Subject: id, Heal: buff.Heal.Eval(&in), Shield: buff.Shield.Eval(&in),
	}
	if buff.Damage.IsSet() {
		in.Amount = buff.Damage.Eval(&in)
		effect.Amount = t.Content.Formulas.Damage[buff.School].Eval(&in)
	}
	t.Send(from, effect)
}

// bear puts a buff on e. Renewing one keeps its beat, or a quick enough caster would never let it pulse.
func bear(t *sim.Turn, e *sim.Entity, effect *sim.Effect) {
	def := &t.Content.Buffs[effect.Subject]
	if def.Retired || def.Harmful && e.Evading {
		return
	}
	buff := e.Bearing(effect.Subject)
	if buff == nil {
		buff = roomForBuff(e)
		buff.ID, buff.Beat = effect.Subject, int32(t.Tick%int64(max(def.Period, 1)))
	}
	buff.Until, buff.Source = t.Tick+int64(def.Duration), effect.Credit
	buff.Damage, buff.Heal, buff.Shield = effect.Amount, effect.Heal, effect.Shield
	refresh(t, e)
	if def.Stun {
		disrupt(t, e)
	}
}

// roomForBuff is a free place, or else that of the buff nearest its end.
func roomForBuff(e *sim.Entity) *sim.Buff {
	if e.BuffCount < sim.MaxBuffs {
		e.BuffCount++
		return &e.Buffs[e.BuffCount-1]
	}
	soonest := &e.Buffs[0]
	for i := range e.Buffs {
		if e.Buffs[i].Until < soonest.Until {
			soonest = &e.Buffs[i]
		}
	}
	return soonest
}

// pulseBuffs sends e its own damage and healing over time, in their casters' names.
func pulseBuffs(t *sim.Turn, e *sim.Entity) {
	for i := range e.Buffs[:e.BuffCount] {
		buff := &e.Buffs[i]
		if buff.Damage == 0 && buff.Heal == 0 || t.Tick > buff.Until ||
			(t.Tick-int64(buff.Beat))%int64(max(t.Content.Buffs[buff.ID].Period, 1)) != 0 {
			continue
		}
		pulse := sim.Effect{Target: e.ID, Credit: buff.Source, Subject: buff.ID, Flags: wire.HitOverTime}
		if buff.Heal > 0 {
			pulse.Kind, pulse.Amount = Mend, buff.Heal
			t.Send(e, pulse)
		}
		if buff.Damage > 0 {
			pulse.Kind, pulse.Amount, pulse.Threat = Harm, buff.Damage, buff.Damage
			t.Send(e, pulse)
		}
	}
}

// absorb spends shields on some damage, and returns the rest. A spent shield ends its buff.
func absorb(t *sim.Turn, e *sim.Entity, damage int32) int32 {
	for i := range e.Buffs[:e.BuffCount] {
		buff := &e.Buffs[i]
		if held := min(buff.Shield, damage); held > 0 {
			damage -= held
			if buff.Shield -= held; buff.Shield == 0 {
				buff.Until = t.Tick
			}
		}
	}
	return damage
}

// dropBuffs removes the buffs that are over, and reports whether there were any.
func dropBuffs(e *sim.Entity, over func(*sim.Buff) bool) bool {
	had := e.BuffCount
	e.BuffCount = 0
	for i := range e.Buffs[:had] {
		if !over(&e.Buffs[i]) {
			e.Buffs[e.BuffCount] = e.Buffs[i]
			e.BuffCount++
		}
	}
	return e.BuffCount != had
}

// Cleanse removes all of e's buffs, good and bad. Don't call it while acting.
func Cleanse(t *sim.Turn, e *sim.Entity) {
	if e.BuffCount > 0 {
		e.BuffCount = 0
		refresh(t, e)
	}
}
