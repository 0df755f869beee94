package socket

import (
	"errors"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/ninegrid/ninegrid/internal/base/memory"
)

const (
	// longestWait bounds how long bytes wait in a busy process. A wake-up costs more than many reads, so ticks do the sweeping,
	// and this is only for when they stall.
	longestWait = 120 * time.Millisecond
	// A process is busy after a window with at least busyEvents.
	window, busyEvents = 200 * time.Millisecond, 40
	// batchSize is how many ready sockets one goroutine takes at a time.
	batchSize = 512
)

// Sweeper reads many streams from one goroutine. While traffic is light it reads bytes as they come. Under load it lets them
// gather in the kernel, and reads all that are ready in one pass: when Sweep is called, or else after longestWait.
type Sweeper struct {
	// sockets is the epoll set of the streams. Go's poller watches wakeSet, whose one entry is that set. The entry is armed
	// for one wake-up at a time, so that arriving bytes wake no thread while the process is busy.
	sockets int
	wakeSet *os.File
	// overdue fires when no pass has begun for longestWait, and calmed is signalled when the process stops being busy.
	overdue *time.Timer
	calmed  chan struct{}
	// events counts those of all passes since the window began.
	events      atomic.Int64
	windowBegan time.Time
	busy        atomic.Bool
	// sweeping makes a pass wait for one that is under way, which has taken ready streams and not yet read them.
	sweeping sync.Mutex
	// helpers has an entry for each goroutine that helps with a pass.
	helpers chan struct{}
	start   sync.Once
	stop    chan struct{}
	stopped sync.WaitGroup

	mu     sync.RWMutex
	byFD   []*swept
	taken  int
	closed bool
}

// NewSweeper makes one, whose goroutine starts with its first stream. Close it when done.
func NewSweeper() (*Sweeper, error) {
	sockets, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	wakeSet, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err == nil {
		err = errors.Join(unix.SetNonblock(wakeSet, true), unix.EpollCtl(wakeSet, unix.EPOLL_CTL_ADD, sockets, &unix.EpollEvent{Events: unix.EPOLLONESHOT}))
	}
	if err != nil {
		_, _ = unix.Close(sockets), unix.Close(wakeSet)
		return nil, os.NewSyscallError("epoll", err)
	}
	w := &Sweeper{
		sockets: sockets, wakeSet: os.NewFile(uintptr(wakeSet), "epoll"), overdue: time.NewTimer(longestWait), windowBegan: time.Now(),
		helpers: make(chan struct{}, runtime.GOMAXPROCS(0)-1), calmed: make(chan struct{}, 1), stop: make(chan struct{}),
	}
	return w, nil
}

// Take moves a stream that has not been used yet out of Go's poller. If that can't be done, the stream works as before.
func (w *Sweeper) Take(s *Stream) {
	p, ok := s.carrier.(*polled)
	if !ok || !s.direct.usable() || TCP(p.conn) == nil {
		return
	}
	fd, err := unix.FcntlInt(s.direct.fd, unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return
	}
	c := newSwept(w, s, fd, p.conn)
	if !w.add(c) {
		_ = unix.Close(fd)
		return
	}
	// Only closing a descriptor takes it out of Go's poller. The copy keeps the socket open.
	_ = TCP(p.conn).Close()
	s.carrier, s.direct.fd = c, uintptr(fd)
}

func (w *Sweeper) add(c *swept) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed || c.watch(unix.EPOLL_CTL_ADD) != nil {
		return false
	}
	if missing := c.fd + 1 - len(w.byFD); missing > 0 {
		w.byFD = append(w.byFD, make([]*swept, missing)...)
	}
	w.byFD[c.fd] = c
	w.taken++
	w.start.Do(func() { w.stopped.Go(w.run) })
	return true
}

func (w *Sweeper) remove(c *swept) {
	// Closing the socket would leave it in the set while a child process that is starting holds a copy.
	_ = c.watch(unix.EPOLL_CTL_DEL)
	w.mu.Lock()
	w.byFD[c.fd] = nil
	w.taken--
	last := w.closed && w.taken == 0
	if w.mu.Unlock(); last {
		w.free()
	}
}

// Close frees the sweeper once all its streams have been released.
func (w *Sweeper) Close() {
	w.mu.Lock()
	last := !w.closed && w.taken == 0
	w.closed = true
	if w.mu.Unlock(); last {
		w.free()
	}
}

func (w *Sweeper) free() {
	close(w.stop)
	_ = w.wakeSet.Close()
	w.stopped.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	_ = unix.Close(w.sockets)
	w.sockets = -1
}

func (w *Sweeper) run() {
	defer w.overdue.Stop()
	for {
		if w.busy.Load() || !w.awaitBytes() {
			select {
			case <-w.stop:
				return
			case <-w.overdue.C:
			case <-w.calmed:
			}
		}
		w.Sweep()
	}
}

// awaitBytes reports false if it can't wait, as when the sweeper is closing.
func (w *Sweeper) awaitBytes() bool {
	raw, err := w.wakeSet.SyscallConn()
	if err != nil {
		return false
	}
	var woken [1]unix.EpollEvent
	armed := false
	return raw.Read(func(wakeSet uintptr) (done bool) {
		if !armed {
			armed = true
			_ = unix.EpollCtl(int(wakeSet), unix.EPOLL_CTL_MOD, w.sockets, &unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLONESHOT})
		}
		return takeEvents(int(wakeSet), woken[:]) > 0
	}) == nil
}

func takeEvents(set int, events []unix.EpollEvent) int {
	n, _, errno := unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, uintptr(set), uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), 0, 0, 0)
	if errno != 0 {
		return 0
	}
	return int(n)
}

// Sweep reads every stream that has bytes waiting, and returns when they are consumed. It is safe from any goroutine.
func (w *Sweeper) Sweep() {
	w.sweeping.Lock()
	defer w.sweeping.Unlock()
	w.overdue.Reset(longestWait)
	w.sweep()
	if elapsed := time.Since(w.windowBegan); elapsed >= window {
		if busy := w.events.Swap(0)*int64(window) >= busyEvents*int64(elapsed); w.busy.Swap(busy) && !busy {
			select {
			case w.calmed <- struct{}{}:
			default:
			}
		}
		w.windowBegan = time.Now()
	}
}

func (w *Sweeper) sweep() {
	p := passes.Get().(*pass)
	defer passes.Put(p)
	// Stop after as many events as there are streams, or steady traffic would never let the pass end.
	for n, streams, seen := batchSize, 1, 0; n == batchSize && seen < streams; seen += n {
		if n, streams = w.takeReady(p); n == batchSize {
			w.getHelp(p)
		}
		p.serve(n)
		w.events.Add(int64(n))
	}
	p.helping.Wait()
}

func (w *Sweeper) takeReady(p *pass) (n, streams int) {
	w.mu.RLock()
	defer w.mu.RUnlock()
	if w.taken == 0 {
		return 0, 0
	}
	n = takeEvents(w.sockets, p.events[:])
	for i := range n {
		p.ready[i] = w.byFD[p.events[i].Fd]
		memory.Prefetch(p.ready[i])
	}
	return n, w.taken
}

// getHelp shares a long pass with another core, if there is one.
func (w *Sweeper) getHelp(p *pass) {
	select {
	case w.helpers <- struct{}{}:
		p.helping.Go(func() {
			w.sweep()
			<-w.helpers
		})
	default:
	}
}
