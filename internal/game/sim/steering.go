package sim

import (
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/game/move"
	"github.com/ninegrid/ninegrid/internal/net/wire"
	"github.com/ninegrid/ninegrid/nav"
)

// Steering is where an entity wants to go: along a heading, or to a goal.
type Steering struct {
	Heading geom.Angle `tag:"1"`
	Walking bool       `tag:"2"`
	Status  MoveStatus `tag:"3"`
	Flags   MoveFlags  `tag:"4"`
	// queued is whether the zone has yet to finish a search for it, and long whether that is in the long lane.
	queued bool `tag:"5"`
	long   bool `tag:"6"`
	// partial is whether the route ends short of the goal.
	partial bool  `tag:"7"`
	stuck   uint8 `tag:"8"`
	retries uint8 `tag:"9"`
	next    uint8 `tag:"10"`
	count   uint8 `tag:"11"`
	// straight is whether the route is one waypoint at planned. It spares most steps a read of the route.
	straight bool `tag:"15"`
	// Pace is thousandths of the entity's speed; 0 means all of it.
	Pace int32    `tag:"12"`
	Goal geom.Vec `tag:"13"`
	// planned is the goal for which the route was found.
	planned geom.Vec `tag:"14"`
}

// route is the start of an entity's path. The rest is searched for when the route runs out.
type route [12]nav.Waypoint

var routes = NewComponent[route]("route", Characters, 0)

// MoveStatus is how the last [TickContext.GoTo] is going.
type MoveStatus uint8

// The outcomes.
const (
	NoGoal MoveStatus = iota
	Moving
	Arrived
	Unreachable
)

// MoveFlags is a set of options for [TickContext.GoTo].
type MoveFlags uint8

// The options.
const (
	// Partial goes as near as it can to a goal that can't be reached.
	Partial MoveFlags = 1 << iota
	// Direct ignores the costs of areas, and heads straight on while a search runs.
	Direct
	// KeepFacing leaves the facing alone.
	KeepFacing
)

const (
	// A straight line this short is taken whatever the cost of the areas that it crosses.
	shortWalk = 16 * geom.Metre
	// A ray that ends this close to the goal's height is on the goal's storey.
	sameStorey = 1500
	// Bodies up to this radius fit wherever the map says that one can stand.
	narrowBody = 750
	stuckTicks = 4
	maxRetries = 3
)

// Stop ends walking of either kind.
func (e *Entity) Stop() {
	s := &e.Steering
	s.Walking, s.Status, s.next, s.count = false, NoGoal, 0, 0
	// An NPC leaves the long lane, so that its next search starts in the quick one. A player
	// keeps its place, as it could otherwise fill the long lane by clicking.
	if s.long && e.Player == nil {
		s.queued = false
	}
}

// Guided reports whether the server, not a held input, is moving the entity.
func (e *Entity) Guided() bool { return e.Steering.Status == Moving || e.Forced.Speed > 0 }

// Clearance is the radius that a body's paths must leave room for.
func Clearance(radius int32) int32 {
	if radius <= narrowBody {
		return 0
	}
	return radius
}

// GoTo starts e toward a goal; Steering.Status tells how it goes. It is cheap
// to call again as a goal moves: it searches only when the way isn't straight
// and the route that it has won't do.
func (t *TickContext) GoTo(e *Entity, goal geom.Vec, flags MoveFlags) {
	s := &e.Steering
	onRoute := s.Status == Moving && s.next < s.count
	s.Walking, s.Status, s.Flags, s.Goal, s.retries = false, Moving, flags, goal, 0
	switch {
	case t.straightWillDo(e):
		e.headStraight()
	case onRoute && e.stillWants(s.planned):
	default:
		if flags&Direct != 0 && !onRoute {
			e.headStraight()
		}
		t.requestSearch(e)
	}
}

// stillWants reports whether a route to an earlier goal will do for the present one.
func (e *Entity) stillWants(earlier geom.Vec) bool {
	goal := e.Steering.Goal
	return earlier.Within(goal, max(2*geom.Metre, e.Body.Pos.Dist(goal)/8)) && level(earlier, goal)
}

func (e *Entity) headStraight() {
	s := &e.Steering
	routes.Of(e)[0], s.next, s.count, s.planned, s.partial, s.straight = nav.Waypoint{Pos: s.Goal}, 0, 1, s.Goal, false, true
}

func (t *TickContext) straightWillDo(e *Entity) bool {
	s, pos := &e.Steering, e.Body.Pos
	if Clearance(e.Radius) > 0 && !pos.Within(s.Goal, 2*e.Radius) {
		return false
	}
	if t.Zone.costly && s.Flags&Direct == 0 && !pos.Within(s.Goal, shortWalk) {
		return false
	}
	end, open := t.Zone.Map.Ray(pos, s.Goal, t.Zone.Doors)
	return open && (level(end, s.Goal) || s.Flags&Direct != 0)
}

// CanWalkStraight reports whether a straight walk from one point ends at the other, on its storey.
func (z *Zone) CanWalkStraight(from, to geom.Vec) bool {
	end, open := z.Map.Ray(from, to, z.Doors)
	return open && level(end, to)
}

func level(a, b geom.Vec) bool { return max(a.Y-b.Y, b.Y-a.Y) <= sameStorey }

// follow takes one step along the route.
func (t *TickContext) follow(e *Entity, speed int32) {
	s, z := &e.Steering, t.Zone
	if s.next == s.count || speed == 0 {
		move.Step(z.Map, z.Doors, &e.Body, move.Input{}, 0)
		return
	}
	point := nav.Waypoint{Pos: s.planned}
	if !s.straight {
		point = routes.Of(e)[s.next]
	}
	if point.Via != nav.Walk {
		e.cross(point.Pos, point.Via)
		t.passWaypoint(e)
		return
	}
	before := e.Body.Pos.Dist2(point.Pos)
	if s.Flags&KeepFacing == 0 {
		e.Face(point.Pos)
	}
	switch {
	case move.Toward(z.Map, z.Doors, &e.Body, point.Pos, speed):
		t.passWaypoint(e)
	case e.Body.Pos.Dist2(point.Pos) < before:
		s.stuck = 0
	default:
		t.blocked(e)
	}
}

func (t *TickContext) passWaypoint(e *Entity) {
	s := &e.Steering
	s.stuck = 0
	if s.next++; s.next < s.count {
		return
	}
	atEnd := s.planned == s.Goal && int(s.count) < len(route{})
	switch {
	case atEnd && s.partial:
		s.Status = Unreachable
	case atEnd:
		s.Status = Arrived
	case e.Forced.Speed > 0:
		t.requestSearch(e)
	default:
		t.GoTo(e, s.Goal, s.Flags)
	}
}

// blocked searches again for an entity that makes no headway, as when a door has shut.
func (t *TickContext) blocked(e *Entity) {
	s := &e.Steering
	if s.stuck++; s.stuck < stuckTicks || s.queued {
		return
	}
	s.stuck, s.next, s.count = 0, 0, 0
	if s.retries++; s.retries > maxRetries {
		t.giveUp(e)
		return
	}
	t.requestSearch(e)
}

func (t *TickContext) giveUp(e *Entity) {
	e.Stop()
	e.Steering.Status = Unreachable
	if e.Steering.Flags&Direct == 0 {
		t.Refuse(e, 0, wire.RefusedNoPath)
	}
}
