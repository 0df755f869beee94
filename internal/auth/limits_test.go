package auth

import (
	"fmt"
	"net/netip"
	"testing"
	"time"
)

// cheapAccount has a hash that takes no time to check.
func (r *rig) cheapAccount(name string) {
	hash := newHash()
	hash.memoryKiB = 8
	hash.key = must(r.hasher.derive(r.ctx, password, hash))
	r.is(r.store.CreateAccount(r.ctx, name, hash.String()), nil)
}

// guesses counts the wrong passwords that are checked before the limit stops them.
func (r *rig) guesses(from netip.Addr) (checked int) {
	for checked < 1000 && !errRateLimited.Is(failure(r.SignIn(r.ctx, from, "ada", "wrong"))) {
		checked++
	}
	return checked
}

func TestStrangersDoNotLockTheOwnerOut(t *testing.T) {
	r := start(t, t.TempDir(), Config{})
	r.cheapAccount("ada")
	r.equal(r.guesses(stranger(1)), 10)
	checked := 0
	for range 600 {
		r.now = r.now.Add(time.Second)
		checked += r.guesses(stranger(1))
	}
	r.equal(checked, 40)
	owner := stranger(200)
	must(r.SignIn(r.ctx, owner, "ada", password))

	r.now, checked = r.now.Add(time.Hour), 0
	for n := range 100 {
		checked += r.guesses(stranger(n))
	}
	r.equal(checked, 30)
	must(r.SignIn(r.ctx, owner, "ada", password))
	err := failure(r.SignIn(r.ctx, stranger(201), "ada", password))
	r.equal(refusal(err).RetryAfter, 5*time.Second)
	r.now = r.now.Add(5 * time.Second)
	must(r.SignIn(r.ctx, stranger(201), "ada", password))
}

func TestAddressLimitsSpareLoopback(t *testing.T) {
	r := start(t, t.TempDir(), Config{})
	r.cheapAccount("ada")
	for i := range 30 {
		must(r.SignIn(r.ctx, netip.MustParseAddr(fmt.Sprintf("2001:db8::%d", i)), "ada", password))
	}
	r.is(failure(r.SignIn(r.ctx, netip.MustParseAddr("2001:db8::ffff"), "ada", password)), errRateLimited)
	must(r.SignIn(r.ctx, netip.MustParseAddr("2001:db8:0:1::"), "ada", password))
	for range 100 {
		must(r.SignIn(r.ctx, netip.MustParseAddr("::ffff:127.0.0.1"), "ada", password))
	}
	r.equal(r.guesses(home), 10)

	r.limits.registrations.burst = 1
	must(r.Register(r.ctx, stranger(1), "bob", password))
	r.is(failure(r.Register(r.ctx, stranger(1), "eve", password)), errRateLimited)
}

func TestLimiterMemoryIsBoundedAndKeepsBusyKeys(t *testing.T) {
	l, now := newLimiter(1, time.Hour), time.Now()
	for i := range 5 * memorySize {
		if err := l.take(fmt.Sprint(i), now); err != nil {
			t.Fatal(err)
		}
		if i%1000 == 0 && l.take("0", now) == nil {
			t.Fatalf("forgot a key after %d others", i)
		}
	}
	if size := len(l.wholeAt.young) + len(l.wholeAt.old); size > 2*memorySize {
		t.Fatalf("holds %d keys", size)
	}
}
