package cluster

import (
	"slices"
	"time"

	"github.com/ninegrid/ninegrid/internal/store"
)

const (
	// drainPatience is how long a member tries to hand everything over before it leaves the rest to be revived.
	drainPatience = 10 * time.Second
	// drainQuiet is how long an empty member stays, to pass on what is still addressed to it.
	drainQuiet = time.Second
	// deafLeases is how long a member that can't hear the bus keeps its regions from those that can.
	deafLeases = 4
)

// Drain makes the member give away its regions and leave. The last one saves everyone instead.
func (m *Member) Drain(now time.Duration) {
	if m.drainBy == 0 {
		m.drainBy = now + drainPatience
	}
}

// Left reports whether a drain has ended.
func (m *Member) Left() bool { return m.left || m.drainBy != 0 && m.self == nil && !m.calling }

func (m *Member) successor() *peer {
	if p := m.quietest(func(p *peer) bool { return p != m.self && m.fit(p) }); p != nil && !m.layout.Entry(p.epoch).Draining {
		return p
	}
	return nil
}

func (m *Member) proposeDraining(next *Layout) (changed bool) {
	if m.drainBy == 0 {
		return false
	}
	entry := next.Entry(m.address)
	changed, entry.Draining = !entry.Draining, true
	for i := range next.Regions {
		if region, to := &next.Regions[i], m.successor(); region.Owner == m.address && to != nil {
			// Until its next report, so that the next region may go elsewhere.
			to.load.Weight += m.profile(region).total
			region.Owner, changed = to.epoch, true
		}
	}
	next.merge()
	return changed
}

// proposeLeaving gives up the lease, once a last checkpoint holds whatever is left.
func (m *Member) proposeLeaving(next *Layout, change *store.Change) bool {
	if !m.retired && (m.drained() || m.deaf()) {
		m.retired = true
		m.Node.SaveEveryone()
	}
	if !m.retired || !m.lastWritten || !m.Saves.Idle() {
		return false
	}
	var heir Address
	if p := m.quietest(func(p *peer) bool { return p != m.self }); p != nil {
		heir = p.epoch
	}
	next.fence(m.address, heir)
	change.Fence, change.Expiry = []int64{int64(m.address)}, 0
	return true
}

func (m *Member) drained() bool {
	if m.drainBy == 0 || !m.layout.Entry(m.address).Draining {
		return false
	}
	if m.now > m.drainBy || !slices.ContainsFunc(m.layout.Members, func(e Entry) bool { return !e.Draining }) {
		return true
	}
	m.release()
	load := m.self.load
	if load.Entities > 0 || len(m.retained) > 0 || len(m.leavers) > 0 || m.frozen() || m.holdsCharter() ||
		slices.ContainsFunc(m.layout.Regions, func(r Region) bool { return r.Owner == m.address }) {
		m.busy = m.now
	}
	return m.now-m.busy > drainQuiet
}

func (m *Member) deaf() bool {
	return m.now-m.echoed > deafLeases*m.Lease &&
		slices.ContainsFunc(m.leases, func(l store.Lease) bool { return l.Hearing && l.Age < m.Lease && l.Epoch != int64(m.address) })
}
