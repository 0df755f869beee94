package npc

import (
	"cmp"
	"slices"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/combat"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// reload replaces the NPCs of spawns that were added, changed or removed, and leaves the rest as they are.
func reload(t *sim.TickContext, previous *content.World) {
	before, now := previous.Zones[t.Zone.ID].Spawns, t.Def().Spawns
	index := make(map[string]int32, len(now))
	for i := range now {
		index[now[i].Key] = int32(i)
	}
	kept, movedTo := make([]bool, len(now)), make([]int32, len(before))
	for i := range before {
		movedTo[i] = -1
		j, found := index[before[i].Key]
		if found && before[i].Equal(&now[j]) && sameIdentity(previous, t.Content, now[j].NPC) {
			kept[j], movedTo[i] = true, j
		}
	}
	for i := range t.Zone.Entities {
		e := &t.Zone.Entities[i]
		if !Brains.Has(e) {
			continue
		}
		brain := Brains.Of(e)
		if brain.State == Corpse {
			t.Retime(&brain.Until, previous.Settings.CorpseTime, t.Content.Settings.CorpseTime)
		}
		if e.Owner != 0 {
			continue
		}
		if brain.Spawn == noSpawn {
			reloadSummoned(t, e)
		} else if brain.Spawn = movedTo[brain.Spawn]; brain.Spawn < 0 {
			t.Zone.Remove(e)
		}
	}
	populate(t, kept)
}

// sameIdentity reports whether a reload leaves the [wire.Identity] of a type's NPCs as it is.
func sameIdentity(a, b *content.World, npc content.NPCID) bool {
	return a.NPCs[npc].Radius == b.NPCs[npc].Radius && a.NPCs[npc].Faction == b.NPCs[npc].Faction
}

// populate places the NPCs of every spawn that isn't there already.
func populate(t *sim.TickContext, present []bool) {
	spawns, count := t.Def().Spawns, 0
	for i := range spawns {
		if !present[i] {
			count += len(spawns[i].Places)
			t.Zone.Map.Prepare(sim.Clearance(t.Content.NPCs[spawns[i].NPC].Radius))
		}
	}
	t.Zone.Map.Prepare(sim.Clearance(t.Content.Settings.PlayerRadius))
	// In a cluster, the node with the zone's state places the NPCs, and hands them off.
	if t.Zone.Remote {
		return
	}
	t.Zone.Reserve(wire.KindNPC, count)
	for _, i := range placingOrder(spawns) {
		if present[i] {
			continue
		}
		spawn := &spawns[i]
		def := &t.Content.NPCs[spawn.NPC]
		for place, pos := range spawn.Places {
			e := t.Draft(wire.Identity{
				Kind: wire.KindNPC, Type: spawn.NPC, Faction: def.Faction, Radius: def.Radius,
				Role: spawn.Role, Race: spawn.Race, Gender: spawn.Gender,
			})
			e.Name, e.Body.Pos, e.Facing, combat.Of(&e).Level = spawn.Name, pos, spawn.Facing, spawn.Level
			*Brains.Of(&e) = Brain{Spawn: int32(i), Place: int32(place)}
			t.Zone.Spawn(&e)
		}
	}
}

// placingOrder is the table's order or, in a zone too large for the cache, one in which
// neighbours on the map get neighbouring slots.
func placingOrder(spawns []content.Spawn) []int {
	const large, strip = 4096, 32 * geom.Metre
	order := make([]int, len(spawns))
	for i := range order {
		order[i] = i
	}
	if len(spawns) >= large {
		slices.SortFunc(order, func(i, j int) int {
			a, b := spawns[i].Pos, spawns[j].Pos
			return cmp.Or(cmp.Compare(a.Z/strip, b.Z/strip), cmp.Compare(a.X, b.X), cmp.Compare(i, j))
		})
	}
	return order
}
