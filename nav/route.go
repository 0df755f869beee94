package nav

import (
	"slices"

	"github.com/ninegrid/ninegrid/geom"
)

// corner is a point where a path turns or changes area. The straight leg from
// one corner to the next can always be walked.
type corner struct {
	spot
	pos geom.Vec
	via LinkKind
	// These describe the leg that ends here, as in leg.
	cost    int64
	dearest int32
}

// route is a path while it is smoothed in place: corners[:kept+1] are settled,
// and the last of those has a leg to corners[next].
type route struct {
	chain      []uint32
	corners    []corner
	kept, next int
	skipped    int
	pass       pass
}

// trace turns the nodes that lead to one into corners.
func (f *Finder) trace(last uint32) {
	m, r := f.m, &f.route
	*r = route{chain: r.chain[:0], corners: r.corners[:0], next: 1}
	for i := last; i != 0; i = f.nodes[i].parent {
		r.chain = append(r.chain, i)
	}
	r.corners = append(r.corners, corner{spot: f.start, pos: m.clampTo(f.start, f.request.From)})
	f.addCentre(f.start, Walk)
	f.addCentre(f.room, Walk)
	for _, i := range slices.Backward(r.chain) {
		f.addNode(f.nodes[i])
	}
	end := f.nodes[last].spot
	if f.path.Found {
		end = f.end
		f.addCentre(end, Walk)
	}
	if f.path.Found || f.g.width == 1 {
		f.addCorner(end, m.clampTo(end, f.request.To), Walk)
	}
	if len(r.corners) == 1 {
		r.corners = append(r.corners, r.corners[0])
	}
	var units int64
	for i, c := range r.corners[1:] {
		units += octile(r.corners[i].spot, c.spot)
	}
	f.path.GridLength = scale(units, m.step, straightUnits)
	f.phase = smoothing
}

// scale is n × step / unit, rounded, without overflow.
func scale(n int64, step int32, unit int64) int64 {
	return n/unit*int64(step) + (n%unit*int64(step)+unit/2)/unit
}

func (f *Finder) addNode(n node) {
	if n.hop > 0 {
		h := f.g.hops[n.hop-1]
		f.addCentre(h.on, Walk)
		f.addCentre(h.off, h.kind)
	} else if turn := f.nodes[n.parent].spot; !n.arrival.diagonal() {
		// It may have been reached by a jump off a diagonal.
		dx, dz := n.x-turn.x, n.z-turn.z
		d := [2][2]direction{{southWest, northWest}, {southEast, northEast}}[min(max(dx, 0), 1)][min(max(dz, 0), 1)]
		for range min(abs(dx), abs(dz)) {
			turn = f.m.neighbour(turn, d)
		}
		f.addCentre(turn, Walk)
	}
	f.addCentre(n.spot, Walk)
}

func (f *Finder) addCentre(s spot, via LinkKind) { f.addCorner(s, f.m.centreOf(s), via) }

func (f *Finder) addCorner(s spot, pos geom.Vec, via LinkKind) {
	r := &f.route
	last := &r.corners[len(r.corners)-1]
	if last.pos == pos {
		return
	}
	before, after := f.rate(last.spot), f.rate(s)
	c := corner{s, pos, via, int64(last.pos.Dist(pos)+1) * (before + after) / 2, int32(max(before, after))}
	if len(r.corners) > 2 && f.straightOn(r.corners[len(r.corners)-2], *last, c) {
		c.cost += last.cost
		*last = c
		return
	}
	r.corners = append(r.corners, c)
}

// straightOn reports whether b is no corner at all between two cell centres.
func (f *Finder) straightOn(a, b, c corner) bool {
	ax, az, bx, bz := b.x-a.x, b.z-a.z, c.x-b.x, c.z-b.z
	area := f.m.area(b.spot)
	return ax*bz == az*bx && ax*bx+az*bz > 0 && b.via == Walk && c.via == Walk &&
		f.m.area(a.spot) == area && f.m.area(c.spot) == area
}
