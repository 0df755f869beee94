package socket

import (
	"crypto/tls"

	"github.com/ninegrid/ninegrid/internal/base/memory"
)

// cipherMemory is the nonce and the keys of one direction of TLS. Package tls finds each object through the one before, and
// those cache misses in a row cost several times what the cipher does. Loading them all at once overlaps the misses.
type cipherMemory [2]memory.Block

// tlsMemory is where a stream's TLS keeps its state. It is zero without TLS.
type tlsMemory struct {
	// conn repeats secure.tls, as reading that would itself be a cache miss.
	conn    *tls.Conn
	in, out cipherMemory
}

func findTLSMemory(conn *tls.Conn) tlsMemory {
	find := func(direction string) cipherMemory {
		return cipherMemory{memory.BlockOf(conn, direction, "cipher"), memory.BlockOf(conn, direction, "cipher", "aead")}
	}
	return tlsMemory{conn, find("in"), find("out")}
}

func (s *Stream) prefetchTLS(cipher *cipherMemory) {
	if s.secure != nil {
		memory.Prefetch(s.secure)
		cipher[0].Prefetch()
		cipher[1].Prefetch()
		memory.Prefetch(s.tlsMemory.conn)
	}
}

// PrefetchSend starts loading what a write reads besides the stream itself.
func (s *Stream) PrefetchSend() { s.prefetchTLS(&s.tlsMemory.out) }

func (s *Stream) prefetchRead() { s.prefetchTLS(&s.tlsMemory.in) }
