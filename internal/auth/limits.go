package auth

import (
	"hash/maphash"
	"net/netip"
	"sync"
	"time"
)

type limits struct {
	signIns, registrations, requests *limiter // by address
	// One address earns guesses more slowly than the account does,
	// so a lone stranger can never use up the owner's.
	guessesFrom, guesses *limiter
	accountRequests      *limiter
	faultLog             *limiter
	// familiar holds the pairs of account and address that have signed in. They are exempt from guesses.
	familiar *memory
}

func newLimits() limits {
	return limits{
		signIns:         newLimiter(30, time.Second),
		registrations:   newLimiter(20, time.Minute),
		requests:        newLimiter(200, 50*time.Millisecond),
		guessesFrom:     newLimiter(10, 15*time.Second),
		guesses:         newLimiter(30, 5*time.Second),
		accountRequests: newLimiter(60, 200*time.Millisecond),
		faultLog:        newLimiter(3, 10*time.Second),
		familiar:        new(memory),
	}
}

// network names the addresses that one subscriber can pick from.
func network(from netip.Addr) string {
	if from = from.Unmap(); from.Is6() {
		return netip.PrefixFrom(from, 64).Masked().String()
	}
	return from.String()
}

// limiter allows each key a burst, and then one more per interval. It remembers
// only when the key's allowance will be whole again, which lets a turn be given back.
type limiter struct {
	burst    int
	interval time.Duration
	wholeAt  memory
}

func newLimiter(burst int, interval time.Duration) *limiter {
	return &limiter{burst: burst, interval: interval}
}

func (l *limiter) take(key string, now time.Time) (err error) {
	l.wholeAt.update(key, func(wholeAt int64) int64 {
		next := max(wholeAt, now.UnixNano()) + int64(l.interval)
		if wait := time.Duration(next-now.UnixNano()) - time.Duration(l.burst)*l.interval; wait > 0 {
			err = rateLimited(wait)
			return wholeAt
		}
		return next
	})
	return err
}

// takeFor exempts loopback, so that load tests work.
func (l *limiter) takeFor(from netip.Addr, now time.Time) error {
	if from.Unmap().IsLoopback() {
		return nil
	}
	return l.take(network(from), now)
}

func (l *limiter) giveBack(key string) {
	l.wholeAt.update(key, func(wholeAt int64) int64 { return max(wholeAt-int64(l.interval), 0) })
}

const memorySize = 1 << 15

var keySeed = maphash.MakeSeed()

// memory keeps a number for at least the last memorySize keys, and at most twice as many.
type memory struct {
	mu         sync.Mutex
	young, old map[uint64]int64
}

// update replaces a key's number, which is 0 for an unknown key.
func (m *memory) update(key string, change func(int64) int64) int64 {
	hash := maphash.String(keySeed, key)
	m.mu.Lock()
	defer m.mu.Unlock()
	value, young := m.young[hash]
	if !young {
		value = m.old[hash]
	}
	if value = change(value); !young {
		if value == 0 {
			return 0
		}
		if m.young == nil || len(m.young) >= memorySize {
			m.young, m.old = map[uint64]int64{}, m.young
		}
	}
	m.young[hash] = value
	return value
}

func (m *memory) add(key string)      { m.update(key, func(int64) int64 { return 1 }) }
func (m *memory) has(key string) bool { return m.update(key, func(n int64) int64 { return n }) != 0 }

// guess takes a turn at an account's password before it is checked, so that guesses
// made all at once count too. Call giveBack unless the guess turns out wrong.
func (l *limits) guess(account string, from netip.Addr, now time.Time) (giveBack func(), err error) {
	pair := pairKey(account, from)
	if err := l.guessesFrom.take(pair, now); err != nil {
		return nil, err
	}
	if l.familiar.has(pair) {
		return func() { l.guessesFrom.giveBack(pair) }, nil
	}
	if err := l.guesses.take(account, now); err != nil {
		l.guessesFrom.giveBack(pair)
		return nil, err
	}
	return func() { l.guessesFrom.giveBack(pair); l.guesses.giveBack(account) }, nil
}

func pairKey(account string, from netip.Addr) string { return network(from) + " " + account }
