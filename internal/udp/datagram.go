// Package udp is what both ends of the UDP transport share: its datagrams, the
// packets in its byte stream, and keeping tokens off it. See docs/protocol.md.
package udp

import (
	"time"

	"github.com/ninegrid/ninegrid/internal/kcp"
)

// Kind is a datagram's first byte.
type Kind uint8

// The kinds of datagram.
const (
	Knock Kind = iota + 1
	Cookie
	Join
	Accept
	Data
	Close
)

// Sizes in bytes.
const (
	HeaderSize  = 1 + len(Key{})
	MaxDatagram = HeaderSize + kcp.MTU
	KnockSize   = 64
	CookieSize  = 16
	TicketSize  = 16
)

const (
	// Version is that of the handshake.
	Version = 1
	// Linger is how long a closing end waits for its last bytes to be acknowledged.
	Linger = time.Second
)

// Key is a connection's secret, which a stranger who doesn't see the traffic lacks.
type Key [8]byte

// Begin appends a datagram's header to b.
func (k Key) Begin(b []byte, kind Kind) []byte { return append(append(b, byte(kind)), k[:]...) }

var leastBody = [...]int{Knock: KnockSize - HeaderSize, Cookie: CookieSize, Join: CookieSize + TicketSize, Data: kcp.Overhead, Close: 0}

// Parse splits a datagram. Its kind is 0 if it must be ignored.
func Parse(datagram []byte) (_ Kind, _ Key, body []byte) {
	if len(datagram) < HeaderSize || len(datagram) > MaxDatagram {
		return 0, Key{}, nil
	}
	kind, body := Kind(datagram[0]), datagram[HeaderSize:]
	if kind > Close || len(body) < leastBody[kind] {
		return 0, Key{}, nil
	}
	return kind, Key(datagram[1:]), body
}

// AppendData appends the stream's next datagram to b, or nothing if none is due.
func (k Key) AppendData(b []byte, stream *kcp.Stream, now time.Duration) []byte {
	if full := stream.Flush(Millis(now), k.Begin(b, Data)); len(full) > len(b)+HeaderSize {
		return full
	}
	return b
}

// Millis is a time as KCP counts it.
func Millis(t time.Duration) uint32 { return uint32(t.Milliseconds()) }
