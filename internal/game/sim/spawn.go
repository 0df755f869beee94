package sim

import (
	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Draft starts a new entity. Set its fields and components, and then spawn it exactly once.
func (t *TickContext) Draft(identity wire.Identity) Entity {
	var e Entity
	e.Identity = identity
	t.addDraftRow(&e)
	return e
}

func (t *TickContext) addDraftRow(e *Entity) {
	e.table = &t.drafts[e.Kind]
	e.row = e.table.addRow()
}

// Spawn adds a draft to the zone at the end of the tick.
func (t *TickContext) Spawn(draft *Entity) { t.spawns = append(t.spawns, *draft) }

// Remove takes e out of the world at the end of the tick.
func (t *TickContext) Remove(e *Entity) { t.removals = append(t.removals, e.ID) }

// Spawn adds a draft at once, under a new id. Parallel phases use [TickContext.Spawn] instead.
func (z *Zone) Spawn(draft *Entity) *Entity {
	draft.ID = z.World.NewID()
	draft.History().fill(draft.Body.Pos)
	draft.Safe = z.Def().Safe(draft.Body.Pos)
	e := z.insert(draft)
	z.Context().run(Spawned, e)
	return e
}

// Reserve makes room for n more entities of a kind, and some to spare, as growing a large zone copies all of it.
func (z *Zone) Reserve(kind wire.Kind, n int) {
	z.Entities = memory.Grow(z.Entities, n-len(z.free))
	z.tables[kind].reserve(n)
}

// Shrink lets go of the components of NPCs that have left, if they are a quarter of all. It copies the rest, and changes no state.
func (z *Zone) Shrink() {
	t := &z.tables[wire.KindNPC]
	if len(t.free) <= int(t.rows)/4 {
		return
	}
	old := *t
	*t = table{zone: z, layout: old.layout}
	t.reserve(int(old.rows) - len(old.free))
	for i := range z.Entities {
		if e := &z.Entities[i]; e.table == t {
			e.row = t.moveRow(&old, e.row)
		}
	}
}

// SetIdentity changes an entity's identity. It is only for reloads, as every viewer then needs a resync.
func (z *Zone) SetIdentity(e *Entity, identity wire.Identity) {
	if e.Identity != identity {
		e.Identity, z.maxRadius, z.World.IdentitiesChanged = identity, max(z.maxRadius, identity.Radius), true
		z.Space.SetGroup(e.Slot, e.group())
	}
}

// insert moves an entity, which is a draft or has left another zone, to a free slot.
func (z *Zone) insert(from *Entity) *Entity {
	if last := len(z.free) - 1; last >= 0 {
		from.Slot, z.free = z.free[last], z.free[:last]
	} else {
		from.Slot, z.Entities = int32(len(z.Entities)), append(memory.Grow(z.Entities, 1), Entity{})
	}
	from.Asleep, z.maxRadius = false, max(z.maxRadius, from.Radius)
	return z.place(from)
}

// place moves an entity to the slot that it names.
func (z *Zone) place(from *Entity) *Entity {
	e := &z.Entities[from.Slot]
	*e = *from
	e.table = &z.tables[e.Kind]
	e.row = e.table.moveRow(from.table, from.row)
	z.index(e)
	return e
}

func (z *Zone) index(e *Entity) {
	z.slots.add(e, z.Entities)
	z.sleep.add(e)
	if !e.Hidden {
		z.show(e)
	}
	if p := e.Player; p != nil {
		z.Players, z.unplaced = z.Players+1, z.unplaced || p.entrance.Unplaced
		if z.World.players[p.Character] = (location{z, e.Slot}); p.Leaving() {
			z.World.addLeaver(p.Character)
		}
	}
}

// show puts an entity in views and queries.
func (z *Zone) show(e *Entity) {
	z.Space.Add(e.Slot, e.Body.Pos, e.Player != nil)
	z.Space.SetGroup(e.Slot, e.group())
}

func (z *Zone) unindex(e *Entity) {
	z.Space.Remove(e.Slot)
	z.sleep.remove(e.Slot)
	z.slots.remove(e)
	if e.Player != nil {
		z.Players--
		delete(z.World.players, e.Player.Character)
	}
}

// vacate frees an entity's slot, and returns the entity, which still has its row.
func (z *Zone) vacate(e *Entity) Entity {
	z.unindex(e)
	z.free = append(z.free, e.Slot)
	vacated := *e
	*e = Entity{}
	return vacated
}

// Remove takes an entity out at once. Parallel phases use [TickContext.Remove] instead.
func (z *Zone) Remove(e *Entity) {
	e.table.freeRow(e.row)
	z.vacate(e)
}
