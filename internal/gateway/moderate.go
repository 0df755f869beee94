package gateway

import (
	"cmp"
	"context"
	"errors"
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

// Match picks the sessions that agree with any of its fields that is set. Letter case is ignored.
type Match struct {
	Session       link.Session
	Name, Account string
}

func (m Match) picks(s SessionInfo) bool {
	return m.Session == s.Session ||
		m.Name != "" && strings.EqualFold(m.Name, s.Name) ||
		m.Account != "" && strings.EqualFold(m.Account, s.Account)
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

// Kick takes the matching players out of the world, and returns them. They may come back.
func (g *Gateway) Kick(match Match, reason string) []SessionInfo {
	return g.eject(match.picks, wire.Bye{Reason: wire.ByeKicked, Text: cmp.Or(reason, "kicked")})
}

func (g *Gateway) eject(picks func(SessionInfo) bool, bye wire.Bye) []SessionInfo {
	ejected := slices.DeleteFunc(g.Sessions(), func(s SessionInfo) bool { return !picks(s) })
	for _, info := range ejected {
		if s := g.session(info.Session); s != nil {
			s.close(bye, link.Leave)
		}
	}
	return ejected
}

// Ban kicks the matching players and bans their accounts for a while, or for good if the duration
// is 0. Since a guest can come back as another, its address is also kept out of this gateway,
// unless it is loopback. Only an account can be banned while it is away.
func (g *Gateway) Ban(ctx context.Context, match Match, duration time.Duration, reason string) (kicked []SessionInfo, err error) {
	bye := wire.Bye{Reason: wire.ByeBanned, Text: cmp.Or(reason, "banned")}
	targets := slices.DeleteFunc(g.Sessions(), func(s SessionInfo) bool { return !match.picks(s) })
	if match.Account != "" && len(targets) == 0 {
		targets = append(targets, SessionInfo{Player: link.Player{Account: match.Account}})
	}
	if len(targets) == 0 {
		return nil, errors.New("no such player is connected: ban the account instead")
	}
	for _, target := range targets {
		account, err := g.config.Auth.Ban(ctx, target.Account, reason, duration)
		if err != nil {
			return kicked, fmt.Errorf("banning %s: %w", target.Account, err)
		}
		if target.Character < 0 {
			g.bans.add(target.Address, addressBan{account, time.Now(), duration, bye})
		}
		g.bans.made.Add(1)
		kicked = append(kicked, g.eject(func(s SessionInfo) bool { return s.Account == account }, bye)...)
	}
	return kicked, nil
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
