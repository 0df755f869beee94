package gateway

import (
	"errors"
	"net/http"
	"time"

	"github.com/gobwas/ws"

	"github.com/ninegrid/ninegrid/internal/base/ctxtime"
	"github.com/ninegrid/ninegrid/internal/net/filelimit"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/socket"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

func (g *Gateway) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	if wait := g.rush.delay(time.Now()); wait > 0 {
		ctxtime.Sleep(g.life, wait)
	}
	conn, buffered, _, err := ws.HTTPUpgrader{Timeout: g.config.Limits.Handshake}.Upgrade(r, w)
	if err != nil {
		if conn != nil {
			_ = conn.Close()
		}
		return
	}
	if !filelimit.AdmitPlayer(conn) {
		g.counters.accepted.Add(1)
		g.counters.countClosed(wire.ByeFull)
		g.spawn(func() { socket.Refuse(conn, byeFull.Append(nil)) })
		return
	}
	if tcp := socket.TCP(conn); tcp != nil {
		_ = tcp.SetWriteBuffer(g.config.Limits.SocketBuffer)
	}
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	sock := socket.NewWebSocket(conn, ws.StateServerSide, early, wire.MaxClientPacket)
	g.sweeper.Take(&sock.Stream)
	from := clientAddress(r)
	done := g.beginWork()
	// Returning from the handler frees the HTTP server's buffers and its large stack, so a new goroutine serves the connection.
	go func() {
		var session *Session
		accepted := make(chan struct{})
		sock.Drained = func() { <-accepted; session.Drained() }
		session = g.Accept(sock, from, nil)
		close(accepted)
		sock.Serve(session.Receive, func(err error) {
			defer done()
			if breach, ok := errors.AsType[ws.ProtocolError](err); ok {
				session.close(malformed(breach), link.Detach)
			}
			session.Lost()
			sock.Release()
		})
	}()
}

// closeCodes has the reasons for which RFC 6455 has a better code than 1000.
var closeCodes = map[wire.ByeReason]ws.StatusCode{
	wire.ByeShutdown:  ws.StatusGoingAway,
	wire.ByeMalformed: ws.StatusProtocolError,
	wire.ByeFlooding:  ws.StatusPolicyViolation,
}

func setCloseCode(conn Conn, reason wire.ByeReason) {
	if sock, ok := conn.(*socket.WebSocket); ok {
		sock.SetCloseCode(closeCodes[reason])
	}
}
