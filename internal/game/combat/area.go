package combat

import (
	"cmp"
	"slices"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// resolve applies a skill from a caster or its projectile, and spawns its area if it lingers.
func (s System) resolve(t *sim.TickContext, from Unit, id content.SkillID, a *aim) {
	skill := &t.Content.Skills[id]
	if skill.Area {
		s.resolveArea(t, from, id, a)
		if skill.Linger > 0 {
			spawnArea(t, from, id, a)
		}
		return
	}
	target := cmp.Or(a.target, from)
	if !target.Kind.Character() {
		return
	}
	trace := s.startTrace(t, from, id, a)
	origin := from.Body.Pos
	if from.Kind == wire.KindProjectile {
		origin = target.Body.Pos.Sub(geom.FromPolar(from.Facing, max(-skill.Knockback, 0)+geom.Metre+target.Radius))
	}
	trace.record(target, a.view.position(t, from, target), s.applySkill(t, from, id, target, origin, a.info))
	s.report(trace)
}

// resolveArea applies a skill to the targets in its shape.
func (s System) resolveArea(t *sim.TickContext, from Unit, id content.SkillID, a *aim) {
	skill, trace := &t.Content.Skills[id], s.startTrace(t, from, id, a)
	inside := targetsInShape(t, from, skill, a, trace)
	room := len(inside)
	if limit := int(skill.MaxTargets); limit > 0 && limit < room {
		room = limit
		slices.SortFunc(inside, sim.Candidate.Compare)
	}
	for _, candidate := range inside {
		if room == 0 && trace == nil {
			break
		}
		e := At(t, candidate.Slot)
		pos := a.view.position(t, from, e)
		outcome := Outcome{Rule: checkLineOfEffect(t, skill, a.point, pos)}
		if outcome.Rule == Affected && room == 0 {
			outcome.Rule = OverCap
		} else if outcome.Rule == Affected {
			outcome = s.applySkill(t, from, id, e, a.point, a.info)
			room--
		}
		trace.record(e, pos, outcome)
	}
	s.report(trace)
}

// targetsInShape lists those in a skill's shape that it may affect, keyed by their distance from its origin.
func targetsInShape(t *sim.TickContext, from Unit, skill *content.Skill, a *aim, trace *Trace) []sim.Candidate {
	area := skill.Shape.Place(a.point, a.facing)
	radius := area.Reach() + t.MaxDisplacement(a.view.back)
	t.Candidates = t.Candidates[:0]
	var near []int32
	switch {
	case trace != nil:
		near = t.Near(a.point, radius+traceMargin)
	case skill.Affects == content.Enemies:
		near = t.NearEnemies(from.Faction, a.point, radius+t.Zone.MaxRadius())
	default:
		near = t.NearUnsorted(a.point, radius+t.Zone.MaxRadius())
	}
	for _, slot := range near {
		e := At(t, slot)
		if !e.Kind.Character() {
			continue
		}
		pos, rule := a.view.position(t, from, e), OutsideShape
		if area.Hits(pos, e.Radius) {
			rule = checkTargetRules(t, from, skill, e)
		}
		if rule == Affected {
			t.Candidates = append(t.Candidates, sim.Candidate{Slot: slot, Key: pos.Dist2(a.point)})
		} else if trace != nil {
			trace.record(e, pos, Outcome{Rule: rule, Shape: area.Explain(pos, e.Radius)})
		}
	}
	// Far fewer are in the shape than near it, so only they are put in order.
	slices.SortFunc(t.Candidates, func(a, b sim.Candidate) int { return int(a.Slot - b.Slot) })
	return t.Candidates
}

// checkTargetRules applies the rules about who a skill can affect, wherever they stand.
func checkTargetRules(t *sim.TickContext, from Unit, skill *content.Skill, target Unit) Rule {
	own, together := ownSide(from, target), SharesParty(from, target)
	switch {
	case skill.Revive > 0 && (!target.Dead || target.Kind != wire.KindPlayer):
		return NotDead
	case skill.Revive == 0 && !Present(target):
		return AlreadyDead
	case own && skill.Affects == content.Enemies:
		return WrongFaction
	case own && isCaster(from, target):
		return Affected
	case together && skill.Harmful:
		return SameParty
	case skill.PartyOnly && !own && !together:
		return OutsideParty
	case target.Pose&wire.PoseUntargetable != 0:
		return Untargetable
	case skill.Affects == content.Enemies && !t.Content.Hostile(from.Faction, target.Faction),
		skill.Affects == content.Allies && !t.Content.Friendly(from.Faction, target.Faction):
		return WrongFaction
	case Protected(target) && harms(t, skill):
		return InSafeArea
	case (harms(t, skill) || fighting(t, target)) && casterUnattackable(t, from):
		return CasterOutOfReach
	}
	return Affected
}

// checkLineOfEffect applies the rules about what lies between a shape's origin and a target.
func checkLineOfEffect(t *sim.TickContext, skill *content.Skill, origin, pos geom.Vec) Rule {
	switch {
	case !t.Zone.InBand(origin, pos, skill.Height):
		return OutOfBand
	case skill.Sight && !t.Zone.Map.Sight(origin, pos, t.Zone.Doors):
		return BehindWall
	}
	return Affected
}

// creditedID is the character that gets the credit for what e does: its owner, or else e itself.
func creditedID(e Unit) wire.ID { return cmp.Or(e.Owner, e.ID) }

// casterID is the character that casts: e itself, or the one that cast a projectile or an area.
func casterID(e Unit) wire.ID {
	if e.Kind.Character() {
		return e.ID
	}
	return e.proxy().Caster
}

func isCaster(from, target Unit) bool { return target.ID == casterID(from) }

// ownSide reports whether a character is the one credited with what from does, or a pet of that one. They never harm each other.
func ownSide(from, target Unit) bool { return creditedID(target) == creditedID(from) }

// SharesParty reports whether two entities are on the side of one party, but not of one player.
func SharesParty(a, b Unit) bool { return a.Party != 0 && a.Party == b.Party && !ownSide(a, b) }

// draftProxy starts a projectile or an area, with its caster's attributes as they are now.
func draftProxy(t *sim.TickContext, from Unit, kind wire.Kind, skill content.SkillID, lifetime int32, info castInfo) sim.Entity {
	draft := t.Draft(wire.Identity{Kind: kind, Type: skill, Owner: creditedID(from), Faction: from.Faction})
	f := fighters.Of(&draft)
	f.Stats, f.Level, f.Health, f.PlayerOwned, f.reacts, f.PetCount = from.Stats, from.Level, from.Health, byPlayer(from), from.reacts, from.PetCount
	f.Party = from.Party
	*Proxies.Of(&draft) = Proxy{Made: t.Tick, Expires: t.Tick + int64(lifetime), Caster: casterID(from), Info: info}
	if t.Content.Uses.CustomAttributes {
		*customStats.Of(&draft) = *customStats.Of(from.Entity)
	}
	if t.Content.Uses.Resources {
		*resourcePools.Of(&draft) = *from.resources()
	}
	return draft
}

func spawnArea(t *sim.TickContext, from Unit, id content.SkillID, a *aim) {
	area := draftProxy(t, from, wire.KindArea, id, t.Content.Skills[id].Linger, a.info)
	area.Body.Pos, area.Facing = a.point, a.facing
	t.Spawn(&area)
}

func (s System) linger(t *sim.TickContext, e Unit) {
	skill, proxy := &t.Content.Skills[e.Type], e.proxy()
	period := int64(max(skill.Period, 1))
	sincePulse := (t.Tick - proxy.Made) % period
	if skill.Deleted || !skill.Area || endedBySafeArea(t, e, skill) {
		proxy.Expires = t.Tick
	} else if t.Tick < proxy.Expires && sincePulse == 0 {
		s.resolveArea(t, e, e.Type, &aim{point: e.Body.Pos, facing: e.Facing, info: proxy.Info})
	}
	// Its caster may step into a safe area at any time, and it may have come from a node whose clock is ahead.
	if e.PlayerOwned || sincePulse < 0 {
		e.StayBusy()
	}
	t.BusyAt(e.Entity, min(t.Tick+period-sincePulse, proxy.Expires))
}
