package replicate

import (
	"github.com/ninegrid/ninegrid/internal/game/party"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// queueEvents runs beside the jobs that publish entities, so it reads nothing that they write.
func (r *Replicator) queueEvents() {
	for _, cache := range r.current {
		for i := range cache.zone.Events {
			r.route(cache, &cache.zone.Events[i])
		}
	}
}

// route queues an event for its source and target, and for observers unless it is for the ring.
func (r *Replicator) route(cache *zoneCache, e *sim.Event) {
	if e.Audience == sim.Private {
		r.enqueue(r.byID[e.At], &e.Event)
		return
	}
	target := r.byID[e.Target]
	r.enqueue(target, &e.Event)
	if e.Source != e.Target {
		r.enqueue(r.byID[e.Source], &e.Event)
	}
	if target != nil && target.crowded && target.cache == cache && e.Kind == wire.EventHit && e.Source != e.Target {
		if attacker := cache.zone.Find(e.Source); attacker != nil {
			target.pins.attackedBy(e.Source, attacker.Body.Pos.Dist2(cache.zone.Entities[target.slot].Body.Pos), r.now)
		}
	}
	if !forRing(e) && cache.zone.Entities[e.Slot].ID == e.At {
		r.enqueueForObservers(cache.zone, e)
	}
}

func (r *Replicator) enqueueForObservers(z *sim.Zone, e *sim.Event) {
	speaker := &z.Entities[e.Slot]
	r.listeners = append(z.Space.AppendWatchers(r.listeners[:0], e.Slot), e.Slot)
	for _, slot := range r.listeners {
		listener := &z.Entities[slot]
		v := r.byID[listener.ID]
		// Other players' chat must never overflow a viewer's queue, which would close its session.
		if v == nil || v.id == e.Source || v.id == e.Target || len(v.queue.bytes) > dropChatPast {
			continue
		}
		if listener == speaker || r.allows(z, listener, speaker) && !muted(listener, speaker, e) {
			r.enqueue(v, &e.Event)
		}
	}
}

// muted reports whether an event is the chat of a player that the listener has blocked.
func muted(listener, speaker *sim.Entity, e *sim.Event) bool {
	return (e.Kind == wire.EventChat || e.Kind == wire.EventLinks) && speaker.Kind == wire.KindPlayer && listener.Player.Blocks(party.Members.Of(speaker).Character)
}

// Replay routes a recent event to one viewer that has just been imported.
func (r *Replicator) Replay(v *Viewer, e *sim.Event) {
	z, self := r.world.Player(v.character)
	var hears bool
	switch {
	case self == nil:
	case e.Audience == sim.Private:
		hears = e.At == self.ID
	case e.Source == self.ID || e.Target == self.ID:
		hears = true
	case e.Audience == sim.Reliable:
		speaker := z.Find(e.At)
		hears = speaker != nil && r.sees(z, self, speaker.Slot) && !muted(self, speaker, e)
	}
	if hears {
		r.enqueue(v, &e.Event)
	}
}

// Announce sends a notice to every viewer.
func (r *Replicator) Announce(text string) {
	for _, turn := range r.turns {
		if v := turn.viewer; len(v.queue.bytes) <= dropChatPast {
			v.queue.bytes = (&wire.Event{Kind: wire.EventNotice, Text: text}).Append(v.queue.bytes)
		}
	}
}
