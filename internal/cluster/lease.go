package cluster

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ninegrid/ninegrid/internal/store"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// A member's lease can be taken only by one that has not heard it on the bus for
// a whole Lease, and only if the database has not heard it for as long. So it
// may act for a term, which is shorter, from either of these:
//
//   - a renewal that the database accepted;
//   - a message that every member has echoed, which is how play goes on while the database is down.

type lease struct {
	calling bool
	// called and reported are when it last asked the database, and last told the bus.
	called, reported time.Duration
	// renewed is until when the database lets it act. Contact is since when the database has been answering.
	renewed, contact time.Duration
	leases           []store.Lease
	// acting is the last answer of mayAct. Vouched is since when all have vouched for it without a break, or 0.
	acting, ticked bool
	vouched        time.Duration
	// echoed is when it last heard its own report.
	echoed  time.Duration
	failure error
}

func (m *Member) beat() time.Duration { return min(m.Lease/10, 250*time.Millisecond) }
func (m *Member) term() time.Duration { return m.Lease * 4 / 5 }

// Problem is why the member can't reach the database or can't join, or nil.
func (m *Member) Problem() error { return m.failure }

func (m *Member) mayAct() bool {
	if slices.ContainsFunc(m.peers, func(p *peer) bool { return p.vouches <= m.now }) {
		m.vouched = 0
	} else if m.vouched == 0 {
		m.vouched = m.now
	}
	// After a lapse, it may have been fenced by a newcomer that it doesn't know. That one gets time to say so.
	may := m.now < m.renewed || m.vouched != 0 && (m.acting || m.now-m.vouched > m.Lease) || m.Without.Fencing
	if may != m.acting && m.ticked {
		if may {
			m.Log.Info("this node acts again")
		} else {
			m.Log.Warn("this node stops acting: it can't renew its lease with PostgreSQL, nor with all the other nodes")
		}
	}
	m.acting = may
	return may && !m.retired
}

func (m *Member) takeReport(p *peer, h header, r report) {
	switch p {
	case nil:
	case m.self:
		if m.echoed = m.now; m.now > p.vouches {
			m.vouched, m.acting = 0, m.acting && m.now < m.renewed
		}
		p.vouches = max(p.vouches, r.sent+m.term())
	default:
		p.load = r.Load
	}
	if h.layout < m.layout.Version {
		m.tellLayout(h.from)
	}
}

func (m *Member) tellLayout(to Address) {
	m.send(to, append(m.begin(sendLayout), m.layout.encode()...))
}

func (m *Member) keepLease() {
	if m.self != nil && m.now-m.reported >= m.beat() {
		m.reported, m.self.load = m.now, m.weigh()
		m.self.load.OffDatabase = m.failure != nil
		m.send(Everyone, reportCodec.Append(m.begin(sendReport), &report{m.now, m.clock.at(m.now).UnixNano(), m.self.load}))
	}
	if !m.calling && (m.called == 0 || m.now-m.called >= m.beat()) {
		m.renew(m.propose())
	}
}

// renew makes a change, if there is one, and then renews the lease and reads the roster.
func (m *Member) renew(next *Layout, change *store.Change) {
	if next != nil {
		change.From, change.Layout = m.layout.Version, next.encode()
	}
	m.calling, m.called = true, m.now
	var roster store.Roster
	sent, epoch, known, hearing := m.now, int64(m.address), m.layout.Version, m.now-m.echoed < m.Lease
	m.call(m.Lease/2, func(ctx context.Context, s Store) (err error) {
		if next != nil {
			if err := s.Apply(ctx, change); err != nil {
				return err
			}
		}
		roster, err = s.Renew(ctx, epoch, known, hearing)
		return err
	}, func(err error, at time.Duration) {
		if m.calling = false; err == nil {
			err = m.takeRoster(&roster, Address(epoch), sent, at)
		} else {
			m.contact = 0
		}
		if err != nil && m.failure == nil && !errors.Is(err, ErrOtherWorld) {
			m.Log.Warn("PostgreSQL is failing: nothing is saved or confirmed until it is back", "error", err)
		} else if err == nil && m.failure != nil {
			m.Log.Info("PostgreSQL is back")
		}
		if m.failure = err; next != nil && m.layout.Version == next.Version && m.self != nil {
			m.tellLayout(Everyone)
		}
	})
}

func (m *Member) takeRoster(roster *store.Roster, epoch Address, sent, at time.Duration) error {
	m.clock.agree(roster.Now, sent, at)
	if m.leases = roster.Leases; m.contact == 0 || at-sent > m.Lease/2 {
		m.contact = at
	}
	if epoch == m.address && slices.ContainsFunc(m.leases, func(l store.Lease) bool { return l.Epoch == int64(epoch) }) {
		m.renewed = sent + m.term()
	}
	if roster.Layout != nil {
		layout, err := DecodeLayout(roster.Layout)
		if err != nil {
			return err
		}
		m.adopt(layout)
	}
	if m.self == nil && m.layout.World != m.World && slices.ContainsFunc(m.leases, func(l store.Lease) bool { return l.Age < at-m.contact }) {
		return OtherWorld(m.World, m.layout.World)
	}
	return nil
}

