package gateway

import (
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/refusal"
	"github.com/ninegrid/ninegrid/internal/net/socket"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Conn is a client's connection, whatever carries it. Its methods must neither
// block nor call the Session.
type Conn interface {
	// Send writes one packet, keeping none of its memory, and returns the bytes still waiting to go.
	Send(packet []byte) (backlog int)
	// Close ends the connection, after what was sent if it can.
	Close()
}

// Session is one connection's state. Its transport calls Receive, Drained and Lost.
type Session struct {
	gateway *Gateway
	conn    Conn
	// connMemory and prefetcher let a delivery load conn ahead of time. The second may be nil.
	connMemory memory.Block
	prefetcher sendPrefetcher
	id         link.Session
	from       netip.Addr
	opened     time.Duration
	// signedIn is set if the transport authenticated the client, in place of the Hello.
	signedIn *Player

	mu       sync.Mutex
	stage    stage
	paused   bool
	waiting  bool         // in the login queue
	halted   bool         // its ping is overdue
	urgency  Urgency      // of what is in the outbox
	outboxes uint32       // how many have been sent
	outbox   []byte       // messages that wait for the world's next packet
	lastMove wire.Command // the latest Input or MoveTo
	player   *Player
	welcome  []byte         // sent together with the world's first packet
	early    []wire.Command // commands that came during sign-in
	heard    time.Duration  // when the latest packet came
	pausedAt time.Duration
	placedAt time.Duration // when it was last told its place in line
	rates    rates
	scratch  [40]byte
}

type stage uint8

const (
	awaitingHello stage = iota
	signingIn
	playing
	ended
)

const maxEarlyCommands = 16

// tellNothing is for a session that the world has forgotten, or never knew.
const tellNothing link.Kind = 0

// ErrEnded tells a transport to stop reading.
var ErrEnded = errors.New("the session has ended")

func (s *Session) deliver(packet []byte, writes *socket.Batch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage != playing {
		return
	}
	if s.waiting {
		s.endWait()
	}
	if s.welcome != nil {
		packet, s.welcome = append(s.welcome, packet...), nil
	}
	if len(s.outbox) > 0 {
		s.sendWithOutbox(packet, writes)
		return
	}
	s.sendIn(writes, packet)
}

// pauseAbove is the backlog at which the world is asked to stop sending.
const pauseAbove = 8 << 10

var byeSlow = refusal.Slow.Bye()

func (s *Session) send(packet []byte) { s.checkBacklog(s.conn.Send(packet)) }

// sendIn leaves the write to a batch, if the transport can.
func (s *Session) sendIn(writes *socket.Batch, packet []byte) {
	if sock, ok := s.conn.(*socket.WebSocket); ok {
		s.checkBacklog(sock.SendIn(writes, packet))
	} else {
		s.send(packet)
	}
}

func (s *Session) checkBacklog(backlog int) {
	switch {
	case backlog > s.gateway.config.Limits.Backlog:
		s.closeLocked(byeSlow, link.Detach)
	case backlog > pauseAbove && !s.paused:
		s.paused, s.pausedAt = true, s.gateway.now()
		s.gateway.counters.pauses.Add(1)
		s.tell(link.Pause)
	}
}

// Drained says that the connection's backlog has gone.
func (s *Session) Drained() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.paused {
		s.paused = false
		s.tell(link.Resume)
	}
}

// Lost says that the connection has ended. It does nothing if the session ended first.
func (s *Session) Lost() { s.close(wire.Bye{}, link.Detach) }

func (s *Session) checkTimeouts(now time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch limits := &s.gateway.config.Limits; {
	case s.stage == awaitingHello && now-s.opened > limits.Handshake:
		s.closeLocked(refusal.Silent.Saying("no Hello came in time").Bye(), link.Detach)
	case s.welcome != nil && now-s.opened > 3*limits.Handshake, s.waiting && now-s.placedAt > 3*limits.Handshake:
		s.closeLocked(refusal.NotReady.Saying("the world did not answer").Bye(), link.Detach)
	case s.paused && now-s.pausedAt > limits.Stalled:
		s.closeLocked(byeSlow, link.Detach)
	case now-s.heard > limits.Idle:
		s.closeLocked(refusal.Silent.Bye(), link.Detach)
	case now-s.heard > limits.Overdue && !s.halted:
		s.halted = true
		s.tell(link.Halt)
	}
}

func (s *Session) tell(kind link.Kind) {
	if s.stage == playing && kind != tellNothing {
		s.gateway.config.World.Send(link.Message{Kind: kind, Session: s.id})
	}
}

func (s *Session) close(bye wire.Bye, tellWorld link.Kind) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closeLocked(bye, tellWorld)
}

// closeLocked ends the session. It sends the Bye only if that has a reason.
func (s *Session) closeLocked(bye wire.Bye, tellWorld link.Kind) {
	if s.stage == ended {
		return
	}
	s.gateway.unregister(s)
	s.gateway.counters.countClosed(bye.Reason)
	s.tell(tellWorld)
	if social := s.social(); social != nil {
		social.Leave(s)
	}
	s.stage = ended
	s.setWaiting(false)
	if bye.Reason != 0 {
		s.conn.Send(bye.Append(nil))
		setCloseCode(s.conn, bye.Reason)
		s.gateway.log.Debug("closed a connection", "address", s.from, "reason", bye.Reason, "why", bye.Text)
	}
	s.conn.Close()
}
