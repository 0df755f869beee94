// Package gateway holds players' connections: it signs them in, applies limits,
// passes their commands to the world, and writes the world's packets to them.
package gateway

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/net/auth"
	"github.com/ninegrid/ninegrid/internal/net/httpserver"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/refusal"
	"github.com/ninegrid/ninegrid/internal/net/socket"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Gateway implements link.Gateway, and is the http.Handler of the game's address.
type Gateway struct {
	config   Config
	log      *slog.Logger
	proxies  []netip.Prefix
	tls      *tls.Config
	routes   http.Handler
	web      *httpserver.Server
	files    fileCache
	bansMade atomic.Uint64 // lets a sign-in see that it raced with a ban
	requests addressCounts // plain HTTP connections
	players  addressCounts
	counters counters
	started  time.Time
	clock    tickClock
	flusher  flusher
	rush     rush
	sweeper  *socket.Sweeper

	life    context.Context // ends at Shutdown
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu       sync.RWMutex
	sessions map[link.Session]*Session
}

type tickClock struct {
	sync.Mutex
	tick   int64
	began  time.Time
	period time.Duration
}

var _ link.Gateway = (*Gateway)(nil)

// New makes a gateway. End it with Shutdown.
func New(config Config) (*Gateway, error) {
	config.setDefaults()
	g := &Gateway{config: config, log: config.Log, started: time.Now(), rush: newRush(), sessions: map[link.Session]*Session{}}
	var err error
	if g.proxies, err = parseProxies(config.TrustedProxies); err != nil {
		return nil, err
	}
	if g.config.Origins, err = parseOrigins(config.Origins); err != nil {
		return nil, err
	}
	if err := g.setUpTLS(); err != nil {
		return nil, err
	}
	if g.sweeper, err = socket.NewSweeper(); err != nil {
		return nil, err
	}
	g.clock.period = time.Second / 20
	g.routes, g.web = g.newRoutes(), g.newWebServer()
	g.life, g.stop = context.WithCancel(context.Background())
	g.workers.Go(g.enforceTimeouts)
	g.workers.Go(g.expireGuests)
	return g, nil
}

// BeginTick passes on all that clients have sent, and sets the clock that pongs report.
func (g *Gateway) BeginTick(tick int64, began time.Time, period time.Duration) {
	g.sweeper.Sweep()
	g.clock.Lock()
	defer g.clock.Unlock()
	g.clock.tick, g.clock.began, g.clock.period = tick, began, period
}

// pong gives the clock as of when the ping arrived, which is some time before it was read.
func (g *Gateway) pong(ping wire.Ping, held time.Duration) wire.Pong {
	g.clock.Lock()
	defer g.clock.Unlock()
	// A late tick doesn't move game time on, so the clock waits for it.
	tick, into := g.clock.tick, min(time.Since(g.clock.began)-held, g.clock.period)
	for into < 0 && tick > 0 {
		tick, into = tick-1, into+g.clock.period
	}
	return wire.Pong{
		Clock: ping.Clock, Tick: tick, MicrosIntoTick: max(into, 0).Microseconds(), TickMicros: g.clock.period.Microseconds(), HeldMicros: held.Microseconds(),
	}
}

var writeBatches = sync.Pool{New: func() any { return new(socket.Batch) }}

// Deliver writes each packet from the caller's goroutine, without blocking.
func (g *Gateway) Deliver(batch *link.Batch) {
	var packets, bytes uint64
	var sessions [32]*Session
	writes := writeBatches.Get().(*socket.Batch)
	defer writeBatches.Put(writes)
	for some := range slices.Chunk(batch.Packets, len(sessions)) {
		g.prefetchSessions(some, sessions[:])
		for i, packet := range some {
			if i+1 < len(some) && sessions[i+1] != nil && sessions[i+1].prefetcher != nil {
				sessions[i+1].prefetcher.PrefetchSend()
			}
			if s := sessions[i]; s != nil {
				s.deliver(batch.Data[packet.Start:packet.End], writes)
				packets, bytes = packets+1, bytes+uint64(packet.End-packet.Start)
			}
		}
		writes.Flush()
	}
	g.counters.packetsOut.Add(packets)
	g.counters.bytesOut.Add(bytes)
	for _, place := range batch.Places {
		if s := g.session(place.Session); s != nil {
			s.tellPlace(place.Queue)
		}
	}
	for _, closing := range batch.Closings {
		if s := g.session(closing.Session); s != nil {
			s.close(closing.Bye, tellNothing)
		}
	}
}

