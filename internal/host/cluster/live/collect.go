package live

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Go keeps as much unused memory as the heap has live. A node's heap is mostly tables without pointers, which cost little to
// mark, and every message and checkpoint leaves garbage. So a node collects sooner: at most once in a collectPeriod,
// when what it doesn't use is more than leastUnused, and more than one part in unusedShare of what it does.
const (
	collectPeriod = 5 * time.Second
	leastUnused   = 32 << 20
	unusedShare   = 16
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
	for {
		select {
		case <-c:
			debug.FreeOSMemory()
		case <-ticker.C:
			if holdsMuchUnused() {
				debug.FreeOSMemory()
			}
		case <-ctx.Done():
			return
		}
	}
}

func holdsMuchUnused() bool {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/free:bytes"}}
	metrics.Read(heap)
	live, held := heap[0].Value.Uint64(), heap[1].Value.Uint64()+heap[2].Value.Uint64()
	return held > live+max(leastUnused, live/unusedShare)
}
