package gateway

import (
	"slices"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/net/socket"
)

// Social serves groups and chat channels. Its methods are called with the session locked, and must neither block nor call it.
type Social interface {
	Join(s *Session, character int64)
	// Request takes the body of a CommandSocial, and keeps none of its memory.
	Request(s *Session, body []byte)
	Leave(s *Session)
}

// Urgency is how long a message may wait for a packet of the world's to carry it, which saves a write to the socket.
type Urgency uint8

// The urgencies.
const (
	Soon Urgency = iota
	Whenever
)

// Soon is a little longer than the usual time between two packets.
var longestWait = [...]time.Duration{Soon: 120 * time.Millisecond, Whenever: 500 * time.Millisecond}

const (
	// maxOutbox is the size from which an outbox takes no more posts, and keptOutbox the most memory that an empty one keeps.
	maxOutbox, keptOutbox = 16 << 10, 1 << 10
	flushPeriod           = 25 * time.Millisecond
)

// Post queues a message, and keeps none of its memory. It reports false, and drops the message,
// while the connection is backed up. So what others say can never overflow a session.
func (s *Session) Post(message []byte, urgency Urgency) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage != playing || s.waiting || s.paused || len(s.outbox) >= maxOutbox {
		return false
	}
	s.queue(message, urgency)
	return true
}

func (s *Session) queue(message []byte, urgency Urgency) {
	if len(s.outbox) == 0 || urgency < s.urgency {
		s.urgency = urgency
		s.gateway.flusher.add(flush{s, s.outboxes, s.gateway.now() + longestWait[urgency]}, urgency)
	}
	s.outbox = append(s.outbox, message...)
}

// Reply queues what the client itself has asked for, whatever is waiting.
func (s *Session) Reply(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage == playing && !s.waiting {
		s.queue(message, Soon)
	}
}

// Flush sends what is queued now, unless the session still waits for its first packet.
func (s *Session) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flushLocked()
}

func (s *Session) flushLocked() {
	if s.stage == playing && s.welcome == nil && len(s.outbox) > 0 {
		s.send(s.outbox)
		s.emptyOutbox()
	}
}

func (s *Session) emptyOutbox() {
	if s.outbox, s.outboxes = s.outbox[:0], s.outboxes+1; cap(s.outbox) > keptOutbox {
		s.outbox = nil
	}
}

var packetBuffers = sync.Pool{New: func() any { return new([]byte) }}

// sendWithOutbox adds what is queued to one of the world's packets.
func (s *Session) sendWithOutbox(packet []byte, writes *socket.Batch) {
	buffer := packetBuffers.Get().(*[]byte)
	*buffer = append(append((*buffer)[:0], packet...), s.outbox...)
	s.sendIn(writes, *buffer)
	s.emptyOutbox()
	packetBuffers.Put(buffer)
}

// flusher sends the outboxes that no packet has carried in time. It runs only while some are waiting.
type flusher struct {
	mu sync.Mutex
	// Each queue is in the order in which its entries fall due.
	queues  [len(longestWait)][]flush
	running bool
}

type flush struct {
	session *Session
	// outbox tells whether the session has sent this one already.
	outbox uint32
	at     time.Duration
}

func (f *flusher) add(entry flush, urgency Urgency) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.queues[urgency] = append(f.queues[urgency], entry); !f.running {
		f.running = true
		go f.run(entry.session.gateway)
	}
}

func (f *flusher) run(g *Gateway) {
	var due []flush
	for running := true; running; {
		time.Sleep(flushPeriod)
		due, running = f.takeDue(due[:0], g.now())
		for _, entry := range due {
			s := entry.session
			s.mu.Lock()
			if s.outboxes == entry.outbox {
				s.flushLocked()
			}
			s.mu.Unlock()
		}
	}
}

func (f *flusher) takeDue(due []flush, now time.Duration) (_ []flush, more bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for i, queue := range f.queues {
		n := 0
		for n < len(queue) && queue[n].at <= now {
			n++
		}
		due, f.queues[i], more = append(due, queue[:n]...), slices.Delete(queue, 0, n), more || n < len(queue)
	}
	f.running = more
	return due, more
}
