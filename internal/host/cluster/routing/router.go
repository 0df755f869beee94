package routing

import (
	"maps"
	"slices"
	"sync"
	"time"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/base/plain"
	"github.com/ninegrid/ninegrid/internal/host/cluster/membership"
	"github.com/ninegrid/ninegrid/internal/host/cluster/transport"
	"github.com/ninegrid/ninegrid/internal/host/node"
	"github.com/ninegrid/ninegrid/internal/net/link"
)

const (
	helloPeriod = 500 * time.Millisecond
	// A router sends requests once a tick, sendLead before it begins: no member would act on them sooner.
	// The lead must cover reading the sockets and crossing the bus, as a client whose input is late sends later ones half a tick early.
	sendLead = 10 * time.Millisecond
)

// Router is the link.World of a gateway in a cluster. It finds each session's member, sends
// requests until they are acknowledged, and passes on packets in order, once. After a gap it
// asks for a resync. Send is safe from any goroutine; the rest is for one, with times by one monotonic clock.
type Router struct {
	sender  transport.Sender
	layout  *membership.Layout
	terms   membership.Terms
	gateway link.Gateway
	now     time.Duration
	clock   membership.Follower
	// lastHello is when the last hello was sent.
	lastHello time.Duration
	// lastBegan is when the latest session began. No two share a time, so the login queue can be rebuilt in its order.
	lastBegan int64
	// checkedVersion is the version of the layout at the last Step.
	checkedVersion int64
	loads          map[transport.Address]reportedLoad

	routes   map[link.Session]*route
	ordered  []*route
	outboxes []outbox
	batch    link.Batch
	// Resyncs counts the views that were started afresh.
	Resyncs int64
	// Err is set once living members are heard to run another world.
	Err error

	mu           sync.Mutex
	inbox, spare []link.Message
}

type reportedLoad struct {
	transport.Load
	at time.Duration
}

// NewRouter makes a router for a cluster with these terms. Its address is a negative random number.
func NewRouter(address transport.Address, terms membership.Terms, bus transport.Bus) *Router {
	return &Router{
		sender: transport.Sender{Bus: bus, Address: address}, layout: &membership.Layout{}, terms: terms,
		routes: map[link.Session]*route{}, loads: map[transport.Address]reportedLoad{},
	}
}

// Connect names the gateway that the router talks to.
func (f *Router) Connect(gateway link.Gateway) { f.gateway = gateway }

// Send queues a gateway's message.
func (f *Router) Send(m link.Message) {
	f.mu.Lock()
	f.inbox = append(f.inbox, m)
	f.mu.Unlock()
}

// Status describes the cluster.
func (f *Router) Status() membership.Status {
	status := membership.Status{Layout: f.layout, Loads: map[transport.Address]transport.Load{}, Counts: membership.Counts{Resyncs: f.Resyncs}}
	for epoch, load := range f.loads {
		if f.now-load.at < membership.ReportTimeout {
			status.Loads[epoch] = load.Load
			status.Ready = status.Ready || load.Open && f.layout.Terms == f.terms
		}
	}
	return status
}

// Idle reports whether every session has ended, and the world knows it.
func (f *Router) Idle() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.inbox) == 0 && len(f.routes) == 0
}

// Receive takes a message from the bus, and keeps its memory.
func (f *Router) Receive(message []byte, now time.Duration) {
	f.now = max(f.now, now)
	r := plain.NewReader(message)
	switch h := transport.HeaderCodec.Read(r); {
	case h.Kind == transport.KindLayout:
		if layout, err := membership.DecodeLayout(r.Rest()); err == nil && layout.Version > f.layout.Version {
			f.layout, f.sender.LayoutVersion = layout, layout.Version
			maps.DeleteFunc(f.loads, func(epoch transport.Address, _ reportedLoad) bool { return layout.Fenced(epoch) })
		}
	case h.From <= 0 || f.layout.Fenced(h.From):
	case f.layout.Terms != f.terms:
		if h.Kind == transport.KindReport && h.LayoutVersion == f.layout.Version {
			f.Err = f.layout.Check(f.terms, nil)
		}
	case h.Kind == transport.KindReport:
		f.takeReport(h, transport.ReportCodec.Read(r))
	case h.Kind == transport.KindReplies:
		for r.More() {
			f.takeReplies(h.From, r)
		}
		f.deliver()
	}
}

