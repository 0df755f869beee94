package node

import (
	"reflect"
	"sync"
	"sync/atomic"
	"time"
)

// Workers is a sim.Runner that shares the parts of a job among a fixed set of
// goroutines and its caller. It runs one job at a time, and allocates nothing.
type Workers struct {
	helpers int
	wake    chan struct{}
	busy    sync.WaitGroup
	job     func(part int)
	parts   int
	next    atomic.Int64
	// partTimes has how long a part has lately taken, at most, by the address of the job's code.
	partTimes map[uintptr]time.Duration
}

// worthSharing is the least work for which helpers are woken. Waking one, and moving memory to its core's cache,
// costs about a tenth of that.
const worthSharing = 500 * time.Microsecond

// NewWorkers uses that many cores. Close it when done.
func NewWorkers(cores int) *Workers {
	w := &Workers{helpers: max(cores-1, 0), wake: make(chan struct{}, max(cores, 1)), partTimes: map[uintptr]time.Duration{}}
	for range w.helpers {
		go func() {
			for range w.wake {
				w.work()
				w.busy.Done()
			}
		}()
	}
	return w
}

// Run calls job for each part, and waits for them all.
func (w *Workers) Run(parts int, job func(part int)) {
	w.job, w.parts = job, parts
	w.next.Store(0)
	code := reflect.ValueOf(job).Pointer()
	partTime, known := w.partTimes[code]
	if !known || partTime*time.Duration(parts) >= worthSharing {
		for range min(w.helpers, parts-1) {
			w.busy.Add(1)
			w.wake <- struct{}{}
		}
	}
	began := time.Now()
	if done := w.work(); done > 0 {
		w.partTimes[code] = max(time.Since(began)/time.Duration(done), partTime-partTime/8)
	}
	// A helper that hasn't started by now has nothing to do, and isn't worth waiting for.
	for {
		select {
		case <-w.wake:
			w.busy.Done()
		default:
			w.busy.Wait()
			return
		}
	}
}

func (w *Workers) work() (done int) {
	for part := int(w.next.Add(1)) - 1; part < w.parts; part = int(w.next.Add(1)) - 1 {
		w.job(part)
		done++
	}
	return done
}

// Close ends the goroutines.
func (w *Workers) Close() { close(w.wake) }
