package simulator

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/game/systems"
	"github.com/ninegrid/ninegrid/internal/host/cluster"
	"github.com/ninegrid/ninegrid/internal/host/node"
)

// host is a world node's process.
type host struct {
	*process
	member   *cluster.Member
	saver    *saverDriver
	draining bool
	hostJournal
	// refuses is whether it finds a problem in any staged content.
	refuses bool
	// shrinks counts the times that its member has let go of memory.
	shrinks int
}

func (s *simulation) startHost() *host {
	h := &host{process: s.newProcess()}
	name := fmt.Sprint("node", len(s.hosts)+1)
	set := systems.Set{Game: s.game}
	config := sim.Config{Tick: node.FirstTick, Scatter: s.scatter}
	newWorld := func(tables *content.World) *sim.World {
		return sim.New(tables, config, append(set.List(), probe{h})...)
	}
	saves, log := h.newSaver(), s.Log.With("node", name)
	h.saver = saves
	world := sim.NewRemote(s.world, config, append(set.List(), probe{h})...)
	h.startJournal(name, world)
	h.member = cluster.NewMember(cluster.Config{
		Name: name, Terms: s.terms, Token: s.random.Uint64(), NewWorld: newWorld, Saves: saves, Bus: h, Database: h,
		Node:    node.New(node.Config{World: world, Saver: saves, Escrow: saves.escrow, Grace: 4 * time.Second, Date: s.date, Log: log}),
		Content: s.storeContent(s.world), Load: h.loadContent, Sections: sim.SectionFormats(set.List()), Log: log,
		Freed: func() { h.shrinks++ },
	})
	h.member.Node.AfterTick = h.afterTick
	h.address, h.receive, s.hosts = h.member.Epoch, h.member.Receive, append(s.hosts, h)
	if s.Without.Fencing {
		h.receive = h.receiveUnlessFenced
	}
	h.step()
	return h
}

// moment puts the simulated time in the log.
type moment struct{ s *simulation }

func (m moment) String() string { return m.s.now.Round(time.Millisecond).String() }

func (h *host) step() {
	wait := h.member.Step(h.clock())
	if h.dead = h.member.Left(); !h.dead {
		h.later(wait+h.upTo(time.Millisecond), h.step)
	}
}

// stall blocks the member's goroutine, while the rest of its process runs on.
func (h *host) stall(length time.Duration) {
	keepAlive := h.member.KeepAlive(h.clock())
	h.paused = max(h.paused, h.now+length)
	for wait := keepAlive.Period; wait < length; wait += keepAlive.Period {
		h.after(wait, func() {
			if call := keepAlive.Renewal(h.clock()); call != nil && !h.dead {
				h.Start(call)
			}
		})
	}
}

// Start implements cluster.Database.
func (h *host) Start(call *cluster.Call) {
	var store cluster.Store = &h.database
	if h.Without.Fencing {
		store = fenceHidingStore{&h.database}
	}
	store = checkpointWatcher{store, h.simulation, h.now}
	h.query(3*time.Second, func() error { return call.Work(context.Background(), store) },
		func(err error) { h.member.Finish(call, err, h.clock()) })
}

func (h *host) drain() {
	h.draining = true
	h.outcome.Drains++
	h.member.Drain(h.clock())
}

func (s *simulation) livingHosts() []*host {
	return slices.DeleteFunc(slices.Clone(s.hosts), func(h *host) bool { return h.dead })
}

// hostWith is a living node that serves a character, or nil.
func (s *simulation) hostWith(character int64) *host {
	for _, h := range s.hosts {
		if !h.dead && h.member.Node.Viewer(character) != nil {
			return h
		}
	}
	return nil
}

func (s *simulation) date() time.Time { return startDate.Add(s.now) }
