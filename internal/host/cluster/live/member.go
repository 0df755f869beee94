package live

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/host/cluster"
	"github.com/ninegrid/ninegrid/internal/host/cluster/membership"
)

// Member runs a cluster.Member on a goroutine of its own.
type Member struct {
	core *cluster.Member
	port *port

	life     context.Context
	stop     context.CancelFunc
	workers  sync.WaitGroup
	finished chan finished
	draining atomic.Bool
	left     chan struct{}
	state    atomic.Pointer[memberState]
}

type memberState struct {
	membership.Status
	problem   error
	keepAlive cluster.KeepAlive
	at        time.Duration
}

type finished struct {
	call *cluster.Call
	err  error
	at   time.Duration
}

// Join starts a member, which joins the cluster in the background. It fills in the config's Token, Freed, Bus and Database.
func (b *Bus) Join(config cluster.Config) (*Member, error) {
	port, err := b.open()
	if err != nil {
		return nil, err
	}
	m := &Member{port: port, finished: make(chan finished, 64), left: make(chan struct{})}
	m.life, m.stop = context.WithCancel(context.Background())
	collector := make(collector, 1)
	config.Token, config.Freed, config.Bus, config.Database = rand.Uint64(), collector.freed, port, m
	m.core = cluster.NewMember(config)
	m.publish()
	m.workers.Go(m.run)
	m.workers.Go(m.keepAlive)
	m.workers.Go(func() { collector.run(m.life) })
	return m, nil
}

// Status describes the cluster, as of a moment ago. It is safe from any goroutine, like Problem.
func (m *Member) Status() membership.Status {
	state := m.state.Load()
	status := state.Status
	status.Ready = status.Ready && m.port.bus.now()-state.at < m.core.Lease
	return status
}

// Problem is why the member can't reach the database or can't join, or nil.
func (m *Member) Problem() error { return m.state.Load().problem }

func (m *Member) publish() {
	now := m.port.bus.now()
	m.state.Store(&memberState{m.core.Status(), m.core.Problem(), m.core.KeepAlive(now), now})
}

// keepAlive renews the lease while run is busy in a long step.
func (m *Member) keepAlive() {
	ticker := time.NewTicker(m.state.Load().keepAlive.Period)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if call := m.state.Load().keepAlive.Renewal(m.port.bus.now()); call != nil {
				m.Start(call)
			}
		case <-m.life.Done():
			return
		}
	}
}

// Leave hands everything over, and stops. If ctx ends first, the others take over as after a crash.
func (m *Member) Leave(ctx context.Context) (err error) {
	m.draining.Store(true)
	select {
	case <-m.left:
	case <-ctx.Done():
		if m.Status().Self != 0 {
			err = fmt.Errorf("handing over this node's regions: %w", errors.Join(m.Problem(), ctx.Err()))
		}
	}
	m.stop()
	m.workers.Wait()
	return err
}

// heavyTick is the length from which a tick is shared among cores. Waking them for a light one costs more than it saves.
const heavyTick = 12 * time.Millisecond

// run wakes only when a step is due: nothing that arrives can be acted on sooner.
func (m *Member) run() {
	bus, world := m.port.bus, m.core.Node.World
	workers := world.Runner
	for m.life.Err() == nil && !m.core.Left() {
		began, tick := bus.now(), world.Tick
		// Finishing one call may be a long step, and the renewals made meanwhile must count before the next.
		for len(m.finished) > 0 {
			f := <-m.finished
			m.core.Finish(f.call, f.err, f.at)
		}
		m.port.drain(m.core.Receive)
		if m.port.listenAs(m.core.Epoch()); m.draining.Load() {
			m.core.Drain(began)
		}
		stepped := bus.now()
		wait := m.core.Step(stepped)
		if took := bus.now() - began; world.Tick != tick {
			m.core.Node.Worked(took)
			if took > heavyTick {
				world.Runner = workers
			} else if took < heavyTick/4 {
				world.Runner = sim.Serial{}
			}
		}
		m.publish()
		time.Sleep(stepped + wait - bus.now())
	}
	close(m.left)
}

// Start implements cluster.Database.
func (m *Member) Start(call *cluster.Call) {
	m.workers.Go(func() {
		ctx, cancel := context.WithTimeout(m.life, call.Timeout)
		defer cancel()
		err := call.Work(ctx, compressing{m.port.bus.Store})
		select {
		case m.finished <- finished{call, err, m.port.bus.now()}:
		case <-m.life.Done():
		}
	})
}
