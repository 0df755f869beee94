package node

import (
	"reflect"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// worthSharing is the least work for which helpers are woken. Waking one, and moving memory to its core's cache,
	// costs about a tenth of that.
	worthSharing = 500 * time.Microsecond
	// shortWait is the longest that a helper stays awake for the next job. A sleeping core takes about 100 µs to start.
	shortWait = 300 * time.Microsecond
	// manyParts marks the jobs of a large world, for which a short tick is worth that CPU time.
	manyParts = 64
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
	// linger is whether another job is likely to follow this one soon.
	linger bool
	// known is indexed by the address of a job's code. shared is the last job that woke the helpers, and ended is when that was done.
	known  map[uintptr]*jobTimes
	shared *jobTimes
	ended  time.Time
}

// jobTimes is what earlier runs tell of a job.
type jobTimes struct {
	// part is about the longest that a part has lately taken, and pause is how long the helpers were idle after the job.
	part, pause time.Duration
}

// NewWorkers uses that many cores. Close it when done.
func NewWorkers(cores int) *Workers {
	w := &Workers{helpers: max(cores-1, 0), wake: make(chan struct{}, max(cores, 1)), known: map[uintptr]*jobTimes{}, shared: new(jobTimes)}
	for range w.helpers {
		go w.help()
	}
	return w
}

func (w *Workers) help() {
	for range w.wake {
		w.work()
		linger := w.linger
		w.busy.Done()
		if linger {
			w.spin()
		}
	}
}

// spin keeps a helper's core awake until the next job, or for shortWait.
func (w *Workers) spin() {
	for began := time.Now(); len(w.wake) == 0; {
		if time.Since(began) >= shortWait {
			return
		}
	}
}

// Run calls job for each part, and waits for them all.
func (w *Workers) Run(parts int, job func(part int)) {
	w.job, w.parts = job, parts
	w.next.Store(0)
	times, began := w.timesOf(job), time.Now()
	share := min(w.helpers, parts-1) > 0 && times.part*time.Duration(parts) >= worthSharing
	if share {
		w.shared.pause = began.Sub(w.ended)
		w.shared, w.linger = times, parts >= manyParts && times.pause < shortWait
		for range min(w.helpers, parts-1) {
			w.busy.Add(1)
			w.wake <- struct{}{}
		}
	}
	if done := w.work(); done > 0 {
		times.part = max(time.Since(began)/time.Duration(done), times.part-times.part/8)
	}
	if share {
		w.wait()
		w.ended = time.Now()
	}
}

func (w *Workers) timesOf(job func(part int)) *jobTimes {
	code := reflect.ValueOf(job).Pointer()
	if w.known[code] == nil {
		w.known[code] = &jobTimes{part: worthSharing, pause: shortWait}
	}
	return w.known[code]
}

// wait leaves out a helper that hasn't started by now, as it has nothing to do.
func (w *Workers) wait() {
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
