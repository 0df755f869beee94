package udpserver

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninegrid/ninegrid/internal/auth"
	"github.com/ninegrid/ninegrid/internal/gateway"
	"github.com/ninegrid/ninegrid/internal/kcp"
	"github.com/ninegrid/ninegrid/internal/link"
	"github.com/ninegrid/ninegrid/internal/store/storetest"
	"github.com/ninegrid/ninegrid/internal/udp"
	"github.com/ninegrid/ninegrid/internal/wire"
)

const patience = 30 * time.Second

type world chan link.Message

func (w world) Send(m link.Message) { w <- m }

type rig struct {
	*Server
	t     testing.TB
	world world
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T, address string) *rig {
	t.Parallel()
	accounts, err := auth.New(t.Context(), storetest.Open(t, t.TempDir()), auth.Config{Guests: true})
	must(t, err)
	r := &rig{t: t, world: make(world, 1024)}
	g, err := gateway.New(gateway.Config{World: r.world, Auth: accounts})
	must(t, err)
	conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.MustParseAddrPort(address)))
	if err != nil && strings.HasPrefix(address, "[") {
		t.Skip("no IPv6:", err)
	}
	must(t, err)
	r.Server = New(conn, g)
	t.Cleanup(func() {
		must(t, g.Shutdown(context.Background()))
		must(t, r.Shutdown(context.Background()))
	})
	go func() { _ = r.Serve() }()
	return r
}

func (r *rig) next(kind link.Kind) link.Message {
	r.t.Helper()
	select {
	case m := <-r.world:
		if m.Kind != kind {
			r.t.Fatalf("the world heard %+v, not kind %d", m, kind)
		}
		return m
	case <-time.After(patience):
		r.t.Fatalf("the world heard no message of kind %d", kind)
		return link.Message{}
	}
}

func (r *rig) say(to link.Session, packet []byte) {
	r.gateway.Deliver(&link.Batch{Data: packet, Packets: []link.Packet{{Session: to, End: int32(len(packet))}}})
}

func (r *rig) ticket() (secret []byte, resume string) {
	answer := httptest.NewRecorder()
	r.gateway.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/api/ticket", nil))
	var t auth.Ticket
	must(r.t, json.Unmarshal(answer.Body.Bytes(), &t))
	secret, err := hex.DecodeString(t.Ticket)
	must(r.t, err)
	return secret, t.Resume
}

// caller speaks datagrams by hand.
type caller struct {
	*rig
	conn    net.Conn
	key     udp.Key
	stream  kcp.Stream
	packets udp.Splitter
	heard   []byte // every datagram
}

func (r *rig) call(key string) *caller {
	conn, err := net.Dial("udp", r.socket.conn.LocalAddr().String())
	must(r.t, err)
	r.t.Cleanup(func() { _ = conn.Close() })
	return &caller{rig: r, conn: conn, key: udp.Key([]byte(key)), stream: kcp.NewStream(128), packets: udp.Splitter{Limit: 1 << 20}}
}

func (c *caller) send(kind udp.Kind, body ...[]byte) {
	_, err := c.conn.Write(append(c.key.Begin(nil, kind), slices.Concat(body...)...))
	must(c.t, err)
}

func (c *caller) read() (udp.Kind, []byte) {
	c.t.Helper()
	buffer := make([]byte, 2000)
	must(c.t, c.conn.SetReadDeadline(time.Now().Add(patience)))
	n, err := c.conn.Read(buffer)
	must(c.t, err)
	c.heard = append(c.heard, buffer[:n]...)
	kind, _, body := udp.Parse(buffer[:n])
	return kind, body
}

func (c *caller) expect(want udp.Kind) []byte {
	c.t.Helper()
	kind, body := c.read()
	if kind != want {
		c.t.Fatalf("got a datagram of kind %d, not %d", kind, want)
	}
	return body
}

var knock = append([]byte{udp.Version}, make([]byte, udp.KnockSize-udp.HeaderSize-1)...)

// cookie also shows that nothing sent before it got an answer.
func (c *caller) cookie() []byte {
	c.t.Helper()
	c.send(udp.Knock, knock)
	return c.expect(udp.Cookie)
}

func (c *caller) flush() {
	for segments := c.stream.Flush(0, nil); len(segments) > 0; segments = c.stream.Flush(0, nil) {
		c.send(udp.Data, segments)
	}
}

func (c *caller) write(packet []byte) {
	udp.WritePacket(&c.stream, packet)
	c.flush()
}

func (c *caller) enter(ticket []byte) {
	c.send(udp.Join, c.cookie(), ticket)
	c.expect(udp.Accept)
	c.write((&wire.Hello{Version: wire.Version}).Append(nil))
}

func (c *caller) packet() (packet []byte) {
	for packet == nil {
		must(c.t, c.packets.Split(c.stream.Input(0, c.expect(udp.Data), nil), func(p []byte) error {
			packet = bytes.Clone(p)
			return nil
		}))
		c.flush()
	}
	return packet
}

func (c *caller) expectBye(want wire.ByeReason) {
	c.t.Helper()
	var bye wire.Bye
	if kind, body, _, _ := wire.Next(c.packet()); wire.Type(kind) != wire.TypeBye || bye.Decode(body) != nil || bye.Reason != want {
		c.t.Errorf("got type %d, %+v, not a Bye for %s", kind, bye, want)
	}
	for kind := udp.Data; kind != udp.Close; {
		kind, _ = c.read()
	}
}

