package cluster

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/link"
	"github.com/ninegrid/ninegrid/internal/memory"
	"github.com/ninegrid/ninegrid/internal/plain"
	"github.com/ninegrid/ninegrid/internal/wire"
)

const (
	// aliveTicks is the longest that a session goes without a reply.
	aliveTicks = 10
	// mostRequests bounds what waits for a member that isn't acting. Gateways send them again.
	mostRequests = 1 << 17
)

// seating is the link.Gateway of a member's node: it stands for every gateway of the cluster.
type seating struct {
	seats     map[int64]*seat
	bySession map[link.Session]*seat
	seated    []*seat
	requests  []request
	// sentTo is where each character went from here, for the requests that follow it.
	sentTo map[int64]sighting
	// gateways is when each was last heard.
	gateways map[Address]time.Duration

	// delivering guards outboxes and the seats while the node's workers send.
	delivering *sync.Mutex
	outboxes   []outbox
}

// outbox is the requests or replies for one process.
type outbox struct {
	to   Address
	data []byte
}

// seat is a character on this member, and its end of the character's session.
type seat struct {
	ticket
	// closing is whether the node has yet to hear of a change of session, so that the player can't move.
	closing, leaving bool
	// owed is whether the gateway waits for a reply, and idle counts the ticks since the last.
	owed   bool
	idle   int32
	index  int
	player link.Player
}

// prefetch loads what a command or a packet touches. The seat may be nil.
func (s *seat) prefetch() { memory.PrefetchStart(s, unsafe.Offsetof(s.index)) }

func (s *seating) eachSeat(yield func(*seat) bool) {
	const ahead = 8
	for i, next := range s.seated {
		if i+ahead < len(s.seated) {
			s.seated[i+ahead].prefetch()
		}
		if !yield(next) {
			return
		}
	}
}

// ticket is the part of a seat that travels. Its session is 0 while the character has none.
type ticket struct {
	gateway Address
	session link.Session
	joinHead
	began, packets, acked uint32
	// reserved is whether the session starts once the character has reached its region.
	reserved bool
}

var ticketCodec = plain.For[ticket]()

func (s *seating) initSeating() {
	s.seats, s.bySession, s.sentTo = map[int64]*seat{}, map[link.Session]*seat{}, map[int64]sighting{}
	s.gateways, s.delivering = map[Address]time.Duration{}, new(sync.Mutex)
}

func (s *seating) addSeat(player link.Player) *seat {
	added := &seat{player: player, index: len(s.seated)}
	s.seats[player.Character], s.seated = added, append(s.seated, added)
	delete(s.sentTo, player.Character)
	return added
}

func (s *seating) removeSeat(character int64) {
	gone, last := s.seats[character], s.seated[len(s.seated)-1]
	s.seated[gone.index], last.index = last, gone.index
	s.seated = s.seated[:len(s.seated)-1]
	delete(s.seats, character)
	delete(s.bySession, gone.session)
}

func (s *seat) reserve(r *request) {
	s.ticket = ticket{gateway: r.gateway, session: r.session, joinHead: r.joinHead, acked: r.number, reserved: true}
	s.player.Anchored = r.player.Anchored
}

func (m *Member) exportSeat(b []byte, character int64, to Address) []byte {
	b = m.Node.Export(ticketCodec.Append(b, &m.seats[character].ticket), character, m.nodeTime())
	m.removeSeat(character)
	m.sentTo[character] = sighting{owner: to, tick: m.world.Tick}
	return b
}

// importSeat takes what exportSeat wrote, or nil for a player that was revived.
func (m *Member) importSeat(player link.Player, from *plain.Reader) {
	s := m.addSeat(player)
	if from != nil {
		s.ticket, s.owed = ticketCodec.Read(from), true
	}
	if s.session != 0 && !s.reserved {
		m.bySession[s.session] = s
	}
	m.Node.Import(player, from, m.nodeTime())
}

func (m *Member) takeHello(h header) {
	m.gateways[h.from] = m.now
	if h.layout < m.layout.Version && m.address == m.layout.elder() {
		m.tellLayout(h.from)
	}
}

func (m *Member) takeRequests(from Address, r *plain.Reader) {
	for m.gateways[from] = m.now; r.More() && len(m.requests) < mostRequests && m.acting; {
		m.requests = append(m.requests, readRequest(r))
	}
}

func (m *Member) serveRequests() {
	for run := range slices.Chunk(m.requests, runLength) {
		for i := range run {
			m.bySession[run[i].session].prefetch()
		}
		for i := range run {
			m.serve(&run[i], false)
		}
	}
	m.requests = m.requests[:0]
	for s := range m.eachSeat {
		if !s.reserved {
			continue
		}
		if z, e := m.world.Player(s.player.Character); e != nil && m.belongs(z, e.Body.Pos) && (!m.WholeZones || !z.Elsewhere) {
			m.startSession(s)
		}
	}
}

// serve carries out a request. One that another member has passed on goes no further.
func (m *Member) serve(r *request, passedOn bool) {
	// A gateway that has forgotten a session no longer knows its character.
	s := m.bySession[r.session]
	if s == nil {
		s = m.seats[r.character]
	}
	switch {
	case r.session == 0:
	case s == nil && passedOn:
	case s == nil && r.kind == link.Join:
		m.seek(r)
	case s == nil:
		m.passOn(m.peer(m.sentTo[r.character].owner), r)
	case s.leaving:
	case r.kind == link.Join:
		m.join(s, r)
	case s.session != r.session:
	case r.kind == link.Detach && r.number == 0:
		m.endSession(s, link.Detach)
	case s.reserved:
	case r.number != s.acked+1:
		s.owed = true
	case r.kind == link.Detach || r.kind == link.Leave:
		s.acked++
		m.reply(s, replyAlive, nil)
		m.endSession(s, r.kind)
	default:
		s.acked, s.owed = s.acked+1, true
		m.Node.Send(link.Message{Kind: r.kind, Session: r.session, Command: r.command})
	}
}

