package cluster

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/ninegrid/ninegrid/internal/move"
	"github.com/ninegrid/ninegrid/internal/sim"
)

const (
	playerWeight = 10
	// The busiest member gives some away if the quietest has under unevenPercent of its weight, and at least leastGap less.
	unevenPercent = 70
	leastGap      = 8 * playerWeight
	// settleTime lets a move show in everyone's reports before the next.
	settleTime = 1500 * time.Millisecond
	// mostRegions, for each member, bounds how finely the world is cut.
	mostRegions = 8
)

type balancing struct {
	// changed is when the layout last did, and busy when a draining member last had work.
	changed, busy time.Duration
	// retired is whether the member has stopped for good, and waits to give up its lease.
	retired bool
}

func weight(e *sim.Entity) int32 {
	switch {
	case e.ID == 0 || e.Ghost():
		return 0
	case e.Player != nil:
		return playerWeight
	}
	return 1
}

func (m *Member) weigh() (load Load) {
	for _, z := range m.world.Zones {
		for _, slot := range z.Active {
			load.Weight += weight(&z.Entities[slot])
		}
		ghosts := z.GhostCount()
		load.Players, load.Entities, load.Ghosts = load.Players+int32(z.Players), load.Entities+int32(z.Count()-ghosts), load.Ghosts+int32(ghosts)
	}
	return load
}

// quietest is the eligible member with the least weight, and a draining one only if there is no other; or nil.
func (m *Member) quietest(eligible func(*peer) bool) (best *peer) {
	least := int64(math.MaxInt64)
	for _, p := range m.peers {
		burden := int64(p.load.Weight)
		if m.layout.Entry(p.epoch).Draining {
			burden += math.MaxInt32
		}
		if eligible(p) && burden < least {
			best, least = p, burden
		}
	}
	return best
}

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

// proposeBalance has the busiest member give the quietest a fair share. Only the owner knows where its load lies.
func (m *Member) proposeBalance(next *Layout) bool {
	to, mine := m.successor(), m.self.load.Weight
	if to == nil || !m.acting || m.drainBy != 0 || m.frozen() || m.now-m.changed < settleTime ||
		mine-to.load.Weight < leastGap || to.load.Weight*100 > mine*unevenPercent {
		return false
	}
	var total int32
	for _, p := range m.peers {
		total += p.load.Weight
	}
	// One that can't be divided must not stop the others, so anyone above the mean may give.
	mean := total / int32(len(m.peers))
	if mine <= mean {
		return false
	}
	want := min((mine-to.load.Weight)/2, max(mine-mean, mean-to.load.Weight))
	// A load that several must share is halved in whole shares, so that each ends with one squarish region.
	if shares := (mine - to.load.Weight + mean/2) / max(mean, 1); shares > 2 {
		want = min(want, shares/2*mean)
	}
	best, found := m.bestGift(want, to.epoch)
	if found {
		next.give(best, to.epoch)
		m.Log.Info("giving a region to a quieter node", "to", to.epoch, "split", best.cut, "weight", mine, "its_weight", to.load.Weight)
	}
	return m.giveInstances(next, to.epoch) || found
}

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

// giveInstances has new copies of instanced zones open on a quieter member, but not while a group may be entering one.
func (m *Member) giveInstances(next *Layout, to Address) (changed bool) {
	for i := range next.Regions {
		region := &next.Regions[i]
		entering := func(z *sim.Zone) bool { return z.ID == region.Zone && z.Admitting(move.TicksPerSecond) }
		if region.Owner == m.address && m.world.Content.Zones[region.Zone].Instanced && !slices.ContainsFunc(m.world.Zones, entering) {
			region.Owner, changed = to, true
		}
	}
	return changed
}
