package npc

import (
	"math"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/game/combat"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

const (
	// An enemy draws an NPC from its target by passing this percentage of the target's threat.
	switchPercent = 110
	// retryPeriod is how often an NPC checks whether an unreachable enemy can be reached again.
	retryPeriod = 10 * thinkPeriod
	// minLostRange is the least distance at which an NPC loses track of an enemy.
	minLostRange = 80 * geom.Metre
)

func (a agent) threats() []Threat   { return a.table()[:a.ThreatCount] }
func (a agent) table() *ThreatTable { return Threats.Of(a.e.Entity) }

func (a agent) threatOf(id wire.ID) *Threat {
	for i := range a.threats() {
		if a.table()[i].ID == id {
			return &a.table()[i]
		}
	}
	return nil
}

// engage adds to an enemy's threat, and starts a fight if there is none.
func (a agent) engage(enemy wire.ID, amount int32, mayCall bool) {
	if a.State == Idle {
		a.enterState(Fighting)
		a.Home, a.MustCallHelp = a.e.Body.Pos, mayCall
		if a.e.Forced.Flying {
			a.Home = a.e.Forced.To
		}
	}
	threat := a.threatOf(enemy)
	if threat == nil {
		threat = a.roomForThreat()
		*threat = Threat{ID: enemy}
	}
	threat.Amount += int64(amount)
}

// roomForThreat is a free entry of the table, or else the lowest entry that isn't the target's.
func (a agent) roomForThreat() (least *Threat) {
	if int(a.ThreatCount) < len(a.table()) {
		a.ThreatCount++
		return &a.table()[a.ThreatCount-1]
	}
	for i := range a.table() {
		if threat := &a.table()[i]; threat.ID != a.e.Target && (least == nil || threat.Amount < least.Amount) {
			least = threat
		}
	}
	return least
}

// selectTarget forgets the enemies that are gone, and returns the one to fight, if any can be fought now.
func (a agent) selectTarget() (best combat.Unit) {
	var top int64
	all := a.threats()
	a.ThreatCount = 0
	for _, threat := range all {
		enemy := combat.Find(a.t, threat.ID)
		if a.lost(&threat, enemy) {
			a.creditFallen(enemy)
			continue
		}
		threat.Seen, threat.Teleports = true, enemy.Teleports
		if threat.Unreachable && threat.ID != a.e.Target && !a.NoPath && a.t.Every(a.e.Entity, retryPeriod) {
			threat.Unreachable = !a.t.Zone.Map.ReachableWith(a.e.Body.Pos, enemy.Body.Pos, a.t.Zone.Doors)
		}
		a.table()[a.ThreatCount] = threat
		a.ThreatCount++
		score := threat.Amount * 100
		if threat.ID == a.e.Target {
			score = threat.Amount*switchPercent + 1
		}
		if threat.Unreachable {
			score += math.MinInt64
		}
		if combat.Targetable(enemy) && (!best.Exists() || score > top) {
			best, top = enemy, score
		}
	}
	return best
}

func (a agent) lost(threat *Threat, enemy combat.Unit) bool {
	return !combat.Present(enemy) || combat.Protected(enemy) || enemy.Evading || threat.Seen && enemy.Teleports != threat.Teleports ||
		!a.t.Content.Hostile(a.e.Faction, enemy.Faction) ||
		!a.e.Body.Pos.Within(enemy.Body.Pos, max(a.def().Leash, a.def().Notice, minLostRange))
}

// callForHelp alerts the NPCs of the same faction that are in sight. They join the fight, but don't pass the call on.
func (a agent) callForHelp(enemy wire.ID) {
	t, e, radius := a.t, a.e, a.def().Help
	if a.MustCallHelp = false; radius == 0 {
		return
	}
	for _, slot := range t.NearFaction(e.Faction, e.Body.Pos, radius) {
		friend := combat.At(t, slot)
		if friend != e && friend.Kind == wire.KindNPC && friend.Faction == e.Faction && combat.Present(friend) &&
			!combat.InCombat(t, friend) && combat.Gap(e, friend) <= radius && t.Zone.Map.Sight(e.Body.Pos, friend.Body.Pos, t.Zone.Doors) {
			helpCall.Send(t, e.Entity, friend.ID, help{enemy})
		}
	}
}

// help is a call to join a fight.
type help struct {
	Enemy wire.ID `tag:"1"`
}

var helpCall = sim.NewEffectKind[help]("npc.help")

func answerHelpCall(t *sim.TickContext, e *sim.Entity, _ wire.ID, call *help) {
	if canEngage(e, call.Enemy) && Brains.Of(e).State == Idle {
		agentOf(t, e).engage(call.Enemy, 0, false)
	}
}
