package cluster

import (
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
		m.Log.Info("giving a region to a quieter node", "to", m.layout.Entry(to.epoch).Name, "split", best.cut, "weight", mine, "its_weight", to.load.Weight)
	}
	return m.giveInstances(next, to.epoch) || found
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