// propose is the next change that this member wants, or nil.
func (m *Member) propose() (*Layout, *store.Change) {
	if m.contact == 0 {
		return nil, nil
	}
	next, change := m.layout.next(), &store.Change{Expiry: m.Lease}
	if m.self == nil && m.proposeJoining(next, change) ||
		m.self != nil && (m.proposeLeaving(next, change) || m.proposeFencing(next, change) || m.proposeClosing(next, change) ||
			m.proposeIDs(next) || m.proposeDraining(next) || m.proposeBalance(next)) {
		return next, change
	}
	return nil, nil
}

func (m *Member) expired(l store.Lease) bool {
	return l.Age >= m.Lease && m.called-m.contact >= m.Lease
}

func (m *Member) proposeJoining(next *Layout, change *store.Change) bool {
	if m.drainBy != 0 || !m.Saves.Idle() {
		return false
	}
	if next.World != m.World {
		for _, l := range m.leases {
			if !m.expired(l) {
				return false
			}
			change.Fence = append(change.Fence, l.Epoch)
		}
		if len(change.Fence) != len(next.Members) {
			return false
		}
		change.Forget, next.Members = append(epochs(next.Dead), change.Fence...), nil
		next.found(m.World, len(m.world.Content.Zones), m.Token|1, m.clock.at(m.now))
	}
	change.Grant = int64(next.admit(m.Name, m.Token))
	return true
}

func (m *Member) proposeFencing(next *Layout, change *store.Change) bool {
	pardon := false
	for _, l := range m.leases {
		switch p := m.peer(Address(l.Epoch)); {
		case p == nil || p == m.self:
		case m.expired(l) && (p.accused || m.now-p.heard >= m.Lease):
			p.accused, change.Fence = true, append(change.Fence, l.Epoch)
		case p.accused && l.Age < m.Lease:
			// Only a new version makes sure that the accusation can no longer land.
			pardon = true
		}
	}
	for _, epoch := range change.Fence {
		m.Log.Warn("taking the lease of a silent node", "name", m.layout.Entry(Address(epoch)).Name, "epoch", epoch)
		next.fence(Address(epoch), m.quietest(func(p *peer) bool { return !p.accused }).epoch)
	}
	return pardon || len(change.Fence) > 0
}

// idBlock is how many entity ids a member gets at once. Ids stay under 2^53 for eight million blocks.
const idBlock = 1 << 30

func (m *Member) proposeIDs(next *Layout) bool {
	if m.world.LastID()%idBlock < idBlock/2 {
		return false
	}
	next.Issued++
	next.Entry(m.address).IDs = next.Issued
	return true
}

// adopt moves to a newer layout.
func (m *Member) adopt(layout *Layout) {
	if layout.Version <= m.layout.Version || m.clock.zero.IsZero() {
		return
	}
	if m.self != nil && layout.Entry(m.address) == nil {
		if m.Without.Fencing {
			return
		}
		if m.left = m.drainBy != 0; !m.left {
			m.Counts.Fencings++
			m.Log.Warn("this node was fenced, and joins again empty", "epoch", m.address)
		}
		m.startOver()
	}
	m.layout = layout
	at := slices.IndexFunc(layout.Members, func(e Entry) bool { return e.Token == m.Token })
	if at < 0 {
		return
	}
	entry := &layout.Members[at]
	if m.self == nil {
		m.address, m.Node.Epoch, m.Node.ClusterRun = entry.Epoch, int64(entry.Epoch), layout.Run
		m.echoed, m.called = m.now, m.now-m.beat()
		m.Log.Info("joined the cluster", "name", m.Name, "epoch", m.address)
	}
	if first := wire.ID(entry.IDs) * idBlock; m.world.LastID() < first {
		m.world.NumberFrom(first)
	}
	m.meetPeers()
	m.survey()
	m.openRound()
}

func (m *Member) meetPeers() {
	m.peers = slices.DeleteFunc(m.peers, func(p *peer) bool {
		if p.accused = false; m.layout.Entry(p.epoch) != nil {
			return false
		}
		m.dropGhostsOf(p.epoch)
		return true
	})
	for _, entry := range m.layout.Members {
		if m.peer(entry.Epoch) == nil {
			m.peers = append(m.peers, &peer{epoch: entry.Epoch, heard: m.now, ghosts: map[wire.ID]*ghost{}})
		}
	}
	m.self = m.peer(m.address)
}