func (f *Router) takeReplies(from transport.Address, r *plain.Reader) {
	type routed struct {
		reply
		data  []byte
		route *route
	}
	var room [batchSize]routed
	run := room[:0]
	for len(run) < batchSize && r.More() {
		if head, data := replyCodec.Read(r), r.Bytes(); !r.Failed() {
			run = append(run, routed{reply: head, data: data})
		}
	}
	for i := range run {
		run[i].route = f.routes[run[i].session]
		run[i].route.prefetch()
	}
	for i := range run {
		f.takeReply(from, run[i].route, &run[i].reply, run[i].data)
	}
}

func (f *Router) takeReport(h transport.Header, r transport.Report) {
	f.clock.Follow(time.Unix(0, r.ClusterTime), f.now)
	if f.loads[h.From] = (reportedLoad{r.Load, f.now}); h.LayoutVersion > f.layout.Version {
		f.lastHello = min(f.lastHello, f.now-helloPeriod+node.TickPeriod)
	}
}

func (f *Router) deliver() {
	if !f.batch.Empty() {
		f.gateway.Deliver(&f.batch)
		f.batch.Reset()
	}
}

// Step sends what is due, and returns how long until it should be called again. Wall is the
// system's time, by which the gateway answers pings.
func (f *Router) Step(now time.Duration, wall time.Time) (wait time.Duration) {
	if f.now = max(f.now, now); f.lastHello == 0 || f.now-f.lastHello >= helloPeriod {
		f.lastHello = f.now
		f.sender.Send(transport.Everyone, f.sender.Begin(transport.KindHello))
	}
	// The gateway is told of the tick that is about to begin, even if this Step is a little early.
	tick, into := f.layout.TickAt(f.clock.At(f.now + 2*sendLead))
	f.gateway.BeginTick(tick, wall.Add(2*sendLead-into), node.TickPeriod)
	f.takeInbox()
	f.checkRoutes()
	for i := range f.outboxes {
		if o := &f.outboxes[i]; len(o.data) > 0 {
			f.flush(o)
		}
	}
	f.outboxes = slices.DeleteFunc(f.outboxes, func(o outbox) bool { return f.layout.Fenced(o.to) })
	return node.TickPeriod + sendLead - into
}

func (f *Router) takeInbox() {
	f.mu.Lock()
	messages := f.inbox
	f.inbox, f.spare = f.spare[:0], messages
	f.mu.Unlock()
	for run := range slices.Chunk(messages, batchSize) {
		for i := range run {
			f.routes[run[i].Session].prefetch()
		}
		for i := range run {
			if m := &run[i]; m.Kind == link.Join {
				f.open(m)
			} else if r := f.routes[m.Session]; r != nil {
				f.enqueue(r, m)
			}
		}
	}
	clear(messages)
}

func (f *Router) checkRoutes() {
	const ahead = 8
	kept := f.ordered[:0]
	for i, r := range f.ordered {
		if i+ahead < len(f.ordered) {
			memory.PrefetchStart(f.ordered[i+ahead], unsafe.Offsetof(r.early))
		}
		if !f.check(r) {
			kept = append(kept, r)
		}
	}
	clear(f.ordered[len(kept):])
	f.ordered, f.checkedVersion = kept, f.layout.Version
}

func (f *Router) post(to transport.Address, r *Request) {
	if to == 0 {
		return
	}
	at := slices.IndexFunc(f.outboxes, func(o outbox) bool { return o.to == to })
	if at < 0 {
		at, f.outboxes = len(f.outboxes), append(f.outboxes, outbox{to: to})
	}
	o := &f.outboxes[at]
	if o.data = r.Append(o.data); len(o.data) > transport.MaxBatch {
		f.flush(o)
	}
}

func (f *Router) flush(o *outbox) {
	f.sender.Send(o.to, append(f.sender.Begin(transport.KindRequests), o.data...))
	o.data = o.data[:0]
}
