package cluster

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/ninegrid/ninegrid/internal/base/plain"
	"github.com/ninegrid/ninegrid/internal/game/move"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/host/cluster/membership"
	"github.com/ninegrid/ninegrid/internal/host/cluster/stream"
	"github.com/ninegrid/ninegrid/internal/host/cluster/transport"
	"github.com/ninegrid/ninegrid/internal/persist/store"
)

// A dead member's checkpoint may hold entities that it handed on before it died,
// and lack some that it was handed. So each death opens a recovery round:
//
//  1. Every member stops handing off, and sends a marker down each of its streams.
//  2. A member that has every marker has no handoff on its way to it. It tells the coordinator
//     what it owns, and sends the orphans: the handoffs that it retains for dead members.
//  3. The coordinator restores the latest version of whatever nobody owns. The round is
//     now resolved, and ordinary handoffs take the restored entities to their regions.
//  4. A member that has since written a checkpoint has settled. When all have, the
//     coordinator closes the round, and the dead members' checkpoints are deleted.
//
// Another death at any point simply opens the next round, with more dead.
type recovery struct {
	// marked and answered are the last rounds for which this member has done steps 1 and 2.
	marked, answered  int64
	resolved, settled int64
	// rounds is the coordinator's state, by round, as an answer can arrive before the layout that starts its round.
	rounds map[int64]*roundState
}

type roundState struct {
	answered   []transport.Address
	owned      map[key]bool
	candidates map[key]handoff
	// orphans were handed off to dead members, and positions say how far those had read when they last wrote a checkpoint.
	orphans   []orphan
	positions []streamPosition
	// Each is nil until the database has answered.
	checkpoints  [][]byte
	characters   map[int64]*store.Taken
	zoneSections []saved.ZoneSection
	calling      bool
}

type orphan struct {
	streamPosition
	handoff
}

// stalePlayer is the age past which a checkpoint's players are not restored. They enter again from the store.
const stalePlayer = 60 * move.TicksPerSecond

var keyCodec = plain.For[key]()

// frozen reports whether a recovery round forbids handoffs and admissions.
func (m *Member) frozen() bool { return m.layout.Recovering && m.resolved < m.layout.Round }

func (m *Member) openRound() {
	if m.marked == m.layout.Round {
		return
	}
	if m.marked = m.layout.Round; m.frozen() {
		m.suspendAdmissions()
		for _, p := range m.peers {
			p.Begin(stream.RecoveryMarker)
			p.Out = appendNumber(p.Out, m.marked)
		}
	}
}

func (m *Member) runRecovery() {
	round, participants := m.layout.Round, m.layout.Participants
	if !m.frozen() || !slices.Contains(participants, m.sender.Address) {
		return
	}
	if m.answered < round && !slices.ContainsFunc(participants, func(epoch transport.Address) bool { return m.peer(epoch).marked < round }) {
		m.answered = round
		m.answer(m.peer(m.layout.Coordinator()), round)
	}
	// A dead member's checkpoint may be of a content that this member has yet to run.
	if m.sender.Address == m.layout.Coordinator() && m.world.Tick >= m.layout.Content.From {
		m.resolve(m.round(round))
	}
}

func (m *Member) answer(coordinator *peer, round int64) {
	tell := func(kind stream.Record) {
		coordinator.Begin(kind)
		coordinator.Out = appendNumber(coordinator.Out, round)
	}
	own := func(k key) {
		tell(stream.RecoveryOwned)
		coordinator.Out = keyCodec.Append(coordinator.Out, &k)
	}
	for _, z := range m.world.Zones {
		if !z.Remote {
			own(key{id: zoneStateID(z)})
		}
		for i := range z.Entities {
			if e := &z.Entities[i]; e.Player != nil {
				own(key{character: e.Player.Character})
			} else if e.ID != 0 && !e.Ghost() && !e.Transient() {
				own(key{id: e.ID})
			}
		}
	}
	for _, d := range m.world.Dormant {
		own(key{id: d.Instance.Key})
		own(dormantKey(d.Instance))
	}
	for _, l := range m.leavers {
		own(key{character: l.character})
	}
	for _, id := range slices.Sorted(maps.Keys(m.retained)) {
		if r := m.retained[id]; slices.Contains(m.layout.Dead, r.to) {
			tell(stream.RecoveryOrphan)
			coordinator.Out = r.append(positionCodec.Append(coordinator.Out, &streamPosition{m.sender.Address, r.to, r.segment}))
		}
	}
	tell(stream.RecoveryAnswered)
}

func (m *Member) round(round int64) *roundState {
	if m.rounds == nil {
		m.rounds = map[int64]*roundState{}
	}
	if m.rounds[round] == nil {
		m.rounds[round] = &roundState{owned: map[key]bool{}, candidates: map[key]handoff{}}
	}
	return m.rounds[round]
}

