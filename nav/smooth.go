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
		f.tighten(from, over, to, from.pos)
		f.tighten(from, over, to, to.pos)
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
	if g.moves[over.floor] == 0 && (over.spot == from.spot || over.spot == to.spot) {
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

// tighten draws a corner along one of its legs, in strides that double while
// they succeed and then halve, until the other leg meets a wall.
func (f *Finder) tighten(from, over, to *corner, toward geom.Vec) {
	growing := true
	for stride := int64(f.m.step); stride >= int64(f.m.step); {
		left, offset := int64(over.pos.Dist(toward)), toward.Sub(over.pos)
		growing = stride < left && f.moveCorner(from, over, to, over.pos.Add(geom.Vec{
			X: int32(int64(offset.X) * stride / left),
			Z: int32(int64(offset.Z) * stride / left),
		})) && growing
		if growing {
			stride *= 2
		} else {
			stride /= 2
		}
	}
}

// moveCorner moves a corner, if that makes the path cheaper and no ground dearer.
func (f *Finder) moveCorner(from, over, to *corner, pos geom.Vec) bool {
	middle, ok := f.legTo(f.g, from, pos)
	if !ok {
		return false
	}
	end, ok := f.legTo(f.g, &middle, to.pos)
	if !ok || end.spot != to.spot || max(middle.dearest, end.dearest) > max(over.dearest, to.dearest) ||
		middle.cost+end.cost >= over.cost+to.cost {
		return false
	}
	*over, *to = middle, end
	return true
}
