package nav

import "github.com/ninegrid/ninegrid/geom"

// longestShortcut is how many corners one leg may replace. It keeps smoothing
// linear in the length of a path.
const longestShortcut = 48

// pass is one sweep of smoothing along a route.
type pass uint8

const (
	// cutOpen goes first so that the corners that survive are mostly those at
	// the walls that the path bends round.
	cutOpen pass = iota
	cutAny
	cutOrTighten
)

// smooth works on one corner, and reports whether the route is finished.
func (f *Finder) smooth() (done bool) {
	r := &f.route
	if r.next == len(r.corners)-1 {
		r.corners = append(r.corners[:r.kept+1], r.corners[r.next])
		r.kept, r.next, r.skipped, r.pass = 0, 1, 0, r.pass+1
		return r.pass > cutOrTighten || len(r.corners) == 2
	}
	from, over, to := &r.corners[r.kept], &r.corners[r.next], &r.corners[r.next+1]
	r.next++
	walked := over.via == Walk && to.via == Walk
	inOpen := f.g.moves[over.floor] == 0xff && !f.g.busy.has(over.floor) || over.spot == from.spot || over.spot == to.spot
	if walked && (r.pass > cutOpen || inOpen) && r.skipped < longestShortcut && f.cut(from, over, to) {
		r.skipped++
		return false
	}
	if walked && r.pass == cutOrTighten {
		dearest := max(over.dearest, to.dearest)
		f.moveCorner(from, over, to, f.slack(*over, from, to, dearest))
		f.moveCorner(from, over, to, f.slack(*over, to, from, dearest))
	}
	r.kept, r.skipped = r.kept+1, 0
	r.corners[r.kept] = *over
	return false
}

// legTo is the corner at the end of a straight walk, if there is one.
func (f *Finder) legTo(g *graph, from *corner, pos geom.Vec) (corner, bool) {
	l, ok := f.m.walkLeg(g, from.spot, from.pos, pos, &f.doors)
	f.scanned += l.cells / 2
	pos.Y = f.m.height(l.end)
	return corner{l.end, pos, Walk, l.cost, l.dearest}, ok
}

// cut replaces two legs by one, if it is walkable and crosses no dearer ground.
func (f *Finder) cut(from, over, to *corner) bool {
	g := f.g
	if !f.m.fits(g, over.spot, &f.doors) && (over.spot == from.spot || over.spot == to.spot) {
		g = f.m.walk // a wide agent's steps to or from a wall
	}
	end, ok := f.legTo(g, from, to.pos)
	if !ok || end.spot != to.spot || end.dearest > max(over.dearest, to.dearest) || end.cost > over.cost+to.cost {
		return false
	}
	end.cost += int64(end.dearest) // a millimetre for rounding
	*to = end
	return true
}

// slack is how far a corner can be drawn along its leg to one neighbour before
// its leg to the other meets a wall or dearer ground. Legs are tried outward from
// the corner, where the wall is, in strides that double and then halve.
func (f *Finder) slack(at corner, toward, other *corner, dearest int32) geom.Vec {
	growing := true
	for stride := int64(f.m.step); stride >= int64(f.m.step); {
		left, offset := int64(at.pos.Dist(toward.pos)), toward.pos.Sub(at.pos)
		moved := false
		if stride < left {
			offset = geom.Vec{X: int32(int64(offset.X) * stride / left), Z: int32(int64(offset.Z) * stride / left)}
			if next, ok := f.legTo(f.g, &at, at.pos.Add(offset)); ok {
				if end, ok := f.legTo(f.g, &next, other.pos); ok && end.spot == other.spot && end.dearest <= dearest {
					at, moved = next, true
				}
			}
		}
		if growing = growing && moved; growing {
			stride *= 2
		} else {
			stride /= 2
		}
	}
	return at.pos
}

// moveCorner moves a corner, if that makes the path cheaper and no ground dearer.
func (f *Finder) moveCorner(from, over, to *corner, pos geom.Vec) {
	if pos == over.pos {
		return
	}
	middle, there := f.legTo(f.g, from, pos)
	if !there {
		return
	}
	end, onward := f.legTo(f.g, &middle, to.pos)
	if onward && end.spot == to.spot && middle.cost+end.cost < over.cost+to.cost &&
		max(middle.dearest, end.dearest) <= max(over.dearest, to.dearest) {
		*over, *to = middle, end
	}
}
