package live

import (
	"runtime"
	"runtime/debug"
	"testing"
)

func TestGarbageCountsAsUnusedUntilItIsReturned(t *testing.T) {
	world := make([]byte, 8*leastUnused)
	debug.FreeOSMemory()
	if holdsMuchUnused() {
		t.Error("a large world counts as unused")
	}
	if runtime.KeepAlive(make([]byte, 2*leastUnused)); !holdsMuchUnused() {
		t.Error("garbage doesn't count as unused")
	}
	runtime.KeepAlive(world)
}
