package nav

import "github.com/ninegrid/ninegrid/geom"

// axis is the progress of a line across the cells, along x or along z.
type axis struct {
	heading direction
	cells   int32 // borders still to cross
	length  int64
	border  int64 // twice the distance from the line's start to the next border
}

func (m *Map) newAxis(from, to, origin, cell int32, forward direction) axis {
	a := axis{forward, abs(m.index(to, origin) - cell), int64(to) - int64(from), 2 * int64(origin+cell*m.step-from)}
	if a.length < 0 {
		a.heading, a.length, a.border = forward.turn(4), -a.length, -a.border
	}
	a.border += int64(m.step)
	return a
}

// line lists the cell borders that a segment crosses, in order.
type line struct{ x, z axis }

func (m *Map) newLine(s floorRef, from, to geom.Vec) line {
	return line{m.newAxis(from.X, to.X, m.origin.X, s.x, east), m.newAxis(from.Z, to.Z, m.origin.Z, s.z, north)}
}

func (l *line) done() bool { return l.x.cells == 0 && l.z.cells == 0 }

// next is the axis whose border comes first; x at an exact corner.
func (l *line) next() *axis {
	if l.z.cells == 0 || l.x.cells != 0 && l.x.border*l.z.length <= l.z.border*l.x.length {
		return &l.x
	}
	return &l.z
}

func (a *axis) pass(step int32) {
	a.cells--
	a.border += 2 * int64(step)
}

// along scales total by the fraction of the line that lies before the next border.
func (a *axis) along(total int64) int64 { return total * a.border / (2 * a.length) }

// Slide moves from a point by (dx, dz) across connected floors. Where a wall or
// a closed door stops one axis, the other carries on. It returns the end, on its
// floor, and that floor's headroom. A point with no floor stays where it is.
func (m *Map) Slide(from geom.Vec, dx, dz int32, doors Doors) (end geom.Vec, headroom int32) {
	const far = 2 * geom.Limit
	to := geom.Vec{X: from.X + min(max(dx, -far), far), Z: from.Z + min(max(dz, -far), far)}
	if floor, flat := m.flats.between(from, to); flat {
		return geom.Vec{X: to.X, Y: floor.y, Z: to.Z}, floor.height()
	}
	s, ok := m.locate(from)
	if !ok {
		return from, 0
	}
	if end = m.clampTo(s, to); end.X != to.X || end.Z != to.Z {
		for l := m.newLine(s, from, to); !l.done(); {
			a := l.next()
			if next, open := m.cross(m.walk, s, a.heading, &doors); open {
				s = next
				a.pass(m.step)
			} else {
				a.cells = 0
			}
		}
		end = m.clampTo(s, to)
	}
	return end, m.floors.spans[s.floor].height()
}

// Ray walks straight from one point toward another, following the floor, and
// stops at the first wall or closed door. The height of to is ignored, so a
// clear ray may end on another storey than to: compare the heights to tell.
func (m *Map) Ray(from, to geom.Vec, doors Doors) (end geom.Vec, isClear bool) {
	if floor, flat := m.flats.between(from, to); flat {
		return geom.Vec{X: to.X, Y: floor.y, Z: to.Z}, true
	}
	s, ok := m.locate(from)
	if !ok {
		return from, false
	}
	for l := m.newLine(s, from, to); !l.done(); {
		a := l.next()
		next, open := m.cross(m.walk, s, a.heading, &doors)
		if !open {
			from.X += int32(a.along(int64(to.X) - int64(from.X)))
			from.Z += int32(a.along(int64(to.Z) - int64(from.Z)))
			return m.clampTo(s, from), false
		}
		s = next
		a.pass(m.step)
	}
	return m.clampTo(s, to), true
}
