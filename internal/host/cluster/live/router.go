package live

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/ninegrid/ninegrid/internal/host/cluster/membership"
	"github.com/ninegrid/ninegrid/internal/host/cluster/routing"
	"github.com/ninegrid/ninegrid/internal/host/cluster/transport"
)

// Router is a routing.Router on the bus. Use only its Send and Connect, besides the methods here.
type Router struct {
	*routing.Router
	port   *port
	status atomic.Pointer[membership.Status]
}

// NewRouter makes the router of a gateway, unless living members run another world.
func (b *Bus) NewRouter(ctx context.Context, terms membership.Terms) (*Router, error) {
	layout, err := b.Layout(ctx)
	if err != nil {
		return nil, err
	}
	if layout.Terms != terms {
		if layout, running, err := b.Running(ctx, terms.Lease); err != nil || running && layout.Terms != terms {
			return nil, cmp.Or(err, layout.Check(terms, nil))
		}
	}
	port, err := b.open()
	if err != nil {
		return nil, err
	}
	address := transport.Address(-1 - rand.Int64N(math.MaxInt64))
	port.listenAs(address)
	f := &Router{Router: routing.NewRouter(address, terms, port), port: port}
	f.status.Store(new(f.Router.Status()))
	return f, nil
}

// Status describes the cluster, as of a moment ago. It is safe from any goroutine.
func (f *Router) Status() membership.Status { return *f.status.Load() }

// Run carries messages until ctx ends, and then until the world knows of the sessions that have ended.
// It calls fail if the cluster comes to run another world.
func (f *Router) Run(ctx context.Context, fail func(error)) {
	const statusPeriod, shutdownTimeout = 100 * time.Millisecond, time.Second
	bus, timer := f.port.bus, time.NewTimer(0)
	defer timer.Stop()
	var described, alive time.Duration
	for {
		select {
		case message := <-f.port.mailbox:
			f.port.deliver(message, bus.now(), f.Receive)
			continue
		case message := <-f.port.broadcasts:
			f.Receive(message.data, message.at)
			continue
		case <-timer.C:
		}
		// After a pause, what has arrived meanwhile comes before any timeout.
		f.port.drain(f.Receive)
		now := bus.now()
		// The wait counts from the step's start, and reading the sockets takes a good part of the time before a tick.
		wait := f.Step(now, time.Now())
		if timer.Reset(now + wait - bus.now()); now-described > statusPeriod {
			described = now
			if f.describe(); f.Err != nil {
				fail(f.Err)
			}
		}
		if ctx.Err() == nil {
			alive = now
		} else if f.Idle() || now-alive > shutdownTimeout {
			return
		}
	}
}

func (f *Router) describe() {
	status := f.Router.Status()
	switch was := f.status.Swap(&status); {
	case status.Ready && !was.Ready:
		f.port.bus.Log.Info("world nodes are running: players can enter")
	case was.Ready && !status.Ready:
		f.port.bus.Log.Warn("no node of this world can be heard: players are frozen, and none can enter")
	}
}
