package gateway

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"

	"github.com/gobwas/ws"

	"github.com/ninegrid/ninegrid/internal/link"
	"github.com/ninegrid/ninegrid/internal/socket"
	"github.com/ninegrid/ninegrid/internal/wire"
)

func (g *Gateway) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	conn, buffered, _, err := ws.HTTPUpgrader{Timeout: g.config.Limits.Handshake}.Upgrade(r, w)
	if err != nil {
		if conn != nil {
			_ = conn.Close()
		}
		return
	}
	capKernelBuffer(conn, g.config.Limits.SocketBuffer)
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	sock := socket.NewWebSocket(conn, ws.StateServerSide, early, wire.MaxClientPacket)
	from := clientAddress(r)
	// A new goroutine lets go of the HTTP server's buffers and its grown stack.
	g.spawn(func() {
		var session *Session
		accepted := make(chan struct{})
		sock.Drained = func() { <-accepted; session.Drained() }
		session = g.Accept(sock, from, nil)
		close(accepted)
		if breach, ok := errors.AsType[ws.ProtocolError](sock.Read(session.Receive)); ok {
			session.close(malformed(breach), link.Detach)
		}
		session.Lost()
		sock.Release()
	})
}

func capKernelBuffer(conn net.Conn, size int) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(size)
	}
}
