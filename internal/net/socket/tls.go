package socket

import (
	"crypto/tls"
	"errors"
	"net"
	"sync/atomic"
	"syscall"
	"time"
)

// UnderTLS wraps a connection on which TLS is about to start. A [Stream] of that TLS connection then seals each write on
// the caller's goroutine, and reads and writes the socket as it would a plain one. Package tls still does all of the protocol.
func UnderTLS(conn net.Conn) net.Conn { return &secure{Conn: conn} }

// ListenerUnderTLS is [UnderTLS] for each connection of a listener.
func ListenerUnderTLS(listener net.Listener) net.Listener { return underTLS{listener} }

type underTLS struct{ net.Listener }

func (l underTLS) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return UnderTLS(conn), nil
}

// secure is what TLS takes for its socket. It passes everything through until a stream takes it over, and never blocks after that.
type secure struct {
	stream *Stream
	tls    *tls.Conn
	// unread is what TLS has yet to take of the bytes that the stream has just read.
	unread []byte
	// sealing counts the writes in progress, and replies the bytes that TLS has added to a backlog by itself.
	sealing, replies atomic.Int32
	net.Conn
}

// splitTLS gives a connection's TLS and its socket, or nil and the whole connection if it has no [UnderTLS].
func splitTLS(conn net.Conn, stream *Stream) (*secure, net.Conn) {
	if outer, ok := conn.(*tls.Conn); ok {
		if s, ok := outer.NetConn().(*secure); ok {
			s.stream, s.tls = stream, outer
			return s, s.Conn
		}
	}
	return nil, conn
}

// maxReplies bounds what a peer can make TLS queue, by asking for new keys and reading nothing. No caller sees those writes.
const maxReplies = 4 << 10

// errNoMore is a temporary net.Error, after which TLS keeps any part of a record, and can be read again.
var errNoMore error = syscall.EAGAIN

func (s *secure) NetConn() net.Conn { return s.Conn }

func (s *secure) Read(buffer []byte) (int, error) {
	switch {
	case s.stream == nil:
		return s.Conn.Read(buffer)
	case s.replies.Load() > maxReplies:
		return 0, errors.New("the peer asks TLS for more than it reads")
	case len(s.unread) == 0:
		return 0, errNoMore
	}
	n := copy(buffer, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *secure) Write(records []byte) (int, error) {
	if s.stream == nil {
		return s.Conn.Write(records)
	}
	if s.stream.writeRaw(records, nil) > 0 && s.sealing.Load() == 0 {
		s.replies.Add(int32(len(records)))
	}
	return len(records), nil
}

// SetWriteDeadline keeps the deadline that TLS sets as it closes from cutting a stream's backlog short.
func (s *secure) SetWriteDeadline(t time.Time) error {
	if s.stream == nil {
		return s.Conn.SetWriteDeadline(t)
	}
	return nil
}

// seal fails only once TLS has closed, or has sent an alert that also ends the reading.
func (s *secure) seal(data []byte) {
	s.sealing.Add(1)
	_, _ = s.tls.Write(data)
	s.sealing.Add(-1)
}

func (s *secure) notifyClose() { _ = s.tls.CloseWrite() }

// open decrypts the records that are now complete, and gives consume the plaintext.
func (s *secure) open(records []byte, consume func([]byte) error) error {
	plain := readBuffers.Get().(*readBuffer)
	defer readBuffers.Put(plain)
	s.unread = records
	defer func() { s.unread = nil }()
	for {
		n, err := s.tls.Read(plain[:])
		if n > 0 {
			if err := consume(plain[:n]); err != nil {
				return err
			}
		}
		if errors.Is(err, errNoMore) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
