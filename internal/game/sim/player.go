package sim

import (
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/base/splitmix"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Player is what only a player's entity has.
type Player struct {
	// Character is the permanent id of its character.
	Character  int64 `tag:"1"`
	SingleZone bool  `tag:"2"`
	inPortal   bool  `tag:"3"`
	// Displaced is the last tick in which anything but its inputs moved it.
	Displaced int64 `tag:"4"`
	// ownerVersion counts the calls of TellOwner.
	ownerVersion int64  `tag:"14"`
	Inputs       Inputs `tag:"5"`
	// Revision is the tick of the latest [TickContext.Commit], and Confirmed is the latest revision that was saved.
	Revision  int64 `tag:"6"`
	Confirmed int64 `tag:"7"`
	// Operations are those that wait for the store, oldest first. LastOperation is the number of the newest ever.
	Operations    []saved.Operation `tag:"12"`
	LastOperation int64             `tag:"13"`
	// Account is the permanent id of its account.
	Account       int64               `tag:"9"`
	Membership    saved.Membership    `tag:"15"`
	entrance      entrance            `tag:"16"`
	AccountStatus saved.AccountStatus `tag:"17"`
	// leaveBy is the last tick for which a leaving player can be held, or 0 if it isn't leaving.
	leaveBy int64 `tag:"10"`
	// unknownSections are the saved sections that no system of this world reads. Every save repeats them.
	unknownSections []byte `tag:"11"`
}

// Join carries out a Join command. A cluster calls it between ticks, to learn where the character lands before it runs.
// Its error is that of [World.CheckSections].
func (w *World) Join(c *Command) error {
	if _, e := w.Player(c.Character); e != nil {
		e.Player.Inputs, e.Player.SingleZone, e.Player.leaveBy = Inputs{}, c.SingleZone, 0
		e.Stop()
		return nil
	}
	character := c.Joining
	if character == nil {
		return nil
	}
	place, err := w.readSections(character.Sections)
	if err != nil {
		return err
	}
	p := &Player{
		Character: character.ID, Account: character.AccountID, SingleZone: c.SingleZone, Membership: character.Membership, AccountStatus: character.AccountStatus,
		LastOperation: character.LastOperation, unknownSections: w.unknownSections(character.Sections),
	}
	a := w.startingPlace(p, &place)
	z, pos := a.zone, a.pos
	t, settings := z.Context(), &w.Content.Settings
	e := t.Draft(wire.Identity{
		Kind: wire.KindPlayer, Role: character.Role, Race: character.Race, Gender: character.Gender,
		Faction: settings.PlayerFaction, Radius: settings.PlayerRadius,
	})
	e.Name, e.Body.Pos, e.Facing, e.Version = character.Name, pos, place.Facing, c.Version
	e.Player, p.inPortal = p, t.inPortal(pos)
	for _, section := range w.registry.sections {
		section.load(t, &e)
	}
	z.Spawn(&e)
	return nil
}

// startingPlace puts a character that was saved in an instance back in that very one, or else at its exit.
func (w *World) startingPlace(p *Player, place *Place) arrival {
	id, known := w.Content.ZoneNamed(place.Zone)
	if !known {
		id = w.Content.Settings.StartZone
	}
	def := &w.Content.Zones[id]
	if def.Instanced && place.Instance == 0 {
		return w.arrive(p, def.Exit.Zone, def.Exit.Pos, 0)
	}
	pos, ok := w.floorFor(id, place)
	if !known || !ok {
		pos = w.spawnPoint(def, splitmix.Hash(w.Content.Settings.Seed, uint64(w.Tick), uint64(p.Character)))
	}
	p.entrance.Wanted = place.Instance
	return w.arrive(p, id, pos, p.InstanceOwner())
}

// SpawnPoint is where a player appears or respawns, spread by [Config.Scatter].
func (z *Zone) SpawnPoint(roll uint64) geom.Vec { return z.World.spawnPoint(z.Def(), roll) }

func (w *World) spawnPoint(zone *content.Zone, roll uint64) geom.Vec {
	if w.Scatter == 0 {
		return zone.Spawn
	}
	return zone.Map.Scatter(zone.Spawn, w.Scatter, roll)
}

// halt drops a player's inputs, and stops whatever they had started.
func (t *TickContext) halt(e *Entity) {
	e.Player.Inputs.count = 0
	e.Stop()
	t.run(Halted, e)
}
