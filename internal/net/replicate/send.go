package replicate

import (
	"sync"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// sender is the working memory of one part of Send.
type sender struct {
	*Replicator
	batch link.Batch
	due   []*Viewer
	// chosen and entered mark slots while a viewer's tracks are brought up to date.
	chosen, entered slotSet
	inRange         []int32
	ranked          []int64
	// runs has the news of a viewer's tracks. foundNear is whether it says which are near.
	runs      []runNews
	foundNear bool
	// waiting lists handles. picked and slots are scratch for a choice or an order of handles or slots.
	waiting, picked, slots []int32
	urgent                 urgentQueue
	own                    []byte
	doors                  wire.Doors
	sheet                  wire.Sheet
}

// idleSenders is a stack, so that a core's next part finds its memory in the cache.
type idleSenders struct {
	sync.Mutex
	stack []*sender
}

func (r *Replicator) takeSender() *sender {
	idle := &r.idle
	idle.Lock()
	defer idle.Unlock()
	if len(idle.stack) == 0 {
		return &sender{Replicator: r}
	}
	s := idle.stack[len(idle.stack)-1]
	idle.stack = idle.stack[:len(idle.stack)-1]
	return s
}

func (s *sender) finish() {
	s.idle.Lock()
	defer s.idle.Unlock()
	s.idle.stack = append(s.idle.stack, s)
}

// Send delivers a packet to each viewer that is due one and has news.
// Viewers are staggered, so that every tick has an equal share of the writes.
func (r *Replicator) Send() {
	r.noteSurroundings()
	r.orderViewers()
	r.parts = min(len(r.turns)/minViewers+1, maxParts)
	r.world.Runner.Run(r.parts, r.sendJob)
}

// phase is how many ticks ago the last turn of a viewer with that offset came.
func (r *Replicator) phase(offset uint32) uint32 {
	return (r.now + offset) % uint32(r.Pace.TicksPerSend)
}

func (r *Replicator) sendPart(part int) {
	s := r.takeSender()
	defer s.finish()
	s.listDue(sim.PartOf(r.turns, part, r.parts))
	for _, v := range s.due[:min(viewersAhead, len(s.due))] {
		v.prefetch()
	}
	for i, v := range s.due {
		if v.id == 0 || v.Paused {
			continue
		}
		start := len(s.batch.Data)
		if s.batch.Data, v.answered = s.appendPacket(s.batch.Data, v, s.due[i+1:]), false; len(s.batch.Data) > start {
			s.batch.Packets = append(s.batch.Packets, link.Packet{Session: v.Session, Start: int32(start), End: int32(len(s.batch.Data))})
		}
		if v.cache != nil {
			r.turns[v.index].place = v.place()
		}
	}
	if clear(s.due); len(s.batch.Packets) > 0 {
		r.deliver(&s.batch)
		s.batch.Reset()
	}
}

func (s *sender) listDue(turns []turn) {
	due, count := withLength(s.due, len(turns)), 0
	for i := range turns {
		t := &turns[i]
		if t.eager {
			t.eager = t.viewer.eager()
		}
		due[count] = t.viewer
		count += boolToInt(t.eager) | boolToInt(s.phase(t.offset) == 0)
	}
	s.due = due[:count]
}
