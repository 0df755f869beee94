package replicate

import (
	"math"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// eventShare is the part of the budget that is kept for other entities' events, if there are any: one fifth.
const eventShare = 5

// appendPacket adds all that v is told in this send, or nothing if there is no news. Next lists the viewers that follow.
func (s *sender) appendPacket(b []byte, v *Viewer, next []*Viewer) []byte {
	budget := int(s.world.Content.Settings.ByteBudget)
	if budget <= 0 {
		budget = math.MaxInt32 / 2
	}
	start, limit := len(b), len(b)+budget

	b, self := s.appendPlace(b, v)
	if self == nil {
		return b
	}
	b = s.appendSurroundings(b, v)

	head := len(b)
	b, mark := wire.BeginState(b, s.world.Tick)
	empty := len(b)
	b = s.refreshView(b, v, self)
	withEvents := s.listNews(v)
	if len(s.waiting)*usualRecord <= budget {
		s.prefetchEncodings(v, s.waiting)
	}
	// The encodings arrive meanwhile.
	prefetchViewers(next)
	s.own = s.appendOwn(s.own[:0], v, self)
	v.queue.flushSums(v.id)
	reserved := len(s.own) + min(len(v.queue.bytes), budget/2) + min(16*withEvents, budget/eventShare)
	b = s.appendRecords(b, v, limit-reserved)
	quiet := len(b) == empty
	b = wire.End(b, mark)

	stated := len(b)
	b = append(b, s.own...)
	b = v.queue.appendUpTo(b, limit)
	b = s.appendObservedEvents(b, v, limit)
	v.sent = s.now
	v.sends++
	if quiet && len(b) == stated && head == start {
		return b[:start]
	}
	return b
}

// appendPlace finds the viewer's character, and starts the view afresh if it is in a new zone.
func (s *sender) appendPlace(b []byte, v *Viewer) ([]byte, *sim.Entity) {
	if v.cache != nil && v.cache.zone.Entities[v.slot].ID == v.id {
		return b, &v.cache.zone.Entities[v.slot]
	}
	z, self := s.world.Player(v.character)
	if self == nil {
		return b, nil
	}
	v.cache, v.slot, v.sent = s.caches[z], self.Slot, s.now-1
	v.tracks, v.ids = append(v.tracks[:0], track{slot: v.slot}), append(v.ids[:0], v.id)
	v.crowded, v.priorities, v.pins, v.baseline = false, v.priorities[:0], pins{}, baseline{fresh: true}
	v.cache.interests[v.slot] = inNone
	if v.imported != nil && v.importedZone == z {
		v.inherit()
		return b, self
	}
	v.imported = nil
	content := s.world.Content
	resync := wire.Resync{
		Tick: s.world.Tick, Self: v.id, Zone: z.Def().Name, MapHash: z.Def().MapHash,
		AOIMethod: uint8(content.Settings.AOIMethod), AOISize: content.AOISize(z.ID),
	}
	return resync.Append(b), self
}

// usualRecord is more than the mean length of a record.
const usualRecord = 16

// appendRecords adds all the waiting entities if they fit under limit, and otherwise the most urgent.
func (s *sender) appendRecords(b []byte, v *Viewer, limit int) []byte {
	if start := len(b); len(s.waiting)*usualRecord <= limit-start || len(s.waiting) == 0 {
		var fitted int
		if b, fitted = appendInOrder(b, v, s.waiting, limit, alwaysSent); fitted == len(s.waiting) {
			for _, handle := range s.waiting {
				v.tracks[handle].sent = s.now
			}
			v.priorities = v.priorities[:0]
			return b
		}
		b = b[:start]
	}
	s.rankWaiting(v)
	for count := 0; count < len(s.waiting); count += len(s.picked) {
		var fitted int
		s.picked = s.urgent.pop(s.picked[:0])
		s.prefetchEncodings(v, s.picked)
		b, fitted = appendInOrder(b, v, s.picked, limit, alwaysSent-count)
		for _, handle := range s.picked[:fitted] {
			v.tracks[handle].sent, v.priorities[handle] = s.now, 0
		}
		if fitted < len(s.picked) {
			return b
		}
	}
	v.priorities = v.priorities[:0]
	return b
}

// alwaysSent is how many records are sent whatever the budget, so that every entity is sent in the end.
const alwaysSent = 2

// appendInOrder adds at least some records, and then more until the next would pass limit.
func appendInOrder(b []byte, v *Viewer, handles []int32, limit, atLeast int) (_ []byte, fitted int) {
	for i, handle := range handles {
		t, before := v.tracks[handle], len(b)
		// The State's length may yet take two more bytes.
		if b = v.cache.encodings[t.slot].appendRecord(b, int(handle), t.sent); len(b)+2 > limit && i >= atLeast {
			return b[:before], i
		}
	}
	return b, len(handles)
}
