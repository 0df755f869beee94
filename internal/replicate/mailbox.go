package replicate

import (
	"math"

	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// What a mailbox does as it fills, in bytes.
const (
	sumHitsPast    = 200
	dropChatPast   = 16 << 10
	overflowedPast = 64 << 10
)

// mailbox holds the events that concern a viewer until they are sent, in order.
type mailbox struct {
	bytes []byte
	// sums are hits and heals, taken and given, for which there was no room one by one.
	sums [2][2]int64
}

// route hands an event to those whom it concerns, and notes it for bystanders.
func (r *Replicator) route(b *board, e *sim.Event) {
	if e.Audience == sim.Private {
		r.post(r.byID[e.At], &e.Event)
		return
	}
	target := r.byID[e.Target]
	r.post(target, &e.Event)
	if e.Source != e.Target {
		r.post(r.byID[e.Source], &e.Event)
	}
	if target != nil && target.crowded && target.board == b && e.Kind == wire.EventHit && e.Source != e.Target {
		if attacker := b.zone.Find(e.Source); attacker != nil {
			target.pins.attackedBy(e.Source, b.heads[attacker.Slot].dist2(&b.heads[target.slot]), r.now)
		}
	}
	if b.zone.Entities[e.Slot].ID == e.At && (e.Audience == sim.Earshot || !r.note(b, e)) {
		r.postInEarshot(b.zone, e)
	}
}

func (r *Replicator) postInEarshot(z *sim.Zone, e *sim.Event) {
	speaker := &z.Entities[e.Slot]
	r.slots = append(z.Space.AppendWatchers(r.slots[:0], e.Slot), e.Slot)
	for _, slot := range r.slots {
		listener := &z.Entities[slot]
		v := r.byID[listener.ID]
		// Others' talk must never be what gets a client dropped.
		if v == nil || v.id == e.Source || v.id == e.Target || len(v.mailbox.bytes) > dropChatPast {
			continue
		}
		if r.Visible == nil || listener == speaker || r.Visible(z, listener, speaker) {
			r.post(v, &e.Event)
		}
	}
}

// Announce sends a notice to every viewer.
func (r *Replicator) Announce(text string) {
	for _, v := range r.viewers {
		if len(v.mailbox.bytes) <= dropChatPast {
			v.mailbox.bytes = (&wire.Event{Kind: wire.EventNotice, Text: text}).Append(v.mailbox.bytes)
		}
	}
}

func (r *Replicator) post(v *Viewer, e *wire.Event) {
	if v == nil || len(v.mailbox.bytes) > overflowedPast {
		return
	}
	m := &v.mailbox
	if (e.Kind == wire.EventHit || e.Kind == wire.EventHeal) && len(m.bytes) > sumHitsPast {
		given := 0
		if e.Target != v.id {
			given = 1
		}
		m.sums[e.Kind-wire.EventHit][given] += int64(e.Amount)
		return
	}
	if e.Kind == wire.EventDeath && e.Target == v.id {
		m.flushSums(v.id)
	}
	if m.bytes = e.Append(m.bytes); len(m.bytes) > overflowedPast {
		r.Overflowed = append(r.Overflowed, v)
	}
}

func (m *mailbox) flushSums(viewer wire.ID) {
	for kind, sums := range m.sums {
		for given, amount := range sums {
			if amount == 0 {
				continue
			}
			e := wire.Event{Kind: wire.EventHit + wire.EventKind(kind), Flags: wire.HitSummed, Target: viewer, Amount: int32(min(amount, math.MaxInt32))}
			if given == 1 {
				e.Source, e.Target = viewer, 0
			}
			m.bytes, m.sums[kind][given] = e.Append(m.bytes), 0
		}
	}
}

// appendUpTo moves whole events to b while they fit under limit, and always at least one.
func (m *mailbox) appendUpTo(b []byte, limit int) []byte {
	rest := m.bytes
	for len(rest) > 0 {
		_, _, after, _ := wire.Next(rest)
		if len(b)+len(m.bytes)-len(after) > limit && len(rest) < len(m.bytes) {
			break
		}
		rest = after
	}
	b = append(b, m.bytes[:len(m.bytes)-len(rest)]...)
	m.bytes = append(m.bytes[:0], rest...)
	return b
}