func (m *Member) passOn(p *peer, r *request) {
	if p != nil && len(p.unacked) < backlogged {
		m.write(p, recordRequest)
		p.open = r.append(p.open)
	}
}

var byeTakenOver = wire.Bye{Reason: wire.ByeTakenOver, Text: "This character has signed in somewhere else."}

func (m *Member) join(s *seat, r *request) {
	viewer := m.Node.Viewer(r.character)
	switch {
	case s.session == r.session && r.view <= s.view:
	case s.session == r.session && s.reserved:
		s.reserve(r)
	case s.session == r.session:
		if s.joinHead, s.began, s.packets, s.acked = r.joinHead, uint32(m.world.Tick), 0, max(s.acked, r.number); viewer != nil {
			viewer.Restart()
		}
	case s.session != 0 && cmp.Or(cmp.Compare(r.since, s.since), cmp.Compare(r.session, s.session)) < 0:
		m.refuse(r.gateway, r.session, byeTakenOver)
	default:
		if s.session != 0 {
			m.refuse(s.gateway, s.session, byeTakenOver)
			m.endSession(s, link.Detach)
		}
		s.reserve(r)
	}
}

func (m *Member) startSession(s *seat) {
	s.reserved, s.began, m.bySession[s.session] = false, uint32(m.world.Tick), s
	m.Node.Send(link.Message{Kind: link.Join, Session: s.session, Player: new(s.player)})
	if s.paused {
		m.Node.Send(link.Message{Kind: link.Pause, Session: s.session})
	}
}

func (m *Member) endSession(s *seat, how link.Kind) {
	if !s.reserved {
		m.Node.Send(link.Message{Kind: how, Session: s.session})
	}
	delete(m.bySession, s.session)
	s.ticket, s.leaving = ticket{}, how == link.Leave
}

// BeginTick does nothing: gateways keep the cluster's time themselves.
func (*seating) BeginTick(int64, time.Time, time.Duration) {}

// Deliver numbers the node's packets, and sorts them by gateway.
func (s *seating) Deliver(batch *link.Batch) {
	s.delivering.Lock()
	defer s.delivering.Unlock()
	var seats [runLength]*seat
	for run := range slices.Chunk(batch.Packets, runLength) {
		for i, packet := range run {
			seats[i] = s.bySession[packet.Session]
			seats[i].prefetch()
		}
		for i, packet := range run {
			if to := seats[i]; to != nil {
				s.reply(to, replyPacket, batch.Data[packet.Start:packet.End])
				to.packets++
			}
		}
	}
	for _, closing := range batch.Closings {
		if to := s.bySession[closing.Session]; to != nil {
			s.refuse(to.gateway, to.session, closing.Bye)
			delete(s.bySession, to.session)
			to.ticket, to.closing = ticket{}, true
		}
	}
}

func (s *seating) reply(to *seat, kind replyKind, data []byte) {
	to.owed, to.idle = false, 0
	s.post(to.gateway, &reply{kind, to.session, to.view, to.began, to.packets, to.acked}, data)
}

func (s *seating) refuse(gateway Address, session link.Session, bye wire.Bye) {
	s.post(gateway, &reply{kind: replyBye, session: session}, bye.Append(nil))
}

func (s *seating) post(gateway Address, r *reply, data []byte) {
	at := slices.IndexFunc(s.outboxes, func(o outbox) bool { return o.to == gateway && len(o.data) < maxMessage })
	if at < 0 {
		at, s.outboxes = len(s.outboxes), append(s.outboxes, outbox{to: gateway})
	}
	s.outboxes[at].data = plain.AppendBytes(replyCodec.Append(s.outboxes[at].data, r), data)
}

// keepSeats ends the sessions of silent gateways, and sends the tick's replies.
func (m *Member) keepSeats() {
	for s := range m.eachSeat {
		s.closing = s.closing && m.Node.Viewer(s.player.Character) != nil
		if s.idle++; s.session == 0 || s.reserved {
			continue
		}
		// An acknowledgement can wait for the next packet.
		if s.idle >= aliveTicks || s.owed && s.idle > 1 {
			m.reply(s, replyAlive, nil)
		}
	}
	if m.world.Tick%aliveTicks == 0 {
		m.dropSilentGateways()
	}
	for i := range m.outboxes {
		if o := &m.outboxes[i]; len(o.data) > 0 {
			m.send(o.to, append(m.begin(sendReplies), o.data...))
			o.data = o.data[:0]
		}
	}
}

func (m *Member) dropSilentGateways() {
	for _, s := range m.seated {
		if s.session == 0 {
			continue
		}
		if heard, known := m.gateways[s.gateway]; !known {
			m.gateways[s.gateway] = m.now
		} else if m.now-heard > 2*m.Lease {
			m.endSession(s, link.Detach)
			s.closing = true
		}
	}
	maps.DeleteFunc(m.gateways, func(_ Address, heard time.Duration) bool { return m.now-heard > 2*m.Lease })
	m.outboxes = slices.DeleteFunc(m.outboxes, func(o outbox) bool { return len(o.data) == 0 && m.gateways[o.to] == 0 })
}
