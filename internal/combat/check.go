package combat

import (
	"cmp"
	"slices"

	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
)

const (
	// groundSlack forgives a ground point that a client clamped to the range from a slightly different place.
	groundSlack = 500
	// floorSlack is how far from a floor a ground point may be and still land on it.
	floorSlack = 4 * geom.Metre
	// A client draws its own character up to ownRewind ticks before the one in which its cast acts,
	// and within trackSlack of the true track.
	ownRewind  = 3
	trackSlack = 200
)

// aim is where a cast will land.
type aim struct {
	// target is nil unless the skill is aimed at one.
	target *sim.Entity
	point  geom.Vec
	facing geom.Angle
	view   moment
}

// moment is the time at which targets are tested: ticks back from now, then a fraction forward.
type moment struct {
	back     int64
	fraction uint8
}

func rewind(t *sim.Turn, order *sim.Order, skill *content.Skill) moment {
	if order.ViewTick <= 0 || order.ViewTick >= t.Tick || skill.CastTime > 0 {
		return moment{}
	}
	if limit := int64(min(int(t.Content.Settings.MaxRewind), sim.MaxRewind)); t.Tick-order.ViewTick > limit {
		return moment{back: limit}
	}
	return moment{t.Tick - order.ViewTick, order.ViewFraction}
}

// position is where a viewer saw e. It sees itself in the present.
func (m moment) position(t *sim.Turn, viewer, e *sim.Entity) geom.Vec {
	if m.back == 0 || e == viewer {
		return e.Body.Pos
	}
	return e.Trail.At(t.Tick-m.back, m.fraction)
}

// Check says why e can't carry out an order now, or 0 if it can.
func Check(t *sim.Turn, e *sim.Entity, order *sim.Order) wire.Refusal {
	_, why := check(t, e, order)
	return why
}

func check(t *sim.Turn, e *sim.Entity, order *sim.Order) (aim, wire.Refusal) {
	if !knows(t, e, order) {
		return aim{}, wire.RefusedUnknownSkill
	}
	skill := &t.Content.Skills[order.Skill]
	if why := hindrance(t, e, order.Skill, skill); why != 0 {
		return aim{}, why
	}
	switch skill.Aim {
	case content.AimTarget:
		return aimAtTarget(t, e, order, skill, 0)
	case content.AimGround:
		return aimAtGround(t, e, order, skill)
	default:
		a := aim{point: e.Body.Pos, facing: order.Facing, view: rewind(t, order, skill)}
		if a.view.back > 0 && skill.Area && skill.Dash == 0 && skill.Projectile == content.NoProjectile {
			a.point = drawnAt(t, e, order.Point, min(a.view.back, ownRewind))
		}
		return a, 0
	}
}

// drawnAt is the place on e's last ticks of track where its client claims to have drawn it.
// A claim that is not on that track gets the present place.
func drawnAt(t *sim.Turn, e *sim.Entity, claim geom.Vec, ticks int64) geom.Vec {
	best, miss := e.Body.Pos, int64(trackSlack*trackSlack)
	if !claim.Valid() {
		return best
	}
	for tick := t.Tick - ticks; tick < t.Tick; tick++ {
		from, to := e.Trail.At(tick, 0), e.Trail.At(tick+1, 0)
		fraction := min(256*int64(from.Dist(claim))/int64(from.Dist(to)+1), 255)
		if pos := e.Trail.At(tick, uint8(fraction)); pos.Dist2(claim) < miss {
			best, miss = pos, pos.Dist2(claim)
		}
	}
	return best
}

func knows(t *sim.Turn, e *sim.Entity, order *sim.Order) bool {
	c, id := t.Content, order.Skill
	if id <= 0 || int(id) >= len(c.Skills) || c.Skills[id].Retired {
		return false
	}
	return e.Player == nil || id == e.Attack || order.Item != 0 ||
		slices.Contains(c.Roles[e.Role].Skills, id) && e.Level >= c.Skills[id].Level
}

func hindrance(t *sim.Turn, e *sim.Entity, id content.SkillID, skill *content.Skill) wire.Refusal {
	switch {
	case e.Dead():
		return wire.RefusedDead
	case e.Stunned():
		return wire.RefusedStunned
	case e.Busy() || skill.Dash != 0 && e.Shove.Speed > 0:
		return wire.RefusedBusy
	case t.Tick < e.ReadyAt(id):
		return wire.RefusedCooldown
	case e.Mana < skill.Cost:
		return wire.RefusedMana
	case Sheltered(e) && skill.Harmful:
		return wire.RefusedSafeArea
	}
	return 0
}

