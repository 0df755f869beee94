package cluster

import (
	"context"
	"time"

	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/host/cluster/transport"
	"github.com/ninegrid/ninegrid/internal/persist/store"
)

// Store is the part of [store.Store] that a cluster needs.
type Store interface {
	Renew(ctx context.Context, lease store.Lease, knownVersion int64) (store.Roster, error)
	Apply(ctx context.Context, change *store.Change) error
	// WriteCheckpoint may overwrite data.
	WriteCheckpoint(ctx context.Context, epoch, number int64, data []byte) error
	Checkpoints(ctx context.Context, epochs []int64) ([][]byte, error)
	ZoneSections(ctx context.Context) ([]saved.ZoneSection, error)
	Take(ctx context.Context, by store.Authority, ids []int64) ([]store.Taken, error)
}

// Database runs calls away from the member's goroutine.
type Database interface {
	// Start runs a call's Work, and later passes the call to [Member.Finish] exactly once.
	Start(*Call)
}

// Call is some work in the store. After an error it may or may not have been done, or may yet be.
type Call struct {
	// Work touches nothing of the member's.
	Work func(context.Context, Store) error
	// Timeout is how long to wait for the work.
	Timeout time.Duration

	token uint64
	done  func(err error, at time.Duration)
}

// callTimeout is for anything but the lease.
const callTimeout = 20 * time.Second

// loadTimeout is for reading and compiling a content.
const loadTimeout = 5 * time.Minute

func (m *Member) call(timeout time.Duration, work func(context.Context, Store) error, done func(err error, at time.Duration)) {
	m.Database.Start(&Call{work, timeout, m.Token, done})
}

// Finish takes the outcome of a call, and the time at which it came.
func (m *Member) Finish(call *Call, err error, at time.Duration) {
	if m.now = max(m.now, at); call.token == m.Token && !m.left {
		call.done(err, at)
	}
}

func epochs(members []transport.Address) []int64 {
	numbers := make([]int64, len(members))
	for i, member := range members {
		numbers[i] = int64(member)
	}
	return numbers
}
