package replicate

import (
	"slices"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/format/ngmap"
	"github.com/ninegrid/ninegrid/internal/game/move"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// selfRefresh is the most ticks that a walking client goes without a Self message to check its prediction against.
const selfRefresh = 2 * move.TicksPerSecond

// baseline is what a viewer was last sent of its own character.
type baseline struct {
	// fresh is set until it has been sent anything.
	fresh    bool
	self     prediction
	selfTick int64
	sheet    sheet
	// custom are the sheet's attributes after the built-in ones.
	custom []int32
	// versions are those of the systems' owner messages.
	versions [sim.MaxOwnerMessages]int64
}

// prediction is the part of a Self message from which a client predicts its character.
type prediction struct {
	ack             int64
	pos             geom.Vec
	speed           int32
	teleports       uint8
	walking, guided bool
}

// surroundings is what all viewers are told, with when each part last changed.
type surroundings struct {
	catalog string
	pace    wire.Pace
	content *content.World

	catalogChanged, paceChanged, contentChanged uint32
}

func (r *Replicator) noteSurroundings() {
	s := &r.surroundings
	if s.catalog != r.Catalog {
		s.catalog, s.catalogChanged = r.Catalog, r.now
	}
	if s.pace != r.Pace {
		s.pace, s.paceChanged = r.Pace, r.now
	}
	if s.content != r.world.Content {
		s.content, s.contentChanged = r.world.Content, r.now
	}
}

type sheet struct {
	experience, nextLevel, coin, respawnAt int64
	stats                                  content.Stats
}

// appendSurroundings adds the catalog, the pace and the doors, where they have changed.
func (s *sender) appendSurroundings(b []byte, v *Viewer) []byte {
	base := &v.baseline
	if base.fresh || s.surroundings.catalogChanged > v.sent {
		b = (&wire.CatalogHash{Hash: s.Catalog}).Append(b)
	}
	if base.fresh || s.surroundings.paceChanged > v.sent {
		b = s.Pace.Append(b)
	}
	if base.fresh || v.cache.doorsChanged > v.sent {
		// The client predicted with the old doors.
		base.selfTick = -1
		s.doors.Closed = s.doors.Closed[:0]
		for area := range int32(ngmap.MaxAreas) {
			if v.cache.doors.Closed(uint8(area)) {
				s.doors.Closed = append(s.doors.Closed, area)
			}
		}
		b = s.doors.Append(b)
	}
	return b
}

// appendOwn adds what only a character's own client is told, where it has changed.
func (s *sender) appendOwn(b []byte, v *Viewer, e *sim.Entity) []byte {
	base := &v.baseline
	b = s.appendSelf(b, base, e)
	s.world.FillSheet(e, &s.sheet)
	was, now := &base.sheet, &s.sheet
	stats, custom := (*content.Stats)(now.Attributes), now.Attributes[len(was.stats):]
	if base.fresh || was.experience != now.Experience || was.nextLevel != now.NextLevel || was.coin != now.Coin || was.respawnAt != now.RespawnAt ||
		was.stats != *stats || !slices.Equal(base.custom, custom) {
		*was, base.custom, b = sheet{now.Experience, now.NextLevel, now.Coin, now.RespawnAt, *stats}, append(base.custom[:0], custom...), now.Append(b)
	}
	for i, message := range s.world.OwnerMessages() {
		if version := message.Version(e); base.fresh || s.surroundings.contentChanged > v.sent || base.versions[i] != version {
			base.versions[i], b = version, message.Append(b, e)
		}
	}
	base.fresh = false
	return b
}

func (s *sender) appendSelf(b []byte, base *baseline, e *sim.Entity) []byte {
	p, was, tick := e.Player, &base.self, s.world.Tick
	predicted := p.Inputs.Ack == was.ack && e.Teleports == was.teleports && e.Speed == was.speed && e.Steering.Walking == was.walking &&
		!e.Guided() && !was.guided && p.Displaced <= base.selfTick
	if predicted && (e.Body.Pos == was.pos || tick-base.selfTick < selfRefresh) {
		return b
	}
	self := wire.Self{
		Ack: p.Inputs.Ack, Slack: p.Inputs.Slack, Teleports: e.Teleports, Walking: e.Steering.Walking, Airborne: e.Body.Airborne,
		Guided: e.Guided(), Pos: e.Body.Pos, CarryX: e.Body.CarryX, CarryZ: e.Body.CarryZ, Rise: e.Body.Rise,
		Speed: e.Speed, Heading: e.Steering.Heading,
	}
	if self.Guided {
		self.Route, self.Routed = e.RouteAhead()
	}
	*was, base.selfTick = prediction{self.Ack, self.Pos, self.Speed, self.Teleports, self.Walking, self.Guided}, tick
	return self.Append(b)
}