// prefetchSessions finds each packet's session, and starts loading it into the CPU's cache.
// System calls have evicted the sessions since the last send, and prefetching several lets the cache misses overlap.
func (g *Gateway) prefetchSessions(packets []link.Packet, found []*Session) {
	g.mu.RLock()
	for i, packet := range packets {
		found[i] = g.sessions[packet.Session]
		memory.Prefetch(found[i])
	}
	g.mu.RUnlock()
	for _, s := range found[:len(packets)] {
		if s != nil {
			s.connMemory.Prefetch()
		}
	}
}

func (g *Gateway) session(id link.Session) *Session {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return g.sessions[id]
}

func (g *Gateway) allSessions() []*Session {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return slices.AppendSeq(make([]*Session, 0, len(g.sessions)), maps.Values(g.sessions))
}

// Accept starts the session of a new connection, whose first message must be a Hello.
// A caller that has authenticated the client itself passes signedIn, and the Hello's token and
// name are then ignored. A refused connection gets its Bye and a session that has already ended.
func (g *Gateway) Accept(conn Conn, from netip.Addr, signedIn *Player) *Session {
	s := &Session{gateway: g, conn: conn, id: link.Session(rand.Uint64() | 1), from: from.Unmap(), opened: g.now(), signedIn: signedIn}
	s.connMemory = memory.BlockOf(conn)
	s.prefetcher, _ = conn.(sendPrefetcher)
	s.heard = s.opened
	g.counters.accepted.Add(1)
	s.mu.Lock()
	defer s.mu.Unlock()
	if bye := g.register(s); bye.Reason != 0 {
		if bye == byeAddress {
			g.config.Auth.CountRefusal(auth.LimitConnections, s.from)
		}
		s.closeLocked(bye, tellNothing)
	}
	return s
}

var (
	byeShutdown = refusal.Shutdown.Bye()
	byeAddress  = refusal.TooManyConnections.Bye()
	byeFull     = refusal.Full.Bye()
)

func (g *Gateway) register(s *Session) wire.Bye {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.life.Err() != nil:
		return byeShutdown
	case len(g.sessions) >= g.config.Limits.Connections:
		return byeFull
	case !g.players.add(s.from, g.config.Limits.PerAddress):
		return byeAddress
	}
	g.sessions[s.id] = s
	return wire.Bye{}
}

func (g *Gateway) unregister(s *Session) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.sessions[s.id] == s {
		delete(g.sessions, s.id)
		g.players.remove(s.from)
	}
}

// spawn runs work in a goroutine that Shutdown waits for.
func (g *Gateway) spawn(work func()) {
	done := g.beginWork()
	go func() {
		defer done()
		work()
	}()
}

// beginWork makes Shutdown wait for a call of done, unless Shutdown has already begun.
func (g *Gateway) beginWork() (done func()) {
	g.mu.RLock()
	defer g.mu.RUnlock()
	if g.life.Err() != nil {
		return func() {}
	}
	g.workers.Add(1)
	return g.workers.Done
}

// now is a monotonic time that fits in a word.
func (g *Gateway) now() time.Duration { return time.Since(g.started) }

// enforceTimeouts checks all the sessions on one ticker, so that no connection needs a timer.
func (g *Gateway) enforceTimeouts() {
	limits := &g.config.Limits
	ticker := time.NewTicker(max(time.Millisecond, min(limits.Handshake, limits.Idle, limits.Stalled, 4*time.Second)/4))
	defer ticker.Stop()
	for {
		select {
		case <-g.life.Done():
			return
		case <-ticker.C:
			now := g.now()
			for _, s := range g.allSessions() {
				s.checkTimeouts(now)
			}
		}
	}
}

// Shutdown says Bye to everyone, detaching their characters, and stops serving.
// It waits for the sockets to close, which takes a few seconds at most, or for ctx.
func (g *Gateway) Shutdown(ctx context.Context) error {
	g.mu.Lock()
	g.stop()
	g.mu.Unlock()
	for _, s := range g.allSessions() {
		s.close(byeShutdown, link.Detach)
	}
	g.web.Shutdown(ctx)
	defer g.sweeper.Close()
	done := make(chan struct{})
	go func() { g.workers.Wait(); close(done) }()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("closing connections: %w", ctx.Err())
	}
}

// sendPrefetcher is a [Conn] whose Send reads more memory than the Conn itself.
type sendPrefetcher interface{ PrefetchSend() }
