package replicate

import (
	"math"

	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// The sizes, in bytes, at which an event queue starts to sum hits, drops chat, and overflows.
const (
	sumHitsPast    = 200
	dropChatPast   = 16 << 10
	overflowedPast = 64 << 10
)

// eventQueue holds the events that concern a viewer until they are sent, in order.
type eventQueue struct {
	bytes []byte
	// sums adds up the hits and heals that were not queued one by one: [hit or heal][taken or given].
	sums [2][2]int64
}

func (r *Replicator) enqueue(v *Viewer, e *wire.Event) {
	if v == nil || len(v.queue.bytes) > overflowedPast {
		return
	}
	q := &v.queue
	if e.Kind == wire.EventResult {
		v.answered, v.turn().eager = true, true
	}
	if (e.Kind == wire.EventHit || e.Kind == wire.EventHeal) && len(q.bytes) > sumHitsPast {
		given := 0
		if e.Target != v.id {
			given = 1
		}
		q.sums[e.Kind-wire.EventHit][given] += int64(e.Amount)
		return
	}
	if e.Kind == wire.EventDeath && e.Target == v.id {
		q.flushSums(v.id)
	}
	if q.bytes = e.Append(q.bytes); len(q.bytes) > overflowedPast {
		r.Overflowed = append(r.Overflowed, v)
	}
}

func (q *eventQueue) flushSums(viewer wire.ID) {
	if q.sums[0][0]|q.sums[0][1]|q.sums[1][0]|q.sums[1][1] == 0 {
		return
	}
	for kind, sums := range q.sums {
		for given, amount := range sums {
			if amount == 0 {
				continue
			}
			e := wire.Event{Kind: wire.EventHit + wire.EventKind(kind), Flags: wire.HitSummed, Target: viewer, Amount: int32(min(amount, math.MaxInt32))}
			if given == 1 {
				e.Source, e.Target = viewer, 0
			}
			q.bytes, q.sums[kind][given] = e.Append(q.bytes), 0
		}
	}
}

// appendUpTo moves whole events to b while they fit under limit, and always at least one.
func (q *eventQueue) appendUpTo(b []byte, limit int) []byte {
	rest := q.bytes
	if len(b)+len(rest) <= limit {
		q.bytes = rest[:0]
		return append(b, rest...)
	}
	for len(rest) > 0 {
		_, _, after, _ := wire.Next(rest)
		if len(b)+len(q.bytes)-len(after) > limit && len(rest) < len(q.bytes) {
			break
		}
		rest = after
	}
	b = append(b, q.bytes[:len(q.bytes)-len(rest)]...)
	q.bytes = append(q.bytes[:0], rest...)
	return b
}
