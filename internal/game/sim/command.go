package sim

import (
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// CommandKind says what a Command does, and which of its fields count.
type CommandKind uint8

// The kinds of Command.
const (
	// Play is a player's own command: Character, Play.
	Play CommandKind = iota + 1
	// Join adds the character in Joining, under the ownership Version. If Character is still in the
	// world, Join only readies it for a new connection. Both use SingleZone.
	Join
	// Halt stops a player whose connection is gone or silent: Character.
	Halt
	// Leave removes a player, once no system holds it: Character.
	Leave
	// Confirm is the store's answer to a commit: Character, Receipt.
	Confirm
	// Teleport moves a player to the floor nearest a point: Character, Zone, Point, and
	// optionally Instance, a running instance of the zone.
	Teleport
	// SetDoor opens or shuts a door in a zone or in all its instances, future ones too: Zone, Door, Closed.
	SetDoor
	// Reload swaps the tables: Content.
	Reload
	// Answer is the result of a game's slow work: Play.Subject and Play.Text, for Character
	// or, if that is 0, for that Instance of Zone.
	Answer
	// SetDate corrects the world's date: Date.
	SetDate
	// Reply is the store's answer to a query: Character, Reply.
	Reply
	// Broadcast is a message from outside, for the rules of every player and zone: see [NewBroadcast].
	Broadcast
)

// Command is one input of a tick. A world's commands decide all that happens in it.
// The tags are the journal's format.
type Command struct {
	Kind       CommandKind      `tag:"1"`
	Closed     bool             `tag:"11"`
	SingleZone bool             `tag:"13"`
	Door       uint8            `tag:"10"`
	Zone       content.ZoneID   `tag:"6"`
	Point      geom.Vec         `tag:"7,inline"`
	Character  int64            `tag:"2"`
	Play       wire.Command     `tag:"3"`
	Receipt    Receipt          `tag:"4,inline"`
	Joining    *saved.Character `tag:"12"`
	Version    int64            `tag:"14"`
	Date       int64            `tag:"15"`
	Instance   Instance         `tag:"20"`
	Reply      *saved.Reply     `tag:"19"`
	Content    *content.World   `tag:"-"`
}

// TeleportSlack is how far from a floor a teleport's point may be.
const TeleportSlack = 10 * geom.Metre

func (w *World) execute(c *Command) {
	switch c.Kind {
	case Join:
		_ = w.Join(c) // the host has checked the character, and told its client
	case SetDoor:
		w.setDoor(c)
	case SetDate:
		w.Date = c.Date
	case Answer:
		w.answer(c)
	case Teleport:
		w.teleport(c)
	case Reload:
		w.reload(c.Content)
	case Broadcast:
		w.broadcast(c)
	default:
		switch z, e := w.Player(c.Character); {
		case e != nil && c.Kind == Play && (c.Play.Kind == wire.CommandInput || c.Play.Kind == wire.CommandMoveTo):
			e.Player.Inputs.push(&c.Play, w.Tick)
		case e != nil:
			z.Context().execute(e, c)
		case c.Character == saved.TheWorld:
			w.takeShared(c.Reply)
		}
	}
}

func (t *TickContext) execute(e *Entity, c *Command) {
	w := t.Zone.World
	switch c.Kind {
	case Play:
		if c.Play.Kind == wire.CommandRequest {
			t.request(e, c.Play.Text)
			return
		}
		if int(c.Play.Kind) < len(t.registry.commands) {
			for _, handle := range t.registry.commands[c.Play.Kind] {
				// The handler before may have spawned, which moves the entity in memory.
				if _, e = w.Player(c.Character); e != nil {
					handle(t, e, &c.Play)
				}
			}
		}
	case Halt:
		t.halt(e)
	case Leave:
		t.startLeaving(e)
	case Confirm:
		t.confirm(e, &c.Receipt)
	case Reply:
		if c.Reply != nil {
			t.takeReply(e, c.Reply)
		}
	}
}

func (w *World) teleport(c *Command) {
	if c.Zone < 0 || int(c.Zone) >= len(w.Content.Zones) || !c.Point.Valid() {
		return
	}
	from, e := w.Player(c.Character)
	pos, ok := w.Content.Zones[c.Zone].Map.Nearest(c.Point, TeleportSlack)
	switch {
	case !ok || e == nil:
	case c.Instance.Key != 0:
		w.visit(from, e, c.Zone, c.Instance, pos)
	default:
		w.travel(from, e, c.Zone, pos)
	}
}

func (w *World) answer(c *Command) {
	if c.Character == 0 && c.Instance.Key != 0 {
		w.findInstance(c.Instance.Key) // it may be dormant
	}
	for _, handle := range w.registry.answer {
		if z, e := w.Player(c.Character); e != nil {
			handle(z.Context(), e, c.Play.Subject, c.Play.Text)
		}
		for _, z := range w.Zones {
			if c.Character == 0 && z.ID == c.Zone && z.Instance == c.Instance {
				handle(z.Context(), nil, c.Play.Subject, c.Play.Text)
			}
		}
	}
}
