// Package socket carries bytes and WebSocket messages at a low cost per connection: one system call for each read or
// write, with or without TLS, and no buffer while idle. A [Sweeper] also saves the wake-up for each read, and the goroutine.
package socket

import (
	"cmp"
	"net"
	"slices"
	"sync"
	"time"
)

const (
	// linger is how long the peer of a closing connection has to read the last bytes.
	linger = 2 * time.Second
	// lingerBytes bounds what is read and thrown away meanwhile.
	lingerBytes = 1 << 20
)

type readBuffer [16 << 10]byte

var readBuffers = sync.Pool{New: func() any { return new(readBuffer) }}

// carrier does a stream's waiting: through Go's poller, or through a [Sweeper].
type carrier interface {
	// serve is [Stream.Serve] for the bytes of the socket. It ends when interrupt is called.
	serve(consume func([]byte) error, ended func(error))
	// write waits until the socket has taken all of data.
	write(data []byte) error
	// interrupt ends serve, and gives write the linger time to finish. It does not block, and is called once.
	interrupt()
	// release frees the connection. Closing with unread bytes resets it, and the peer may then lose the last bytes that
	// were written. So if all were, it first waits a moment for the peer to close.
	release(allWritten bool)
}

// Stream is a connection whose writes never block. One goroutine calls Read and
// then Release; any may call Write and Close.
type Stream struct {
	direct direct
	// secure is nil without TLS, or if the carrier's connection does the TLS.
	secure *secure

	mu      sync.Mutex
	backlog int // the queue, and what the flusher is writing
	closing bool
	// batched is set while a batch holds bytes that come before the queue's. Into is the batch that takes TLS's next write.
	batched  bool
	into     *Batch
	queue    []byte
	flushing sync.WaitGroup
	carrier  carrier
	// Drained, if set before the first Write, is called when a backlog has gone.
	Drained func()

	tlsMemory tlsMemory
}

// NewStream takes over conn.
func NewStream(conn net.Conn) *Stream {
	s := new(Stream)
	s.takeOver(conn)
	return s
}

func (s *Stream) takeOver(conn net.Conn) {
	if s.secure, conn = splitTLS(conn, s); s.secure != nil {
		s.tlsMemory = findTLSMemory(s.secure.tls)
	}
	s.direct = newDirect(conn)
	s.carrier = &polled{conn, s.direct}
}

// Write sends what the socket takes now and queues the rest. It returns the
// bytes still waiting, which the caller must bound. A failure ends Read.
func (s *Stream) Write(data []byte) (backlog int) { return s.write(data, nil) }

// write leaves the system call to a batch, if it is given one.
func (s *Stream) write(data []byte, batch *Batch) (backlog int) {
	if s.secure == nil {
		return s.writeRaw(data, batch)
	}
	if batch == nil {
		s.secure.seal(data)
		return s.Backlog()
	}
	s.setInto(batch)
	s.secure.seal(data)
	return s.setInto(nil)
}

func (s *Stream) setInto(batch *Batch) (backlog int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.into = batch
	return s.backlog
}

func (s *Stream) writeRaw(data []byte, batch *Batch) (backlog int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return 0
	}
	if s.backlog == 0 && !s.batched {
		if batch = cmp.Or(batch, s.into); batch != nil && s.direct.usable() && len(data) > 0 && len(data) <= largestBatched {
			batch.add(s, data)
			return 0
		}
		if data = data[s.direct.tryWrite(data):]; len(data) == 0 {
			return 0
		}
		s.flushing.Go(s.flush)
	}
	s.queue = append(s.queue, data...)
	s.backlog += len(data)
	return s.backlog
}

// endBatched takes the bytes that a batch could not write.
func (s *Stream) endBatched(unsent []byte) {
	defer s.flushing.Done()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.batched, s.backlog = false, s.backlog+len(unsent); s.backlog > 0 {
		s.queue = slices.Concat(unsent, s.queue)
		s.flushing.Go(s.flush)
	}
}

// Backlog is the number of bytes waiting to be written.
func (s *Stream) Backlog() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.backlog
}

func (s *Stream) flush() {
	s.mu.Lock()
	for s.backlog > 0 {
		data := s.queue
		s.queue = nil
		s.mu.Unlock()
		if s.carrier.write(data) != nil {
			s.Close()
			return
		}
		s.mu.Lock()
		s.backlog -= len(data)
	}
	s.mu.Unlock()
	if s.Drained != nil {
		s.Drained()
	}
}

// Read passes incoming bytes to consume, until consume fails or the stream ends. The bytes are valid, and may be
// modified, only during the call. The calls come one at a time, and with a [Sweeper] on any goroutine.
func (s *Stream) Read(consume func([]byte) error) error {
	return serveAndWait(s.Serve, consume)
}

// Serve is Read, but gives its error to ended. With a [Sweeper] it returns at once, so that an open connection needs no goroutine,
// and ended gets a new one. Otherwise it returns after ended has.
func (s *Stream) Serve(consume func([]byte) error, ended func(error)) {
	if s.secure == nil {
		s.carrier.serve(consume, ended)
		return
	}
	// TLS may hold records that came with the HTTP request.
	if err := s.secure.open(nil, consume); err != nil {
		ended(err)
		return
	}
	s.carrier.serve(func(records []byte) error { return s.secure.open(records, consume) }, ended)
}

func serveAndWait(serve func(func([]byte) error, func(error)), consume func([]byte) error) error {
	ended := make(chan error, 1)
	serve(consume, func(err error) { ended <- err })
	return <-ended
}

// Close makes Read return and refuses further writes. It does not block.
func (s *Stream) Close() {
	if s.secure != nil {
		s.secure.notifyClose()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing {
		s.closing = true
		s.carrier.interrupt()
	}
}

// Release frees the connection once the peer has had a moment to read what was written.
func (s *Stream) Release() {
	s.Close()
	s.flushing.Wait()
	s.carrier.release(s.Backlog() == 0)
}

// TCP finds the socket under TLS and other wrappers, or gives nil.
func TCP(conn net.Conn) *net.TCPConn {
	for {
		wrapper, wraps := conn.(interface{ NetConn() net.Conn })
		if !wraps {
			tcp, _ := conn.(*net.TCPConn)
			return tcp
		}
		conn = wrapper.NetConn()
	}
}
