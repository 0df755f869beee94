package socket

import (
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// swept is the carrier of a stream that a [Sweeper] reads.
type swept struct {
	// mu is held for a read and its consuming. Consume is nil while nobody reads, and arrived is the kernel's time for the latest read.
	mu      sync.Mutex
	consume func([]byte) error
	arrived unix.Timeval
	fd      int
	stream  *Stream

	sweeper *Sweeper
	// wrapped is the connection whose socket it has taken. Its wrappers are closed last.
	wrapped net.Conn
	ended   func(error)
	// stopping counts the goroutine that an interrupt starts, since the consumer may be its caller.
	stopping sync.WaitGroup
	// writable is signalled only while blocked, which a write sets before it first tries.
	blocked  atomic.Bool
	writable chan struct{}
	// interrupted is closed at interruptedAt.
	interrupted   chan struct{}
	interruptedAt time.Time
}

func newSwept(w *Sweeper, s *Stream, fd int, wrapped net.Conn) *swept {
	_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_TIMESTAMP, 1) // without it, Held is 0
	return &swept{
		sweeper: w, stream: s, fd: fd, wrapped: wrapped, writable: make(chan struct{}, 1), interrupted: make(chan struct{}),
	}
}

// watch changes the socket's entry in the sweeper's set. Events come on edges, and EPOLL_CTL_MOD repeats any that still holds.
func (c *swept) watch(change int) error {
	return unix.EpollCtl(c.sweeper.sockets, change, c.fd, &unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLOUT | unix.EPOLLRDHUP | unix.EPOLLET, Fd: int32(c.fd)})
}

const ending = unix.EPOLLRDHUP | unix.EPOLLHUP | unix.EPOLLERR

// wakeWriter ends the wait of a blocked write, if the events allow.
func (c *swept) wakeWriter(events uint32) {
	if events&(unix.EPOLLOUT|ending) != 0 && c.blocked.Load() {
		select {
		case c.writable <- struct{}{}:
		default:
		}
	}
}

// finishRead consumes what one read gave, and unlocks. A short read has emptied the socket. If more bytes or the end may be left,
// they wait for the next pass.
func (c *swept) finishRead(data []byte, events uint32, err error) {
	defer c.mu.Unlock()
	if len(data) > 0 {
		full := len(data) == len(readBuffer{})
		if err = c.consume(data); err == nil && (full || events&ending != 0) {
			err = c.watch(unix.EPOLL_CTL_MOD)
		}
	}
	if err != nil {
		c.stopLocked(err)
	}
}

// Held is how long the bytes that are being consumed have waited to be read. Only the function given to Read may call it.
func (s *Stream) Held() time.Duration {
	c, ok := s.carrier.(*swept)
	if !ok || c.arrived.Sec == 0 {
		return 0
	}
	return max(time.Since(time.Unix(c.arrived.Unix())), 0)
}

func (c *swept) serve(consume func([]byte) error, ended func(error)) {
	c.startReading(c.interrupted, consume, ended)
}

// startReading stops at once if unless is closed.
func (c *swept) startReading(unless <-chan struct{}, consume func([]byte) error, ended func(error)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.consume, c.ended = consume, ended
	select {
	case <-unless:
		c.stopLocked(os.ErrDeadlineExceeded)
	default:
		if err := c.watch(unix.EPOLL_CTL_MOD); err != nil {
			c.stopLocked(err)
		}
	}
}

// stopReading waits for the consumer, which may be what ended the stream. Its error then comes first, and says more.
func (c *swept) stopReading(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stopLocked(err)
}

func (c *swept) stopLocked(err error) {
	if c.consume != nil {
		go c.ended(err)
		c.consume, c.ended = nil, nil
	}
}

func (c *swept) write(data []byte) error {
	c.blocked.Store(true)
	defer c.blocked.Store(false)
	interrupted := c.interrupted
	var deadline <-chan time.Time
	for len(data) > 0 {
		n, err := unix.SendmsgN(c.fd, data, nil, nil, unix.MSG_NOSIGNAL)
		if err == nil {
			data = data[n:]
			continue
		} else if err != unix.EAGAIN {
			return os.NewSyscallError("write", err)
		}
		select {
		case <-c.writable:
		case <-interrupted:
			interrupted, deadline = nil, time.After(linger-time.Since(c.interruptedAt))
		case <-deadline:
			return os.ErrDeadlineExceeded
		}
	}
	return nil
}

func (c *swept) interrupt() {
	c.interruptedAt = time.Now()
	close(c.interrupted)
	c.stopping.Go(func() { c.stopReading(os.ErrDeadlineExceeded) })
}

func (c *swept) release(allWritten bool) {
	c.stopping.Wait()
	if allWritten && unix.Shutdown(c.fd, unix.SHUT_WR) == nil {
		c.discardUntilClosed()
	}
	c.sweeper.remove(c)
	_, _ = unix.Close(c.fd), c.wrapped.Close()
}

func (c *swept) discardUntilClosed() {
	left, closed := lingerBytes, make(chan struct{})
	c.startReading(nil, func(data []byte) error {
		if left -= len(data); left < 0 {
			return io.ErrShortBuffer
		}
		return nil
	}, func(error) { close(closed) })
	timer := time.AfterFunc(linger, func() { c.stopReading(os.ErrDeadlineExceeded) })
	defer timer.Stop()
	<-closed
}
