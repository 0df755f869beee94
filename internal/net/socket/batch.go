package socket

// largestBatched keeps large writes out of a batch: they gain nothing, and their callers must see the backlog at once.
const largestBatched = 4 << 10

// Batch gathers writes to many streams, and then makes their system calls back to back. Each call evicts the caller's code from
// the processor's caches, so framing and sealing cost a little less when none comes between them. It belongs to one goroutine.
type Batch struct {
	data   []byte
	writes []batched
}

// batched is the bytes of a batch's data up to end, from the end of the write before.
type batched struct {
	stream    *Stream
	to        direct
	end, sent int
}

// add is called with the stream locked. The batch is then its flusher: later writes queue, and Release waits.
func (b *Batch) add(s *Stream, data []byte) {
	s.batched = true
	s.flushing.Add(1)
	b.data = append(b.data, data...)
	b.writes = append(b.writes, batched{stream: s, to: s.direct, end: len(b.data)})
}

// Flush makes the writes, without blocking. It must follow soon, since the streams write nothing else until then.
func (b *Batch) Flush() {
	start := 0
	for i := range b.writes {
		w := &b.writes[i]
		w.sent, start = w.to.tryWrite(b.data[start:w.end]), w.end
	}
	start = 0
	for _, w := range b.writes {
		w.stream.endBatched(b.data[start+w.sent : w.end])
		start = w.end
	}
	clear(b.writes)
	b.data, b.writes = b.data[:0], b.writes[:0]
}
