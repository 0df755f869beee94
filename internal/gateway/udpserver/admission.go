package udpserver

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"net"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/auth"
	"github.com/ninegrid/ninegrid/internal/udp"
)

const (
	cookieLife = 15 * time.Second // at least; at most twice that
	ticketLife = 20 * time.Second
	maxTickets = 1 << 16 // unused, of one ticketLife
)

// cookies prove that a client gets what is sent to its address, with nothing remembered.
type cookies struct {
	mac     hash.Hash
	scratch []byte
}

func newCookies() cookies { return cookies{mac: hmac.New(sha256.New, []byte(rand.Text()))} }

// make gives a cookie that is valid until the next call.
func (c *cookies) make(id peerID, now time.Duration) []byte {
	b := binary.LittleEndian.AppendUint64(c.scratch[:0], uint64(now/cookieLife))
	b, _ = id.address.AppendBinary(append(b, id.key[:]...)) // never fails
	c.mac.Reset()
	c.mac.Write(b)
	c.scratch = c.mac.Sum(b[:0])
	return c.scratch[:udp.CookieSize]
}

func (c *cookies) valid(cookie []byte, id peerID, now time.Duration) bool {
	return hmac.Equal(cookie, c.make(id, now)) || hmac.Equal(cookie, c.make(id, now-cookieLife))
}

type ticket [udp.TicketSize]byte

// tickets holds the unused tickets of two periods, and forgets older ones wholesale.
type tickets struct {
	mu         sync.Mutex
	period     time.Duration
	young, old map[ticket]promise
}

type promise struct {
	resume string
	made   time.Duration
}

func (s *Server) issue(resume string) (auth.Ticket, bool) {
	t, ok := s.tickets.issue(resume, s.now())
	return auth.Ticket{Ticket: hex.EncodeToString(t[:]), Port: s.socket.conn.LocalAddr().(*net.UDPAddr).Port, Resume: resume}, ok
}

func (ts *tickets) issue(resume string, now time.Duration) (t ticket, ok bool) {
	_, _ = rand.Read(t[:]) // never fails
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if period := now / ticketLife; period > ts.period || ts.young == nil {
		ts.period, ts.young, ts.old = period, map[ticket]promise{}, ts.young
	}
	if len(ts.young) >= maxTickets {
		return t, false
	}
	ts.young[t] = promise{resume, now}
	return t, true
}

func (ts *tickets) redeem(t ticket, now time.Duration) (resume string, ok bool) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	p, ok := ts.young[t]
	if !ok {
		p, ok = ts.old[t]
	}
	delete(ts.young, t)
	delete(ts.old, t)
	return p.resume, ok && now-p.made <= ticketLife
}
