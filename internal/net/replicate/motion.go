package replicate

import (
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// An anchor is a position and a velocity, from which clients extrapolate. Past these
// limits, in millimetres and ticks, they need a new one.
const (
	maxDrift  = 80
	maxSwerve = 16
	// Viewers pick the floor nearest the anchor's height, and storeys are at least twice this apart.
	maxClimb = 900
	// An anchor's tick travels as one byte, so a moving one must stay well under 256 ticks old.
	maxAnchorAge = 100
)

// movement is what viewers were last told of how an entity moves, which every tick compares.
type movement struct {
	motion       wire.Motion
	facing       uint16
	speedChanged uint16
	speed        int32
	// pose is viewPose, which is the view's, with the flags that come from movement.
	pose, viewPose wire.Pose
}

// update copies what has changed in e, and returns those fields.
func (m *movement) update(e *sim.Entity, tick int64) (changed wire.Mask) {
	// An anchor older than the speed would look too fast to a viewer that enters now.
	if outdated(&m.motion, e, tick) || m.speed != e.TopSpeed() && e.Moved() {
		m.motion, changed = anchor(e, tick), wire.FieldMotion
	}
	return changed | sim.Update(&m.facing, uint16(e.Facing), wire.FieldFacing) |
		sim.Update(&m.pose, m.viewPose|movementPose(e), wire.FieldPose) |
		sim.Update(&m.speed, e.TopSpeed(), wire.FieldSpeed) |
		sim.Update(&m.speedChanged, uint16(e.SpeedChanged), wire.FieldSpeed)
}

func movementPose(e *sim.Entity) (p wire.Pose) {
	if e.Safe {
		p |= wire.PoseSafe
	}
	if e.Forced.Flying && e.Kind.Character() {
		p |= wire.PoseOnLink
	}
	return p
}

func anchor(e *sim.Entity, tick int64) wire.Motion {
	return wire.Motion{
		Tick: tick, Pos: e.Body.Pos, VelX: e.VelX, VelZ: e.VelZ, Teleports: e.Teleports & wire.TeleportsMask, Airborne: e.Body.Airborne,
	}
}

// outdated reports whether viewers that extrapolate from m would draw e wrongly.
func outdated(m *wire.Motion, e *sim.Entity, tick int64) bool {
	switch {
	case m.Teleports != e.Teleports&wire.TeleportsMask, m.Airborne != e.Body.Airborne, m.Moving() != e.Moved():
		return true
	case !m.Moving():
		return m.Pos != e.Body.Pos
	case m.Airborne && e.Kind.Character():
		return true
	}
	climb := int32(maxClimb)
	if m.Airborne {
		climb = 2 * maxDrift
	}
	return tick-m.Tick >= maxAnchorAge ||
		max(apart(m.VelX, e.VelX), apart(m.VelZ, e.VelZ)) > maxSwerve ||
		apart(m.Pos.Y, e.Body.Pos.Y) > climb ||
		!m.At(tick).Within(e.Body.Pos, maxDrift)
}

func apart(a, b int32) int32 { return max(a-b, b-a) }
