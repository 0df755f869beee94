package nav

import "github.com/ninegrid/ninegrid/geom"

// eyeHeight is how far above the feet a line of sight starts and ends.
const eyeHeight = 1600

// Sight reports whether characters with their feet at two points can see each
// other; it is the same both ways. The line between their eyes, 1.6 m up, is
// blocked by the ground, by floors and the thickness under them, by opaque obstacles,
// by closed doors that neither stands in, and by columns that the map knows nothing of.
func (m *Map) Sight(from, to geom.Vec, doors Doors) bool {
	if to.X < from.X || to.X == from.X && to.Z < from.Z {
		from, to = to, from
	}
	if !from.Valid() || !to.Valid() {
		return false
	}
	from.Y, to.Y = m.eye(from, &doors), m.eye(to, &doors)
	at := spot{x: m.index(from.X, m.origin.X), z: m.index(from.Z, m.origin.Z)}
	var last spot
	var lastOver, crossed bool
	var heading direction
	for l, enter := m.newLine(at, from, to), from.Y; m.inRange(at.x, at.z); {
		a, leave := l.next(), to.Y
		if !l.done() && from.Y != to.Y {
			leave = from.Y + int32(a.along(int64(to.Y-from.Y)))
		}
		over, open := m.airIn(&at, min(enter, leave), max(enter, leave), &doors)
		if !open {
			return false
		}
		// A sloping floor is a stair of slabs: do not slip between two of them.
		if lastOver && m.risesPast(last, heading, enter) ||
			over && crossed && m.risesPast(at, heading.turn(4), enter) {
			return false
		}
		if l.done() {
			return true
		}
		last, lastOver, crossed, heading, enter = at, over, true, a.heading, leave
		at.x, at.z = at.x+stepX[heading], at.z+stepZ[heading]
		a.pass(m.step)
	}
	return false
}

// eye is the height of the eyes of someone at p, ducking under a low storey.
// It opens the door that they stand in.
func (m *Map) eye(p geom.Vec, doors *Doors) int32 {
	s, ok := m.locate(p)
	if !ok {
		return p.Y + eyeHeight
	}
	floor := m.floors.spans[s.floor]
	*doors = doors.With(floor.area(), false)
	eye := max(p.Y, floor.y) + eyeHeight
	if s.floor+1 < m.floors.first(m.column(s.x, s.z)+1) {
		eye = min(eye, floor.y+floor.height()-1)
	}
	return eye
}

// airIn reports whether a column is open between two heights, and whether they
// are over a floor, which it stores in at.
func (m *Map) airIn(at *spot, lo, hi int32, doors *Doors) (over, open bool) {
	column := m.column(at.x, at.z)
	obstacles := m.obstacles.in(column)
	for _, o := range obstacles {
		if o.opaque() && hi >= o.y && lo < o.y+o.height() {
			return false, false
		}
	}
	first, end := m.floors.first(column), m.floors.first(column+1)
	above := first
	for above < end && m.floors.spans[above].y <= lo {
		above++
	}
	if above == first {
		// Under every floor is earth, unless an obstacle lies lower still.
		return false, len(obstacles) > 0 && obstacles[0].y <= lo && (first == end || hi < m.floors.spans[first].y)
	}
	at.floor = above - 1
	floor := m.floors.spans[at.floor]
	ceiling := floor.y + floor.height()
	return true, (above == end || hi < ceiling) && (lo >= ceiling || !doors.closed(floor.area()))
}

// risesPast reports whether the floor of s goes on in a direction to above y.
func (m *Map) risesPast(s spot, d direction, y int32) bool {
	return y-m.height(s) < m.climb && m.walk.moves[s.floor]&d.bit() != 0 && m.height(m.beside(s, d)) > y
}
