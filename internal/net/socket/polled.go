package socket

import (
	"io"
	"net"
	"time"
)

// idleBufferSize is the size of the read buffer of a connection that must hold one while idle.
const idleBufferSize = 1024

var longAgo = time.Unix(1, 0)

// polled is the carrier that waits in Go's poller.
type polled struct {
	conn   net.Conn
	direct direct
}

func (p *polled) serve(consume func([]byte) error, ended func(error)) { ended(p.read(consume)) }

func (p *polled) read(consume func([]byte) error) error {
	if p.direct.usable() {
		return p.direct.read(consume)
	}
	buffer := make([]byte, idleBufferSize)
	for {
		n, err := p.conn.Read(buffer)
		if n > 0 {
			if err := consume(buffer[:n]); err != nil {
				return err
			}
		}
		if err != nil {
			return err
		}
	}
}

func (p *polled) write(data []byte) error {
	_, err := p.conn.Write(data)
	return err
}

func (p *polled) interrupt() {
	_ = p.conn.SetReadDeadline(longAgo)
	_ = p.conn.SetWriteDeadline(time.Now().Add(linger))
}

func (p *polled) release(allWritten bool) {
	if half, ok := p.conn.(interface{ CloseWrite() error }); ok && allWritten && half.CloseWrite() == nil {
		_ = p.conn.SetReadDeadline(time.Now().Add(linger))
		_, _ = io.CopyN(io.Discard, p.conn, lingerBytes)
	}
	_ = p.conn.Close()
}
