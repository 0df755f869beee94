package live

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Go lets garbage grow as large as the live heap. A node's heap is mostly tables without pointers, which cost little
// to mark, and every message from the bus is garbage. So a large node collects sooner, but at most once in a collectPeriod.
const (
	collectPeriod = 5 * time.Second
	leastGarbage  = 24 << 20
	garbageShare  = 16
)

// collector keeps a node's memory close to what it uses. A value on it says that much has been freed.
type collector chan struct{}

func (c collector) freed() {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (c collector) run(ctx context.Context) {
	ticker := time.NewTicker(collectPeriod)
	defer ticker.Stop()
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	for {
		select {
		case <-c:
			debug.FreeOSMemory()
		case <-ticker.C:
			metrics.Read(heap)
			if live := heap[0].Value.Uint64(); heap[1].Value.Uint64() > live+max(leastGarbage, live/garbageShare) {
				runtime.GC()
			}
		case <-ctx.Done():
			return
		}
	}
}
