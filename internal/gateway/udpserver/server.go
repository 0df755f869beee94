// Package udpserver is the gateway's UDP transport: KCP for any number of
// players on one socket, with three goroutines and one timer in all.
package udpserver

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/gateway"
	"github.com/ninegrid/ninegrid/internal/kcp"
	"github.com/ninegrid/ninegrid/internal/udp"
)

// Server carries the connections of one socket to a gateway.
type Server struct {
	gateway  *gateway.Gateway
	socket   *socket
	outbox   outbox
	tickets  tickets
	counters counters
	started  time.Time
	stop     context.CancelFunc
	workers  sync.WaitGroup

	// Only the reading goroutine uses these.
	cookies cookies
	scratch []byte

	mu    sync.Mutex
	peers map[peerID]*peer
	busy  []*peer // those with anything to send, now or after a timeout
}

type peerID struct {
	address netip.AddrPort
	key     udp.Key
}

// New takes over conn, and adds /api/ticket to a gateway that is not yet serving. End it with Shutdown.
func New(conn *net.UDPConn, g *gateway.Gateway) *Server {
	s := &Server{gateway: g, started: time.Now(), cookies: newCookies(), peers: map[peerID]*peer{}}
	s.socket = newSocket(conn, &s.counters)
	s.outbox.ready = make(chan struct{}, 1)
	g.ServeTickets(s.issue)
	life, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.workers.Go(func() { s.outbox.run(life, s.socket) })
	s.workers.Go(func() { s.sweep(life) })
	return s
}

// Serve reads the socket. It returns nil after Shutdown.
func (s *Server) Serve() error {
	if err := s.socket.read(s.receive); !errors.Is(err, net.ErrClosed) {
		return fmt.Errorf("serving UDP on %s: %w", s.socket.conn.LocalAddr(), err)
	}
	return nil
}

// Shutdown follows the gateway's. It gives clients a second to acknowledge their Bye.
func (s *Server) Shutdown(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*udp.Linger)
	defer cancel()
	for s.Stats().Connections > 0 && ctx.Err() == nil {
		time.Sleep(kcp.Interval * time.Millisecond)
	}
	s.stop()
	_ = s.socket.conn.SetWriteDeadline(time.Now().Add(udp.Linger))
	s.workers.Wait()
	return s.socket.conn.Close()
}

func (s *Server) now() time.Duration { return time.Since(s.started) }

// receive answers a stranger, whose address may be forged, with less than it sent or with nothing.
func (s *Server) receive(from netip.AddrPort, datagram []byte) {
	kind, key, body := udp.Parse(datagram)
	id := peerID{from, key}
	s.mu.Lock()
	p := s.peers[id]
	s.mu.Unlock()
	switch {
	case kind == udp.Data && p != nil:
		p.receive(body)
	case kind == udp.Data:
		s.outbox.signal(id, udp.Close, nil)
	case kind == udp.Close && p != nil:
		p.lose()
	case kind == udp.Knock && body[0] == udp.Version:
		s.outbox.signal(id, udp.Cookie, s.cookies.make(id, s.now()))
	case kind == udp.Join && p != nil:
		s.outbox.signal(id, udp.Accept, nil)
	case kind == udp.Join && s.cookies.valid(body[:udp.CookieSize], id, s.now()):
		s.join(id, ticket(body[udp.CookieSize:]))
	default:
		s.counters.ignored.Add(1)
	}
}

func (s *Server) join(id peerID, t ticket) {
	resume, ok := s.tickets.redeem(t, s.now())
	if !ok {
		s.counters.badTickets.Add(1)
		s.outbox.signal(id, udp.Close, nil)
		return
	}
	p := newPeer(s, id, resume)
	s.mu.Lock()
	s.peers[id] = p
	s.mu.Unlock()
	s.outbox.signal(id, udp.Accept, nil)
	session := s.gateway.Accept(p, id.address.Addr(), nil)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.session = session
}

func (s *Server) forget(id peerID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.peers, id)
}

func (s *Server) watch(p *peer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.busy = append(s.busy, p)
}

// sweep sends acknowledgements and resends. A peer with nothing under way costs it nothing.
func (s *Server) sweep(life context.Context) {
	ticker := time.NewTicker(kcp.Interval * time.Millisecond)
	defer ticker.Stop()
	var due []*peer
	for life.Err() == nil {
		<-ticker.C
		s.mu.Lock()
		due, s.busy = s.busy, due[:0]
		s.mu.Unlock()
		for _, p := range due {
			p.service()
		}
		clear(due)
	}
}
