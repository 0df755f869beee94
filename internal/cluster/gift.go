package cluster

import (
	"maps"
	"slices"
)

// profile is a region's weight in each column and each row of AOI cells.
type profile struct {
	total int32
	// below[axis][edge] is the weight in the cells that end at that edge.
	below [2]map[int32]int32
}

func (m *Member) profile(region *Region) profile {
	p := profile{below: [2]map[int32]int32{{}, {}}}
	size := m.world.Content.AOISize(region.Zone)
	for _, z := range m.world.Zones {
		if z.ID != region.Zone || z.Def().Instanced {
			continue
		}
		origin := z.Map.Origin()
		for _, slot := range z.Active {
			if e := &z.Entities[slot]; region.near(e.Body.Pos, 0) {
				p.total += weight(e)
				p.below[0][cellEnd(e.Body.Pos.X, origin.X, size)] += weight(e)
				p.below[1][cellEnd(e.Body.Pos.Z, origin.Z, size)] += weight(e)
			}
		}
	}
	return p
}

// cellEnd is the upper edge of the cell that holds x. Origin is the middle of a cell.
func cellEnd(x, origin, size int32) int32 {
	into := (x - origin + size/2) % size
	if into < 0 {
		into += size
	}
	return x - into + size
}

// gift is a region, or the part of it on one side of an edge, with what it would cost.
type gift struct {
	region, axis int
	edge         int32
	cut, upper   bool
	cost         int32
}

// bestGift is the one whose weight is nearest to want, counting what its borders would cost.
func (m *Member) bestGift(want int32, to Address) (best gift, found bool) {
	consider := func(g gift, amount int32) {
		g.cost += max(amount-want, want-amount) + int32(int64(want)*m.addedBorder(g, to)/200)
		if amount > want/3 && amount < want*5/3 && (!found || g.cost < best.cost) {
			best, found = g, true
		}
	}
	mayCut := !m.WholeZones && len(m.layout.Regions) < len(m.world.Content.Zones)+mostRegions*len(m.peers)
	for i := range m.layout.Regions {
		region := &m.layout.Regions[i]
		if region.Owner != m.address {
			continue
		}
		p, size := m.profile(region), m.world.Content.AOISize(region.Zone)
		consider(gift{region: i}, p.total)
		for axis := 0; axis < 2 && mayCut; axis++ {
			var lower int32
			for _, edge := range slices.Sorted(maps.Keys(p.below[axis])) {
				if lower += p.below[axis][edge]; edge >= region.Max[axis] || edge <= region.Min[axis] {
					continue
				}
				// A border costs something in itself, and more where it is crowded.
				g := gift{region: i, axis: axis, edge: edge, cut: true, cost: want/8 + (p.below[axis][edge]+p.below[axis][edge+size])/4}
				consider(g, lower)
				g.upper = true
				consider(g, p.total-lower)
			}
		}
	}
	return best, found
}

// addedBorder is how much longer a gift makes the borders between members, in percent of the map's mean side.
func (m *Member) addedBorder(g gift, to Address) int64 {
	given, kept := g.parts(m.layout)
	lo, hi := m.world.Content.Zones[given.Zone].Map.Bounds()
	given.Min = [2]int32{max(given.Min[0], lo.X), max(given.Min[1], lo.Z)}
	given.Max = [2]int32{min(given.Max[0], hi.X), min(given.Max[1], hi.Z)}
	added := given.sharedEdge(&kept)
	for i := range m.layout.Regions {
		switch r := &m.layout.Regions[i]; r.Owner {
		case m.address:
			added += given.sharedEdge(r)
		case to:
			added -= given.sharedEdge(r)
		}
	}
	return 200 * added / max(int64(hi.X-lo.X)+int64(hi.Z-lo.Z), 1)
}

// parts is what a gift gives and keeps of its region. The second is empty unless it cuts.
func (g gift) parts(l *Layout) (given, kept Region) {
	switch given = l.Regions[g.region]; {
	case !g.cut:
	case g.upper:
		kept = given
		given.Min[g.axis], kept.Max[g.axis] = g.edge, g.edge
	default:
		kept = given
		given.Max[g.axis], kept.Min[g.axis] = g.edge, g.edge
	}
	return given, kept
}

func (l *Layout) give(g gift, to Address) {
	given, kept := g.parts(l)
	given.Owner = to
	if l.Regions[g.region] = given; g.cut {
		l.Regions = append(l.Regions, kept)
	}
	l.merge()
}