func (m *Member) readRecovery(p *peer, kind stream.Record, r *plain.Reader) {
	switch round := numberCodec.Read(r); kind {
	case stream.RecoveryMarker:
		p.marked = max(p.marked, round)
	case stream.RecoveryOwned:
		m.round(round).owned[keyCodec.Read(r)] = true
	case stream.RecoveryOrphan:
		m.round(round).orphans = append(m.round(round).orphans, orphan{positionCodec.Read(r), readHandoff(r)})
	case stream.RecoveryAnswered:
		m.round(round).answered = append(m.round(round).answered, p.Epoch)
	}
}

func (c *roundState) addCandidate(p handoff) {
	known, found := c.candidates[p.key()]
	if !found || cmp.Or(cmp.Compare(p.version, known.version), cmp.Compare(p.tick, known.tick)) >= 0 {
		c.candidates[p.key()] = p
	}
}

// addOrphans leaves out the handoffs that arrived before their receiver's checkpoint. Such an
// entity is either in that checkpoint, or was removed before it, for example a looted drop.
func (c *roundState) addOrphans() {
	for _, o := range c.orphans {
		if !slices.ContainsFunc(c.positions, func(r streamPosition) bool { return r.from == o.from && r.to == o.to && r.segment >= o.segment }) {
			c.addCandidate(o.handoff)
		}
	}
}

// resolve takes the coordinator's next step, if it can.
func (m *Member) resolve(c *roundState) {
	switch {
	case c.calling:
	case c.checkpoints == nil:
		m.loadCheckpoints(c)
	case slices.ContainsFunc(m.layout.Participants, func(epoch transport.Address) bool { return !slices.Contains(c.answered, epoch) }):
	case c.characters == nil:
		c.addOrphans()
		m.takeLostCharacters(c)
	default:
		m.present = map[int64]bool{}
		for k := range c.owned {
			if k.character > 0 {
				m.present[k.character] = true
			}
		}
		lost := m.adaptOutdated(m.lost(c))
		m.makeRoom(lost)
		for i := range lost {
			m.restore(&lost[i], c.characters[lost[i].character])
		}
		m.loadZones(c.zoneSections, lost)
		m.Log.Info("the recovery round is done", "round", m.layout.Round, "restored", len(lost))
		m.resolved, m.misplaced = m.layout.Round, true
		maps.DeleteFunc(m.rounds, func(round int64, _ *roundState) bool { return round <= m.resolved })
		for _, p := range m.peers {
			p.heartbeatDue = true
		}
	}
}

func (m *Member) loadCheckpoints(c *roundState) {
	var stored [][]byte
	var sections []saved.ZoneSection
	dead, bootstrapping := epochs(m.layout.Dead), m.layout.Bootstrapping
	c.calling = true
	m.call(callTimeout, func(ctx context.Context, s Store) (err error) {
		if stored, err = s.Checkpoints(ctx, dead); err == nil {
			sections, err = s.ZoneSections(ctx)
		}
		return err
	}, func(err error, _ time.Duration) {
		if c.calling = false; err != nil {
			return
		}
		c.checkpoints, c.zoneSections = append([][]byte{}, stored...), sections
		if bootstrapping {
			c.checkpoints = append(c.checkpoints, m.appendWorld(positionCodec.AppendList(nil, nil), m.NewWorld(m.Content.World)))
		}
		for _, data := range c.checkpoints {
			r := plain.NewReader(data)
			for c.positions = append(c.positions, positionCodec.ReadList(r)...); r.More(); {
				c.addCandidate(readHandoff(r))
			}
		}
	})
}

// dormantKey tells the coordinator that an instance is dormant, and so has all its entities.
func dormantKey(instance sim.Instance) key { return key{id: instance.Key, character: -1} }

// inDormant reports whether an entity is an old copy of one in a dormant instance.
func (c *roundState) inDormant(p *handoff) bool {
	state := key{id: p.instance.Key}
	return !p.zoneState && p.instance.Key != 0 && (c.owned[dormantKey(p.instance)] || !c.owned[state] && c.candidates[state].dormant)
}

func (m *Member) proposeClosing(next *membership.Layout, change *store.Change) bool {
	unsettled := func(p *peer) bool { return p != m.self && p.last.SettledRound < next.Round }
	if !next.Recovering || m.sender.Address != next.Coordinator() || m.settled < next.Round || slices.ContainsFunc(m.peers, unsettled) {
		return false
	}
	change.Forget = epochs(next.Dead)
	next.Recovering, next.Bootstrapping, next.Dead = false, false, nil
	return true
}
