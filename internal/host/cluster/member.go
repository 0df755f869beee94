package cluster

import (
	"cmp"
	"log/slog"
	"maps"
	"time"

	"github.com/ninegrid/ninegrid/internal/base/plain"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/host/cluster/ghosts"
	"github.com/ninegrid/ninegrid/internal/host/cluster/membership"
	"github.com/ninegrid/ninegrid/internal/host/cluster/routing"
	"github.com/ninegrid/ninegrid/internal/host/cluster/transport"
	"github.com/ninegrid/ninegrid/internal/host/node"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// DefaultLease is how long a member may be silent before its regions are taken.
const DefaultLease = 2500 * time.Millisecond

// Config is what a member is made of.
type Config struct {
	Name  string
	Terms membership.Terms
	// Sections are the [sim.SectionFormats] of the node's systems.
	Sections map[string]string
	// Content is what the node's world runs. The member keeps it up to date, with Load.
	Content *Content
	Load    Loader
	// Replace has the member start the world afresh with its Content, if it finds the cluster stopped with another.
	Replace bool
	// Token is a random number of this process's own.
	Token uint64
	// Node is new, with a world from [sim.NewRemote]. The member connects to it and runs its ticks.
	Node *node.Node
	// Saves is the node's saver.
	Saves Saves
	// NewWorld makes the world as it starts, the same each time.
	NewWorld func(*content.World) *sim.World
	// Freed, if set, is told when the member has let go of much memory. It must not block.
	Freed    func()
	Bus      transport.Bus
	Database Database
	Lease    time.Duration
	Log      *slog.Logger
}

// Saves tells what a saver has yet to write.
type Saves interface {
	Waiting(character int64) bool
	Idle() bool
}

// Member is one world node. Its methods are for one goroutine, and their times are by one monotonic clock, above 0.
type Member struct {
	Config
	sender transport.Sender
	layout *membership.Layout
	// world is changed between ticks only through editor.
	world  *sim.World
	editor sim.Editor
	now    time.Duration
	// clock is the cluster's time. Synced is whether a living member has set it.
	clock, databaseClock membership.Clock
	synced               bool
	// spawns is how many NPCs the world starts with.
	spawns int
	// drainBy is the deadline of a drain, or 0. Left is set once the drain has ended.
	drainBy time.Duration
	left    bool
	// reach is, by zone, how far beyond its regions a member needs ghosts.
	reach  []int32
	Counts membership.Counts
	// effect and scratch are scratch memory.
	effect  sim.Effect
	scratch []byte
	epochState
}

// epochState is all that is discarded when the member is fenced.
type epochState struct {
	self  *peer
	peers []*peer
	// open is whether the world has been ready for players. It stays set through later recoveries, which are brief.
	open     bool
	sessions *routing.Sessions
	mirror   *ghosts.Mirror
	// pruned is the tick in which old owners and departures were last forgotten.
	pruned int64
	lease
	territory
	hosting
	eventLog
	handoffs
	checkpoints
	recovery
	admissions
	balancing
	reloading
}

// NewMember makes a member, which joins the cluster as it is stepped.
func NewMember(config Config) *Member {
	config.Lease = cmp.Or(config.Lease, DefaultLease)
	m := &Member{Config: config, sender: transport.Sender{Bus: config.Bus}, layout: &membership.Layout{}, world: config.Node.World}
	m.editor = m.world.Editor()
	m.world.Border = &sim.Border{Hosts: m.hosts}
	m.use(m.Content)
	m.Node.Left, m.Node.Relay = m.onLeft, m.relay
	m.reset()
	return m
}

// reset drops everything without saving it, as other members own it once this one is fenced.
func (m *Member) reset() {
	for _, z := range m.world.Zones {
		for slot := range z.PlayerSlots {
			m.Node.Forget(z.Entities[slot].Player.Character)
		}
	}
	m.editor.Clear()
	m.sender.Address, m.Token, m.epochState = 0, m.Token+1, epochState{}
	m.shares, m.retained, m.sentTo = map[*sim.Zone]*zoneShare{}, map[wire.ID]*retained{}, map[int64]departure{}
	m.mirror, m.contents = ghosts.NewMirror(m.world), map[string]*Content{}
	m.sessions = routing.NewSessions(routing.SessionsConfig{
		Node: m.Node, Sender: &m.sender, GatewayTimeout: 2 * m.Lease, Admit: m.admit, Forward: m.forwardRequest, Arrived: m.arrived,
	})
	m.queue = m.sessions.NewQueue(m.room, m.letIn)
}

// Epoch is the member's address on the bus. It is 0 until it has joined, and changes if it is fenced.
func (m *Member) Epoch() transport.Address { return m.sender.Address }

// Layout is the latest that the member knows. It must not be changed.
func (m *Member) Layout() *membership.Layout { return m.layout }

// Status describes the cluster.
func (m *Member) Status() membership.Status {
	status := membership.Status{
		Layout: m.layout, Loads: map[transport.Address]transport.Load{}, Self: m.sender.Address, Ready: m.open && m.acting && m.drainBy == 0, Counts: m.Counts,
	}
	for _, p := range m.peers {
		if p == m.self || m.now-p.heard < membership.ReportTimeout {
			status.Loads[p.Epoch] = p.load
		}
	}
	return status
}

// Receive takes a message from the bus, and keeps its memory. A report sets the clock,
// so now must not be before the message arrived, and should be soon after.
func (m *Member) Receive(message []byte, now time.Duration) {
	m.now = max(m.now, now)
	r := plain.NewReader(message)
	h := transport.HeaderCodec.Read(r)
	if h.Kind == transport.KindLayout {
		if layout, err := membership.DecodeLayout(r.Rest()); err == nil {
			m.adopt(layout)
		}
		return
	}
	var reported transport.Report
	if h.Kind == transport.KindReport && m.layout.Terms == m.Terms && m.layout.Entry(h.From) != nil {
		reported, m.synced = transport.ReportCodec.Read(r), true
		m.clock.Advance(time.Unix(0, reported.ClusterTime), now)
	}
	if m.self == nil {
		if h.From > 0 {
			m.heardBeforeJoining = m.now
		}
		return
	}
	p := m.peer(h.From)
	if p != nil {
		p.heard = m.now
	}
	switch h.Kind {
	case transport.KindReport:
		m.takeReport(p, h, reported)
	case transport.KindHeartbeat:
		if p != nil {
			m.takeHeartbeat(p, h, r)
		}
	case transport.KindHello:
		if m.sessions.Heard(h.From, m.nodeTime()); h.LayoutVersion < m.layout.Version && m.sender.Address == m.layout.Coordinator() {
			m.sendLayout(h.From)
		}
	case transport.KindRequests:
		if m.sessions.Heard(h.From, m.nodeTime()); m.acting {
			m.sessions.Queue(r)
		}
	}
}

// Step does what is due, running at most one tick, and returns how long until it should be called again.
func (m *Member) Step(now time.Duration) (wait time.Duration) {
	m.now = max(m.now, now)
	if m.left {
		return node.TickPeriod
	}
	m.maintainLease()
	if m.self == nil {
		m.Node.RunTasks()
		return node.TickPeriod
	}
	due, into := m.layout.TickAt(m.clock.At(m.now))
	wait = node.TickPeriod - into
	next := m.world.Tick + 1
	if due-m.world.Tick > maxCatchUp {
		next = due
	}
	switch m.maintainContent(); {
	case !m.mayAct() || !m.mayRun(next):
		m.Node.RunTasks()
	case due >= next:
		m.tick(next)
		if due > m.world.Tick {
			wait = 0
		}
	}
	m.maintainCheckpoint()
	m.flush()
	return wait
}

// maxCatchUp is how many ticks run back to back to make up for a pause. Any before those are skipped.
const maxCatchUp = 4

func (m *Member) tick(next int64) {
	if skipped := next - m.world.Tick - 1; skipped > 0 {
		if m.ticked {
			m.Counts.SkippedTicks += skipped
		}
		m.editor.SkipTo(next - 1)
	}
	m.ticked = true
	// Nothing enters the world while it has one content and the member another.
	if !m.reloadIfDue() {
		m.readStreams()
		m.runRecovery()
		m.admitLoaded()
	}
	m.sessions.Serve(m.nodeTime())

	m.Node.Tick(m.nodeTime())

	m.publish()
	m.prune()
	m.handOff()
	m.routeRemoteEffects()
	m.sessions.Flush(m.nodeTime())
	m.reportLeavers()
	m.shrink()
	m.open = m.open || m.present != nil
}

// prune forgets old events, and where entities and characters went long ago.
func (m *Member) prune() {
	tick := m.world.Tick
	if m.expireEvents(tick); tick-m.pruned >= ghosts.RememberTicks/4 {
		m.pruned = tick
		m.mirror.PruneOwners()
		maps.DeleteFunc(m.sentTo, func(_ int64, d departure) bool { return tick-d.tick > ghosts.RememberTicks })
	}
}

// shrink lets go of what a large move or a recovery has left behind, once that is over.
func (m *Member) shrink() {
	if !m.movedInBulk || m.now-m.changed < settleTime {
		return
	}
	for _, z := range m.world.Zones {
		z.Shrink()
	}
	if m.movedInBulk, m.data = false, nil; m.Freed != nil {
		m.Freed()
	}
}

// nodeTime is the clock by which the node ends grace periods.
func (m *Member) nodeTime() time.Time { return time.Unix(0, int64(m.now)) }
