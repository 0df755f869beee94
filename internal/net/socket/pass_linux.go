package socket

import (
	"sync"

	"golang.org/x/sys/unix"

	"github.com/ninegrid/ninegrid/internal/base/memory"
)

// readsAtOnce is how many streams are read before any of their bytes are consumed. As in a [Batch], code between system calls runs cold.
const readsAtOnce = 32

// pass is the memory of one goroutine's sweep.
type pass struct {
	events [batchSize]unix.EpollEvent
	ready  [batchSize]*swept
	reader stampedReader
	// reads wait to be consumed, with their streams locked. Their bytes are the start of buffer.
	reads  []read
	used   int
	buffer [2 * len(readBuffer{})]byte
	// helping counts the goroutines that the pass has started.
	helping sync.WaitGroup
}

type read struct {
	from   *swept
	events uint32
	data   []byte
	err    error
}

var passes = sync.Pool{New: func() any { return new(pass) }}

// serve reads each of the first n ready streams once.
func (p *pass) serve(n int) {
	for i, c := range p.ready[:n] {
		if c == nil {
			continue
		}
		events := p.events[i].Events
		if c.wakeWriter(events); events&(unix.EPOLLIN|ending) != 0 {
			p.read(c, events)
		}
	}
	p.consume()
	clear(p.ready[:n])
}

func (p *pass) read(c *swept, events uint32) {
	// Another pass may have this stream and want one of ours, so never wait with any locked.
	if !c.mu.TryLock() {
		p.consume()
		c.mu.Lock()
	}
	if c.consume == nil {
		c.mu.Unlock()
		return
	}
	memory.Prefetch(c.stream)
	data, err := p.reader.read(c.fd, p.buffer[p.used:][:len(readBuffer{})], &c.arrived)
	p.reads, p.used = append(p.reads, read{c, events, data[:len(data):len(data)], err}), p.used+len(data)
	if len(p.reads) == readsAtOnce || p.used > len(readBuffer{}) {
		p.consume()
	}
}

func (p *pass) consume() {
	for i, r := range p.reads {
		if i+1 < len(p.reads) {
			p.reads[i+1].from.stream.prefetchRead()
		}
		r.from.finishRead(r.data, r.events, r.err)
	}
	clear(p.reads)
	p.reads, p.used = p.reads[:0], 0
}
