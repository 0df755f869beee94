package replicate

import (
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
	// waiting and withEvents list handles, and picked is scratch for a choice or an order of handles or slots.
	waiting, withEvents, picked []int32
	urgencies                   []uint8
	own                         []byte
	doors                       wire.Doors
	sheet                       wire.Sheet
	// Keeps neighbouring senders, which other cores write, off this one's cache lines.
	_ [64]byte
}

// Send delivers a packet to each viewer that is due one and has news.
// Viewers are staggered, so that every tick has an equal share of the writes.
func (r *Replicator) Send() {
	r.orderViewers()
	r.parts = min(len(r.viewers)/minViewers+1, maxParts)
	r.world.Runner.Run(r.parts, r.sendJob)
}

func (r *Replicator) sendPart(part int) {
	s := &r.senders[part]
	s.Replicator = r
	s.due = s.due[:0]
	for _, v := range sim.PartOf(r.viewers, part, r.parts) {
		if v.id != 0 && !v.Paused && (v.answered || v.cache == nil && v.imported == nil || (r.now+v.offset)%uint32(r.Pace.TicksPerSend) == 0) {
			s.due, v.answered = append(s.due, v), false
		}
	}
	for i, v := range s.due {
		prefetchViewers(s.due[i:])
		start := len(s.batch.Data)
		if s.batch.Data = s.appendPacket(s.batch.Data, v); len(s.batch.Data) > start {
			s.batch.Packets = append(s.batch.Packets, link.Packet{Session: v.Session, Start: int32(start), End: int32(len(s.batch.Data))})
		}
	}
	if len(s.batch.Packets) > 0 {
		r.deliver(&s.batch)
		s.batch.Reset()
	}
}
