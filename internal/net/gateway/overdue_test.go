package gateway

import (
	"net/netip"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ninegrid/ninegrid/internal/net/auth"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// haltCounter stands for the world.
type haltCounter struct{ halts atomic.Int32 }

func (h *haltCounter) Send(m link.Message) {
	if m.Kind == link.Halt {
		h.halts.Add(1)
	}
}

type discardingConn struct{}

func (discardingConn) Send([]byte) int { return 0 }
func (discardingConn) Close()          {}

func TestOnlyAClientWhosePingIsOverdueIsHalted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var world haltCounter
		g, err := New(Config{World: &world, Auth: new(auth.Service)})
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = g.Shutdown(t.Context()) }()
		s := g.Accept(discardingConn{}, netip.IPv6Loopback(), new(Player))
		_ = s.Receive((&wire.Hello{Version: wire.Version}).Append(nil))
		synctest.Wait()
		s.deliver(nil, nil)
		for range 30 {
			time.Sleep(11 * time.Second) // the protocol's 10 s, and a late second
			if err := s.Receive((&wire.Ping{}).Append(nil)); err != nil || world.halts.Load() != 0 {
				t.Fatalf("a live client was halted %d times: %v", world.halts.Load(), err)
			}
		}
		for _, wait := range []time.Duration{14 * time.Second, time.Minute} {
			if time.Sleep(wait); world.halts.Load() != 1 {
				t.Fatalf("%d halts after %v more of silence", world.halts.Load(), wait)
			}
		}
	})
}
