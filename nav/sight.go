package nav

import "github.com/ninegrid/ninegrid/geom"

// eyeHeight is how far above the feet a line of sight starts and ends.
const eyeHeight = 1600

// Sight reports whether characters with their feet at two points can see each other; it is the same both ways. The
// line between their eyes, 1.6 m up, is blocked by the ground, by floors and the thickness under them, by opaque
// obstacles, by closed doors that neither stands in, and by columns that have neither floors nor obstacles.
func (m *Map) Sight(from, to geom.Vec, doors Doors) bool {
	if to.X < from.X || to.X == from.X && to.Z < from.Z {
		from, to = to, from
	}
	if !from.Valid() || !to.Valid() {
		return false
	}
	if _, flat := m.flats.between(from, to); flat {
		return true
	}
	from.Y, to.Y = m.eyeY(from, &doors), m.eyeY(to, &doors)
	at := floorRef{x: m.index(from.X, m.origin.X), z: m.index(from.Z, m.origin.Z)}
	var last floorRef
	var lastOver, crossed bool
	var heading direction
	for l, enter := m.newLine(at, from, to), from.Y; m.inRange(at.x, at.z); {
		a, leave := l.next(), to.Y
		if !l.done() && from.Y != to.Y {
			leave = from.Y + int32(a.along(int64(to.Y-from.Y)))
		}
		over, open := m.clearBetween(&at, min(enter, leave), max(enter, leave), &doors)
		if !open {
			return false
		}
		// A slope is stored as steps. The line must not pass through the gap between two of them.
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

// eyeY is the eye height of a character at p, lowered under a low ceiling. It also opens, in
// doors, the door that the character stands in.
func (m *Map) eyeY(p geom.Vec, doors *Doors) int32 {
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

// clearBetween reports whether a column is open between two heights, and whether there is a
// floor under them. It stores that floor in at.
func (m *Map) clearBetween(at *floorRef, lo, hi int32, doors *Doors) (over, open bool) {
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
		// The space under the lowest floor is solid, unless an obstacle lies lower still.
		return false, len(obstacles) > 0 && obstacles[0].y <= lo && (first == end || hi < m.floors.spans[first].y)
	}
	at.floor = above - 1
	floor := m.floors.spans[at.floor]
	ceiling := floor.y + floor.height()
	return true, (above == end || hi < ceiling) && (lo >= ceiling || !doors.closed(floor.area()))
}

// risesPast reports whether the floor of s connects, in direction d, to a floor that is higher than y.
func (m *Map) risesPast(s floorRef, d direction, y int32) bool {
	return y-m.height(s) < m.climb && m.walk.moves[s.floor]&d.bit() != 0 && m.height(m.beside(s, d)) > y
}
