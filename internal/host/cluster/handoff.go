package cluster

import (
	"maps"
	"slices"

	"github.com/ninegrid/ninegrid/internal/base/plain"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/host/cluster/routing"
	"github.com/ninegrid/ninegrid/internal/host/cluster/stream"
	"github.com/ninegrid/ninegrid/internal/host/cluster/transport"
	"github.com/ninegrid/ninegrid/internal/host/node"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// maxHandoffs bounds the work of one tick when a large region moves. A whole zone with rules goes at once.
const maxHandoffs = 4000

// bulk is how many entities in one tick make a large move.
const bulk = maxHandoffs / 4

type handoffs struct {
	// retained holds each handoff until its receiver has checkpointed it, so that every entity is always in some checkpoint.
	retained map[wire.ID]*retained
	// sentTo is where each character went from here, for the requests and answers that follow it.
	sentTo map[int64]departure
	// misplaced is whether sleeping entities too may be outside this member's regions.
	misplaced bool
	// arrivals are the players that came before this tick, with their event cursors.
	arrivals []arrival
	// quota is how many more entities may leave in this tick, and received how many have arrived.
	quota, received int
	// movedInBulk is whether many entities have come or gone since the member last shrank.
	movedInBulk bool
}

type retained struct {
	handoff
	to      transport.Address
	segment int64
}

type departure struct {
	to   transport.Address
	tick int64
}

type arrival struct {
	character int64
	cursors   []eventCursor
}

// handOff sends away whatever the tick has left outside this member's regions.
func (m *Member) handOff() {
	for _, a := range m.arrivals {
		m.replayEvents(a.character, a.cursors)
	}
	// An entity is awake just after it arrives, so loads mislead until a large region has finished moving.
	if max(m.received, maxHandoffs-m.quota) > bulk {
		m.changed, m.movedInBulk = m.now, true
	}
	m.arrivals, m.received, m.quota = m.arrivals[:0], 0, maxHandoffs
	if m.frozen() || m.bordersClosed() {
		m.misplaced = true
		return
	}
	all := m.misplaced || m.drainBy != 0
	m.misplaced = false
	for _, z := range m.world.Zones {
		// An instance moves whole.
		whole := z.IsInstance() && !m.belongs(z, z.Def().Spawn)
		if m.handOffZoneState(z); all || whole {
			for slot := range z.PlayerSlots {
				m.handOffEntity(z, &z.Entities[slot])
			}
			for slot := range z.Entities {
				m.handOffEntity(z, &z.Entities[slot])
			}
			continue
		}
		for _, slot := range z.Active {
			m.handOffEntity(z, &z.Entities[slot])
		}
	}
	if all {
		m.handOffDormant()
	}
	m.announceHostingStep()
}

// nextVersion is higher than any that the entity can have had, even on members that have died since.
func (m *Member) nextVersion(version int64) int64 { return max(version+1, m.world.Tick) }

// handOffZoneState keeps a zone's state with the owner of its spawn point.
func (m *Member) handOffZoneState(z *sim.Zone) {
	spawn := z.Def().Spawn
	if z.Remote || m.belongs(z, spawn) {
		return
	}
	if to := m.peer(m.ownerOf(z, spawn)); m.healthy(to) {
		m.editor.DisownZoneState(z, m.nextVersion(z.Version))
		m.share(z).stateSentTo = to.Epoch
		m.sendHandoff(to, packZoneState(z), true)
	}
}

func (m *Member) ownsZoneState() bool {
	return len(m.world.Dormant) > 0 || slices.ContainsFunc(m.world.Zones, func(z *sim.Zone) bool { return !z.Remote })
}

func (m *Member) sendHandoff(to *peer, p handoff, retain bool) {
	to.Begin(stream.Handoff)
	to.Out = p.append(to.Out)
	if retain {
		m.retained[p.id] = &retained{p, to.Epoch, to.Written() + 1}
	}
}

func (m *Member) handOffEntity(z *sim.Zone, e *sim.Entity) {
	if e.ID == 0 || e.Ghost() || m.belongs(z, e.Body.Pos) {
		return
	}
	to := m.peer(m.ownerOf(z, e.Body.Pos))
	if m.quota--; to != m.self && !m.healthy(to) || m.quota < 0 && !m.Content.WholeZones.Has(z.ID) && !z.IsInstance() {
		m.misplaced = true
		return
	}
	// A draining member must stay for drainQuiet after its last handoff, however rarely it checks whether it is drained.
	m.Counts.Handoffs, m.busy = m.Counts.Handoffs+1, m.now
	e.Version = m.nextVersion(e.Version)
	m.sendHandoff(to, pack(z, e, e.AppendFor(nil, m.layout.Entry(to.Epoch).Sections)), !e.Transient())
	if p := e.Player; p != nil {
		to.Out = playerHandoffCodec.AppendDelimited(to.Out, &playerHandoff{m.Node.Export(p.Character, m.nodeTime()), m.eventCursors()})
		m.sentTo[p.Character] = departure{to.Epoch, m.world.Tick}
	}
	m.mirror.SetOwner(e.ID, to.Epoch, e.Version)
	if z.IsInstance() {
		m.editor.Remove(e)
		return
	}
	m.share(z).publisher.HandedOff(e)
	if e.Hidden || !m.nearMine(z.ID, e.Body.Pos, m.reach[z.ID]) {
		m.editor.Remove(e)
		return
	}
	m.mirror.Disown(e)
}

func (m *Member) readHandoff(r *plain.Reader) {
	p := readHandoff(r)
	var player playerHandoff
	if p.character != 0 {
		readTagged(r, playerHandoffCodec, &player)
	}
	if r.Failed() {
		return
	}
	// No reload changes a projectile or an area.
	all, outdated := []handoff{p}, m.outdated(p.tick) && !p.transient
	if outdated {
		delete(m.retained, p.id)
		all = m.adapt(all)
	}
	for i := range all {
		if !m.takeHandoff(&all[i]) {
			r.Fail()
			return
		}
	}
	if p.character == 0 {
		return
	}
	m.arrivals = append(m.arrivals, arrival{p.character, player.cursors})
	m.importPlayer(p.character, &player.node)
	// The view has missed any resync that the reload gave.
	if viewer := m.Node.Viewer(p.character); viewer != nil && outdated {
		viewer.Restart()
	}
}

func (m *Member) takeHandoff(p *handoff) (sound bool) {
	if p.dormant {
		m.adoptDormant(p)
		return true
	}
	z := m.destination(p)
	switch {
	case z == nil:
		return false
	case p.zoneState:
		m.adoptZoneState(z, p)
		return true
	}
	m.received++
	return m.adoptEntity(z, p, p.tick) != nil
}

// importPlayer takes nil for a player that was restored from a checkpoint.
func (m *Member) importPlayer(character int64, h *node.Handoff) {
	delete(m.sentTo, character)
	m.Node.Import(character, h, m.nodeTime())
}

// forwardRequest sends a gateway's request after a character that has been handed off.
func (m *Member) forwardRequest(r *routing.Request) {
	m.queue.Follow(r, m.nodeTime())
	m.peer(m.sentTo[r.Character()].to).sendRequest(r)
}

// releaseRetained forgets each handoff that its receiver has checkpointed, and those to a dead member once its recovery is over.
func (m *Member) releaseRetained() {
	maps.DeleteFunc(m.retained, func(_ wire.ID, r *retained) bool {
		if p := m.peer(r.to); p != nil {
			return p.last.Checkpointed >= r.segment
		}
		return !slices.Contains(m.layout.Dead, r.to)
	})
}
