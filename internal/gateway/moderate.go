package gateway

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ninegrid/ninegrid/internal/link"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// SessionInfo describes a signed-in connection.
type SessionInfo struct {
	Session link.Session
	link.Player
	Address netip.Addr
	Since   time.Time
	Paused  bool
}

// Match picks the sessions that agree with any of its fields that is set. A name's letter case is
// ignored, but not an account's: see [auth.Service.AccountNamed].
type Match struct {
	Session       link.Session
	Name, Account string
}

func (m Match) picks(s SessionInfo) bool {
	return m.Session == s.Session ||
		m.Name != "" && strings.EqualFold(m.Name, s.Name) ||
		m.Account != "" && m.Account == s.Account
}

// Sessions lists the signed-in connections, oldest first.
func (g *Gateway) Sessions() []SessionInfo {
	var list []SessionInfo
	for _, s := range g.allSessions() {
		s.mu.Lock()
		if s.stage == playing {
			list = append(list, SessionInfo{s.id, *s.player, s.from, g.started.Add(s.opened), s.paused})
		}
		s.mu.Unlock()
	}
	slices.SortFunc(list, func(a, b SessionInfo) int { return a.Since.Compare(b.Since) })
	return list
}

// Matching lists the sessions that a match picks.
func (g *Gateway) Matching(match Match) []SessionInfo {
	return slices.DeleteFunc(g.Sessions(), func(s SessionInfo) bool { return !match.picks(s) })
}

// Kick takes the matching players out of the world, and returns them. They may come back.
func (g *Gateway) Kick(match Match, reason string) []SessionInfo {
	return g.eject(match, wire.Bye{Reason: wire.ByeKicked, Text: cmp.Or(reason, "kicked")})
}

// Expel is Kick for an account that has just been banned, here or by another gateway.
func (g *Gateway) Expel(account, reason string) []SessionInfo {
	g.bans.made.Add(1)
	return g.eject(Match{Account: account}, bannedBye(reason))
}

func bannedBye(reason string) wire.Bye {
	return wire.Bye{Reason: wire.ByeBanned, Text: cmp.Or(reason, "banned")}
}

func (g *Gateway) eject(match Match, bye wire.Bye) []SessionInfo {
	ejected := g.Matching(match)
	for _, info := range ejected {
		if s := g.session(info.Session); s != nil {
			s.close(bye, link.Leave)
		}
	}
	return ejected
}

// Ban bans an account for a while, or for good if the duration is 0, and returns its players, whom it kicks.
// Since a guest can come back as another, its address is also kept out of this gateway, unless it is loopback.
func (g *Gateway) Ban(ctx context.Context, account string, duration time.Duration, reason string) (kicked []SessionInfo, err error) {
	players := g.Matching(Match{Account: account})
	if err := g.config.Auth.Ban(ctx, account, reason, duration); err != nil {
		return nil, fmt.Errorf("banning %s: %w", account, err)
	}
	for _, player := range players {
		if player.Character < 0 {
			g.bans.add(player.Address, addressBan{account, time.Now(), duration, bannedBye(reason)})
		}
	}
	return g.Expel(account, reason), nil
}

// Unban lifts an account's ban, and that of the address that was banned with it. Auth lists the bans.
func (g *Gateway) Unban(ctx context.Context, account string) error {
	g.bans.mu.Lock()
	maps.DeleteFunc(g.bans.addresses, func(_ netip.Prefix, b addressBan) bool { return b.account == account })
	g.bans.mu.Unlock()
	return g.config.Auth.Unban(ctx, account)
}

type addressBan struct {
	account  string
	since    time.Time
	duration time.Duration
	bye      wire.Bye
}

type bans struct {
	made      atomic.Uint64 // lets a sign-in see that it raced with a ban
	mu        sync.Mutex
	addresses map[netip.Prefix]addressBan
}

func (b *bans) add(addr netip.Addr, ban addressBan) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.addresses == nil {
		b.addresses = map[netip.Prefix]addressBan{}
	}
	if block, limited := subscriber(addr); limited {
		b.addresses[block] = ban
	}
}

func (b *bans) byeFor(addr netip.Addr) wire.Bye {
	b.mu.Lock()
	defer b.mu.Unlock()
	block, _ := subscriber(addr)
	ban := b.addresses[block]
	if ban.duration > 0 && time.Since(ban.since) > ban.duration {
		delete(b.addresses, block)
		return wire.Bye{}
	}
	return ban.bye
}
