package cluster

import (
	"context"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/base/plain"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/host/cluster/transport"
)

const (
	// checkpointPeriod grows by as much again for each entitiesPerPeriod, so that a large node spends no greater share on it.
	checkpointPeriod  = 2 * time.Second
	entitiesPerPeriod = 20_000
	// entityBytes is about what an NPC takes in a checkpoint. Growing a large buffer by appends leaves four times its size in garbage.
	entityBytes = 400
)

// checkpoints keeps all that the member owns in the database.
type checkpoints struct {
	writing bool
	number  int64
	taken   time.Duration
	// checkpointedTick is the tick of the latest written checkpoint. oldestCheckpointed is the tick of the oldest handoff in it.
	checkpointedTick, oldestCheckpointed int64
	// lastWritten is whether the latest checkpoint was taken after the member stopped for good.
	lastWritten bool
	// data is the latest checkpoint, whose memory the next reuses.
	data []byte
}

func (m *Member) maintainCheckpoint() {
	period := checkpointPeriod * time.Duration(1+m.self.load.Entities/entitiesPerPeriod)
	if m.settled < m.resolved || m.stopped || m.checkpointAwaited() || m.checkpointedTick < m.adaptedIn || m.outdated(m.oldestCheckpointed) {
		period = m.heartbeatPeriod()
	}
	if m.writing || m.lastWritten || m.now-m.taken < period {
		return
	}
	m.releaseRetained()
	if m.taken = m.now; m.contact == 0 {
		return
	}
	m.writing, m.number, m.data = true, m.number+1, m.appendCheckpoint(m.data[:0])
	epoch, number, data, resolved, stopped, peers := int64(m.sender.Address), m.number, m.data, m.resolved, m.stopped, slices.Clone(m.peers)
	read, tick, oldest := make([]int64, len(peers)), m.world.Tick, m.world.Tick
	for _, r := range m.retained {
		oldest = min(oldest, r.tick)
	}
	for i, p := range peers {
		read[i] = p.Position()
	}
	m.call(callTimeout, func(ctx context.Context, s Store) error {
		return s.WriteCheckpoint(ctx, epoch, number, data)
	}, func(err error, _ time.Duration) {
		if m.writing = false; err != nil {
			m.data = nil // the failed call may still be reading it
			return
		}
		m.settled, m.lastWritten, m.checkpointedTick, m.oldestCheckpointed = resolved, stopped, tick, oldest
		for i, p := range peers {
			p.checkpointed = read[i]
		}
	})
}

// checkpointAwaited reports whether a draining member is waiting for what it handed over to be in a checkpoint here.
func (m *Member) checkpointAwaited() bool {
	return slices.ContainsFunc(m.peers, func(p *peer) bool { return p.checkpointed < p.lastHandoff && m.layout.Entry(p.Epoch).Draining })
}

// streamPosition is a place in the stream from one member to another.
type streamPosition struct {
	from, to transport.Address
	segment  int64
}

var positionCodec = plain.For[streamPosition]()

// appendCheckpoint writes how far each stream has been read, and then a handoff for
// everything that this member owns or has retained.
func (m *Member) appendCheckpoint(b []byte) []byte {
	positions := make([]streamPosition, len(m.peers))
	for i, p := range m.peers {
		positions[i] = streamPosition{p.Epoch, m.sender.Address, p.Position()}
	}
	b = m.appendWorld(positionCodec.AppendList(b, positions), m.world)
	for _, id := range slices.Sorted(maps.Keys(m.retained)) {
		b = m.retained[id].append(b)
	}
	return b
}

func (m *Member) appendWorld(b []byte, world *sim.World) []byte {
	entities := 0
	for _, z := range world.Zones {
		entities += z.Count()
	}
	b = memory.Grow(b, entities*entityBytes)
	for p := range m.packAll(world) {
		b = p.append(b)
	}
	return b
}

// packAll yields a handoff for all that a world owns and that outlives its node. Each reuses the memory of the last.
func (m *Member) packAll(world *sim.World) iter.Seq[handoff] {
	return func(yield func(handoff) bool) {
		more := true
		give := func(p handoff) { m.scratch, more = p.body, more && yield(p) }
		for _, d := range world.Dormant {
			give(m.packDormant(m.scratch[:0], d))
		}
		for _, z := range world.Zones {
			if !z.Remote {
				give(packZoneState(z))
			}
			for i := range z.Entities {
				if e := &z.Entities[i]; e.ID != 0 && !e.Ghost() && !e.Transient() {
					give(pack(z, e, e.Append(m.scratch[:0])))
				}
			}
		}
	}
}