func TestOnlyACookieAndATicketGetASlot(t *testing.T) {
	r := serve(t, "127.0.0.1:0")
	owner, other := r.call("owner's "), r.call("owner's ")
	ticket, _ := r.ticket()
	cookie := owner.cookie()
	other.send(udp.Knock, knock[:len(knock)-1])
	other.send(udp.Join, cookie, ticket)
	other.send(udp.Close)
	other.send(udp.Join, other.cookie(), make([]byte, udp.TicketSize))
	other.expect(udp.Close)
	if stats := r.Stats(); stats.Connections != 0 || r.gateway.Stats().Accepted != 0 || stats.Ignored != 3 || stats.BadTickets != 1 {
		t.Errorf("%+v", stats)
	}
	for range 2 { // as if the Accept was lost
		owner.send(udp.Join, cookie, ticket)
		owner.expect(udp.Accept)
	}
	other.send(udp.Join, other.cookie(), ticket)
	other.expect(udp.Close)
	if accepted := r.gateway.Stats().Accepted; accepted != 1 {
		t.Errorf("%d connections were accepted", accepted)
	}
}

func TestCookiesAndTicketsExpire(t *testing.T) {
	c, id := newCookies(), peerID{address: netip.MustParseAddrPort("127.0.0.1:9")}
	var ts tickets
	for made := time.Duration(0); made < time.Minute; made += 7 * time.Second {
		cookie := bytes.Clone(c.make(id, made))
		if !c.valid(cookie, id, made+cookieLife) || c.valid(cookie, id, made+2*cookieLife) || c.valid(cookie, peerID{id.address, udp.Key{1}}, made) {
			t.Errorf("a cookie of %s", made)
		}
		prompt, _ := ts.issue("token", made)
		late, _ := ts.issue("token", made)
		ts.issue("another", made+ticketLife)
		resume, _ := ts.redeem(prompt, made+ticketLife)
		if _, ok := ts.redeem(late, made+ticketLife+1); ok || resume != "token" {
			t.Errorf("tickets of %s", made)
		}
	}
}

func TestASessionIsItsAddressAndKey(t *testing.T) {
	for _, address := range []string{"127.0.0.1:0", "[::1]:0"} {
		t.Run(address, func(t *testing.T) {
			r := serve(t, address)
			owner := r.call("owner's ")
			ticket, resume := r.ticket()
			owner.enter(ticket)
			r.say(r.next(link.Join).Session, (&wire.Pace{}).Append(nil))
			var welcome wire.Welcome
			_, body, _, _ := wire.Next(owner.packet())
			must(t, welcome.Decode(body))
			// Every token starts with the same header.
			if !strings.HasPrefix(welcome.Name, "Guest#") || welcome.Resume != "" || bytes.Contains(owner.heard, []byte(resume[:16])) {
				t.Errorf("welcomed with %+v", welcome)
			}
			wrongKey, wrongPort := r.call("stranger"), r.call("owner's ")
			wrongKey.conn = owner.conn
			for _, stranger := range []*caller{wrongKey, wrongPort} {
				stranger.write((&wire.Command{Kind: wire.CommandLeave}).Append(nil))
				stranger.send(udp.Close)
			}
			owner.write((&wire.Command{Kind: wire.CommandChat, Text: "still here"}).Append(nil))
			r.next(link.Command)
			owner.send(udp.Close)
			r.next(link.Detach)
		})
	}
}

func TestBacklogPausesTheWorld(t *testing.T) {
	r := serve(t, "127.0.0.1:0")
	c := r.call("owner's ")
	ticket, _ := r.ticket()
	c.enter(ticket)
	session, large := r.next(link.Join).Session, bytes.Repeat([]byte("0123456789"), 10_000)
	r.say(session, large)
	r.next(link.Pause)
	if !bytes.HasSuffix(c.packet(), large) {
		t.Error("the packet came damaged")
	}
	r.next(link.Resume)
	c.write(make([]byte, wire.MaxClientPacket+1))
	c.expectBye(wire.ByeMalformed)
}

func TestABanStopsATicketThatIsOut(t *testing.T) {
	r := serve(t, "127.0.0.1:0")
	ticket, resume := r.ticket()
	r.call("owner's ").enter(ticket)
	account := r.next(link.Join).Player.Account
	second, _ := r.tickets.issue(resume, r.now())
	_, err := r.gateway.Ban(t.Context(), account, 0, "")
	must(t, err)
	c := r.call("another ")
	c.enter(second[:])
	c.expectBye(wire.ByeBanned)
}

// The fuzzer stands in for the socket's reader, of a server that writes nothing.
func FuzzStranger(f *testing.F) {
	s := &Server{started: time.Now(), cookies: newCookies()}
	for kind := range udp.Close + 2 {
		f.Add(append(udp.Key{}.Begin(nil, kind), knock...))
		f.Add(udp.Key{}.Begin(nil, kind))
	}
	f.Fuzz(func(t *testing.T, datagram []byte) {
		s.outbox.waiting, s.outbox.signals = datagrams{}, 0
		s.receive(netip.MustParseAddrPort("127.0.0.1:9"), datagram)
		if reply := s.outbox.waiting.data; len(reply) > 0 && len(reply) >= len(datagram) || len(s.peers) > 0 {
			t.Fatalf("%x was answered with %x", datagram, reply)
		}
	})
}
