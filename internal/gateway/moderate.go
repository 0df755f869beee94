package gateway

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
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

// Ban kicks the matching players and keeps them out of this gateway until the given time, or
// for as long as it runs if that is zero. A saved character is banned with its whole account,
// and a guest with its address unless that is loopback. It returns those whom it kicked.
func (g *Gateway) Ban(match Match, until time.Time, reason string) []SessionInfo {
	ban := Ban{Until: until, Reason: reason}
	g.bans.add(ban, accountKey(match.Account), nameKey(match.Name))
	for _, s := range g.Sessions() {
		switch {
		case !match.picks(s):
		case s.Character < 0:
			g.bans.add(ban, guestKey(s.Character), addressKey(s.Address))
		default:
			g.bans.add(ban, accountKey(s.Account))
		}
	}
	return g.eject(func(s SessionInfo) bool { return g.bans.check(&s.Player) != nil }, ban.bye())
}

// Bans lists the bans in force, by key.
func (g *Gateway) Bans() []Ban {
	g.bans.mu.Lock()
	defer g.bans.mu.Unlock()
	maps.DeleteFunc(g.bans.byKey, func(_ string, b Ban) bool { return b.expired() })
	return slices.SortedFunc(maps.Values(g.bans.byKey), func(a, b Ban) int { return cmp.Compare(a.Key, b.Key) })
}

// Unban lifts the ban with this key, and reports whether there was one.
func (g *Gateway) Unban(key string) bool {
	key = strings.ToLower(key)
	_, found := g.bans.find(key)
	g.bans.mu.Lock()
	defer g.bans.mu.Unlock()
	delete(g.bans.byKey, key)
	return found
}

// Ban keeps someone out.
type Ban struct {
	Key    string // "account:ann", "name:bob", "guest:-5" or "address:192.0.2.1/32"
	Until  time.Time
	Reason string
}

func (b Ban) expired() bool { return !b.Until.IsZero() && time.Now().After(b.Until) }
func (b Ban) bye() wire.Bye {
	return wire.Bye{Reason: wire.ByeBanned, Text: cmp.Or(b.Reason, "banned")}
}

func banKey(kind, value string) string {
	if value == "" {
		return ""
	}
	return kind + ":" + strings.ToLower(value)
}

func accountKey(account string) string { return banKey("account", account) }
func nameKey(name string) string       { return banKey("name", name) }
func guestKey(id int64) string         { return banKey("guest", strconv.FormatInt(id, 10)) }

func addressKey(addr netip.Addr) string {
	if block, limited := subscriber(addr); limited {
		return banKey("address", block.String())
	}
	return ""
}

type bans struct {
	mu    sync.Mutex
	byKey map[string]Ban
}

func (b *bans) add(ban Ban, keys ...string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.byKey == nil {
		b.byKey = map[string]Ban{}
	}
	for _, ban.Key = range keys {
		if ban.Key != "" {
			b.byKey[ban.Key] = ban
		}
	}
}

func (b *bans) find(keys ...string) (Ban, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, key := range keys {
		if ban, ok := b.byKey[key]; ok && !ban.expired() {
			return ban, true
		}
	}
	return Ban{}, false
}

func (b *bans) check(p *link.Player) error {
	if ban, ok := b.find(accountKey(p.Account), nameKey(p.Name), guestKey(p.Character)); ok {
		return refusal(ban.bye())
	}
	return nil
}