// aimAtTarget allows the target to be slack beyond the skill's range.
func aimAtTarget(t *sim.Turn, e *sim.Entity, order *sim.Order, skill *content.Skill, slack int32) (aim, wire.Refusal) {
	target := t.Zone.Find(cmp.Or(order.Target, e.Target))
	if skill.Affects == content.Allies && (!Present(target) || !t.Content.Friendly(e.Faction, target.Faction)) {
		target = e
	}
	if !Present(target) {
		return aim{}, wire.RefusedNoTarget
	}
	if rule := admit(t, e, skill, target); rule == InSafeArea {
		return aim{}, wire.RefusedSafeArea
	} else if rule != Hit {
		return aim{}, wire.RefusedWrongTarget
	}
	a := aim{target: target, point: e.Body.Pos, facing: order.Facing, view: rewind(t, order, skill)}
	if target == e {
		return a, 0
	}
	pos := a.view.position(t, e, target)
	if why := obstacle(t, e, skill, pos, Reach(e, skill)+target.Radius+slack); why != 0 {
		return aim{}, why
	}
	if order.Skill == e.Attack && slack == 0 && !faces(e, order.Facing, pos) {
		return aim{}, wire.RefusedFacing
	}
	a.facing = e.Body.Pos.Bearing(pos)
	if !directed(skill) {
		a.point = pos
	}
	return a, 0
}

// directed reports whether a skill's shape has a direction.
func directed(skill *content.Skill) bool {
	return skill.Area && (skill.Shape.Kind == aoe.Rect || skill.Shape.Kind == aoe.Sector)
}

// Obstacle says what keeps e's skill from a target as they stand, its range or its line of sight, or 0.
func Obstacle(t *sim.Turn, e *sim.Entity, skill *content.Skill, target *sim.Entity) wire.Refusal {
	return obstacle(t, e, skill, target.Body.Pos, Reach(e, skill)+target.Radius)
}

func obstacle(t *sim.Turn, e *sim.Entity, skill *content.Skill, pos geom.Vec, reach int32) wire.Refusal {
	from := e.Body.Pos
	if !from.Within(pos, reach) || !inBand(t, from, pos, max(skill.Reach(&e.Stats), skill.Height)) {
		return wire.RefusedRange
	}
	if skill.Sight && !t.Zone.Map.Sight(from, pos, t.Zone.Doors) {
		return wire.RefusedSight
	}
	return 0
}

// inBand reports whether two points are within a height of each other, or joined by an unbroken slope.
func inBand(t *sim.Turn, from, to geom.Vec, height int32) bool {
	return max(to.Y-from.Y, from.Y-to.Y) <= height || t.Zone.CanWalkStraight(from, to)
}

func aimAtGround(t *sim.Turn, e *sim.Entity, order *sim.Order, skill *content.Skill) (aim, wire.Refusal) {
	if !order.Point.Valid() {
		return aim{}, wire.RefusedRange
	}
	a := aim{point: order.Point, facing: order.Facing, view: rewind(t, order, skill)}
	if !e.Body.Pos.Within(a.point, 0) {
		a.facing = e.Body.Pos.Bearing(a.point)
	}
	if skill.Projectile == content.Straight {
		return a, 0
	}
	reach := Reach(e, skill) + groundSlack
	if !e.Body.Pos.Within(a.point, reach) {
		return aim{}, wire.RefusedRange
	}
	a.point = onGround(t, e.Body.Pos, a.point)
	return a, obstacle(t, e, skill, a.point, reach)
}

// onGround puts a point on its floor. Clients with a view from above know little of heights.
func onGround(t *sim.Turn, from, point geom.Vec) geom.Vec {
	m := t.Zone.Map
	if y, ok := m.Floor(point); ok {
		return geom.Vec{X: point.X, Y: y, Z: point.Z}
	}
	if end, open := m.Ray(from, point, t.Zone.Doors); open {
		return end
	}
	if near, ok := m.Nearest(point, floorSlack); ok {
		point.Y = near.Y
	}
	return point
}
