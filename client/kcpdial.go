package client

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/netip"
	"os"
	"strconv"
	"time"

	"github.com/ninegrid/ninegrid/internal/udp"
	"github.com/ninegrid/ninegrid/internal/wire"
)

const (
	handshakeRetry = 200 * time.Millisecond
	ticketPath     = "/api/ticket"
)

// ticketRefusal is the Bye that a WebSocket would have got.
type ticketRefusal struct{ wire.Bye }

func (r ticketRefusal) Error() string { return r.Text }

type ticket struct {
	Ticket, Resume string
	Port           int
	Bye            wire.ByeReason
	Message        string
	host           string
}

func (c *kcpConn) connect(hello *wire.Hello) (_ net.Conn, resume string, _ error) {
	t, err := c.server.ticket(c.life, hello)
	if err != nil {
		return nil, "", err
	}
	secret, err := hex.DecodeString(t.Ticket)
	if err != nil || len(secret) != udp.TicketSize {
		return nil, "", errors.New("the server's ticket is not 32 hex digits")
	}
	ctx, cancel := context.WithTimeout(c.life, dialLimit)
	defer cancel()
	socket, err := new(net.Dialer).DialContext(ctx, "udp", net.JoinHostPort(t.host, strconv.Itoa(t.Port)))
	if err != nil {
		return nil, "", err
	}
	if err := c.handshake(ctx, socket, secret); err != nil {
		_ = socket.Close()
		return nil, "", fmt.Errorf("connecting to UDP %s: %w", socket.RemoteAddr(), err)
	}
	return socket, t.Resume, nil
}

func (s Server) ticket(ctx context.Context, hello *wire.Hello) (t ticket, _ error) {
	base, err := s.base()
	if err != nil {
		return t, err
	}
	ctx, cancel := context.WithTimeout(ctx, dialLimit)
	defer cancel()
	t.host = base.Hostname()
	if t.host == "localhost" {
		// It has two addresses, and UDP can't tell which of them is listening.
		ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) {
			if reached, err := netip.ParseAddrPort(info.Conn.RemoteAddr().String()); err == nil {
				t.host = reached.Addr().String()
			}
		}})
	}
	form, _ := json.Marshal(map[string]any{"token": hello.Token, "name": hello.Name, "role": hello.Role, "race": hello.Race, "gender": hello.Gender})
	status, data, err := s.exchange(ctx, ticketPath, "", form)
	if err != nil {
		return t, err
	}
	err = json.Unmarshal(data, &t)
	switch {
	case t.Bye != 0:
		return t, ticketRefusal{wire.Bye{Reason: t.Bye, Text: t.Message}}
	case status == http.StatusNotFound:
		return t, errors.New("the server takes no UDP connections: it needs --udp-listen")
	case status != http.StatusOK:
		return t, unexpected(ticketPath, status)
	}
	return t, err
}

func (c *kcpConn) handshake(ctx context.Context, socket net.Conn, ticket []byte) error {
	request := append(c.key.Begin(nil, udp.Knock), udp.Version)
	request = append(request, make([]byte, udp.KnockSize-len(request))...)
	buffer := make([]byte, udp.MaxDatagram+1)
	for due := true; ctx.Err() == nil; {
		if due {
			_, _ = socket.Write(request) // a failure is a loss
			_ = socket.SetReadDeadline(time.Now().Add(handshakeRetry))
		}
		kind, body, err := c.next(socket, buffer)
		switch due = err != nil; {
		case kind == udp.Cookie && udp.Kind(request[0]) == udp.Knock:
			request, due = append(append(c.key.Begin(nil, udp.Join), body[:udp.CookieSize]...), ticket...), true
		case kind == udp.Accept || kind == udp.Data:
			return socket.SetReadDeadline(time.Time{})
		case kind == udp.Close:
			return errors.New("the ticket was refused")
		}
	}
	return fmt.Errorf("no answer came (is the port open?): %w", ctx.Err())
}

// next reads a datagram, whose kind is 0 unless it is this connection's.
func (c *kcpConn) next(socket net.Conn, buffer []byte) (udp.Kind, []byte, error) {
	n, err := socket.Read(buffer)
	if errors.Is(err, net.ErrClosed) || errors.Is(err, os.ErrDeadlineExceeded) {
		return 0, nil, err
	}
	// Any other error is an ICMP message, which a stranger can forge.
	if kind, key, body := udp.Parse(buffer[:n]); err == nil && key == c.key {
		return kind, body, nil
	}
	return 0, nil, nil
}
