package server

import (
	"cmp"
	"fmt"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/combat"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// maxMessage is the most bytes in a notice or a custom event.
const maxMessage = 1024

// Entity is a rule's handle on a player, an NPC or an object. It is good until the
// rule returns; to remember an entity, keep its ID in a field. A handle on one that
// is gone, like the zero Entity, reads as zeros and ignores changes.
type Entity struct {
	world World
	id    wire.ID
	slot  int32
}

func (w World) handle(e *sim.Entity) Entity {
	if e == nil {
		return Entity{}
	}
	return Entity{w, e.ID, e.Slot}
}

// nobody is what a handle on a gone entity reads. Nothing writes to it.
var nobody sim.Entity

func (e Entity) get() *sim.Entity {
	if e.id == 0 || e.world.zone.Entities[e.slot].ID != e.id {
		return &nobody
	}
	return &e.world.zone.Entities[e.slot]
}

func (e Entity) change(do func(*sim.Turn, *sim.Entity)) {
	if entity := e.get(); entity != &nobody {
		t := e.world.writer()
		t.Zone.Wake(entity)
		do(t, entity)
	}
}

// ID is the id that clients know it by, or 0 if it is gone.
func (e Entity) ID() uint64 { return uint64(e.get().ID) }

// Name is a player's or a named NPC's name.
func (e Entity) Name() string { return e.get().Name }

// IsPlayer reports whether it is a player.
func (e Entity) IsPlayer() bool { return e.get().Player != nil }

// NPC is its key in the npcs table, or "" if it isn't an NPC.
func (e Entity) NPC() string {
	if entity := e.get(); entity.Kind == wire.KindNPC {
		return e.world.zone.World.Content.NPCs[entity.Type].Key
	}
	return ""
}

// Pos is where it stands.
func (e Entity) Pos() geom.Vec { return e.get().Body.Pos }

// Facing is where it looks.
func (e Entity) Facing() geom.Angle { return e.get().Facing }

// Level is its level.
func (e Entity) Level() int32 { return e.get().Level }

// Health is 0 for the dead.
func (e Entity) Health() int32 { return e.get().Health }

// MaxHealth is its full health.
func (e Entity) MaxHealth() int32 { return e.get().Stats[content.MaxHealth] }

// Get reads one of its fields.
func (e Entity) Get(field Field) int64 { return e.get().Fields[field] }

// Set writes one of its fields. Clients are told of a value past ±2^52 as if it stopped there.
func (e Entity) Set(field Field, value int64) {
	e.change(func(_ *sim.Turn, entity *sim.Entity) { entity.Fields[field] = value })
}

// Teleport puts a character on the floor nearest a point: at once if zone is "" or
// its own, and at the end of the tick otherwise. Only players change zone, and
// players on the PT protocol stay where they are.
func (e Entity) Teleport(zone string, to geom.Vec) {
	e.change(func(t *sim.Turn, entity *sim.Entity) {
		id, known := t.Content.ZoneNamed(cmp.Or(zone, t.Def().Name))
		switch {
		case !known:
			panic(fmt.Sprintf("there is no zone %q", zone))
		case entity.Anchored() || !entity.Kind.Character():
		case id == t.Zone.ID:
			t.Teleport(entity, floorNear(t.Def(), to))
		case entity.Player != nil:
			t.Travel(entity, id, floorNear(&t.Content.Zones[id], to))
		}
	})
}

func floorNear(zone *content.Zone, point geom.Vec) geom.Vec {
	if point.Valid() {
		if pos, ok := zone.Map.Nearest(point, sim.TeleportSlack); ok {
			return pos
		}
	}
	panic(fmt.Sprintf("there is nowhere to stand near %v in %s", point, zone.Name))
}

// Hurt deals damage that armour doesn't reduce, in the name of an attacker, which
// may be the zero Entity. Like Heal and Buff, it lands by the next tick.
func (e Entity) Hurt(amount int32, attacker Entity) {
	e.affect(sim.Effect{Kind: combat.Harm, Amount: max(amount, 0), Threat: max(amount, 0), Credit: attacker.id})
}

// Heal gives a living character health.
func (e Entity) Heal(amount int32) { e.affect(sim.Effect{Kind: combat.Mend, Amount: max(amount, 0)}) }

func (e Entity) affect(effect sim.Effect) {
	e.change(func(t *sim.Turn, entity *sim.Entity) {
		effect.Target, effect.Credit = entity.ID, cmp.Or(effect.Credit, entity.ID)
		t.Send(entity, effect)
	})
}

// Buff applies a row of the buffs table.
func (e Entity) Buff(key string) {
	e.change(func(t *sim.Turn, entity *sim.Entity) {
		combat.Bestow(t, entity, entity, must(t.Content.BuffNamed(key), "buff", key))
	})
}

// WalkTo starts a character along a path. A player's next input takes over.
func (e Entity) WalkTo(goal geom.Vec) {
	e.change(func(t *sim.Turn, entity *sim.Entity) {
		if goal.Valid() && entity.Kind.Character() && !entity.Anchored() {
			t.GoTo(entity, goal, sim.Partial)
		}
	})
}

// Cast has a character cast a skill, under the usual rules, at a target that may be the zero Entity.
func (e Entity) Cast(key string, target Entity) {
	e.change(func(t *sim.Turn, entity *sim.Entity) {
		order := sim.Order{Skill: must(t.Content.SkillNamed(key), "skill", key), Point: entity.Body.Pos, Facing: entity.Facing}
		if target.ID() != 0 {
			order.Target, order.Point, order.Facing = target.id, target.Pos(), entity.Body.Pos.Bearing(target.Pos())
		}
		combat.Give(entity, &order)
	})
}

// Tell shows a player a notice of up to 1,024 bytes.
func (e Entity) Tell(text string) { e.send(wire.Event{Kind: wire.EventNotice, Text: text}) }

// Send gives a player's client a custom event with up to 1,024 bytes of data, reliably and in order.
// The key must not be negative.
func (e Entity) Send(key int32, data []byte) {
	if key < 0 {
		panic(fmt.Sprintf("the key of a custom event can't be negative, as %d is", key))
	}
	e.send(wire.Event{Kind: wire.EventCustom, Subject: key, Text: string(data)})
}

func (e Entity) send(event wire.Event) {
	if len(event.Text) > maxMessage {
		panic(fmt.Sprintf("a message of %d bytes is over the limit of %d", len(event.Text), maxMessage))
	}
	e.change(func(t *sim.Turn, entity *sim.Entity) { t.TellOnly(entity, event) })
}
