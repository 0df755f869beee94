package nav

import "github.com/ninegrid/ninegrid/geom"

// stray is how far, in millimetres, rounding can take a walker from its line.
const stray = 4

// leg is a straight walk.
type leg struct {
	end     spot
	cells   int
	cost    int64 // millimetres times the cost of the ground
	dearest int32
}

// walkLeg follows a straight line that a walker can keep to in spite of
// rounding: where it grazes a corner, both ways round must be open.
func (m *Map) walkLeg(g *graph, s spot, from, to geom.Vec, doors *Doors) (leg, bool) {
	var result leg
	length, paid := int64(from.Dist(to)), int64(0)
	pay := func(upTo int64) {
		if cost := m.areas[m.area(s)].Cost; upTo > paid {
			result.cost += (upTo - paid) * int64(cost)
			result.dearest, paid = max(result.dearest, cost), upTo
		}
	}
	anyClosed := *doors != Doors{}
	for l := m.newLine(s, from, to); !l.done(); result.cells++ {
		a := l.next()
		if anyClosed || g.moves[s.floor] != 0xff {
			if d, grazes := l.grazes(a, m.step, length); grazes && !m.crossCorner(g, s, d, doors) {
				return result, false
			}
		}
		next, open := m.cross(g, s, a.heading, doors)
		if !open || anyClosed && m.squeezed(g, next, doors) {
			return result, false
		}
		if m.area(next) != m.area(s) {
			pay(a.along(length))
		}
		s = next
		a.pass(m.step)
	}
	pay(length)
	result.end = s
	return result, true
}

// grazes finds the corner, if any, that the line passes within stray of as it
// crosses the next border of a.
func (l *line) grazes(a *axis, step int32, length int64) (corner direction, ok bool) {
	other := &l.x
	if a == other {
		other = &l.z
	}
	// Cross products: twice the distance to each end of the border, times length.
	ahead := other.border*a.length - a.border*other.length
	behind := ahead - 2*int64(step)*a.length
	side := other.heading
	if abs(behind) < abs(ahead) {
		ahead, side = behind, side.turn(4)
	}
	if side == a.heading.turn(2) {
		corner = a.heading.turn(1)
	} else {
		corner = a.heading.turn(-1)
	}
	return corner, abs(ahead) <= 2*stray*length
}
