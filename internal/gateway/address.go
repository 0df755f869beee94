package gateway

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// subscriber is the block of addresses that one customer of an ISP has. Loopback,
// and a connection with no address, have none: limits by address spare them.
func subscriber(addr netip.Addr) (_ netip.Prefix, limited bool) {
	if !addr.IsValid() || addr.IsLoopback() {
		return netip.Prefix{}, false
	}
	block, err := addr.Prefix(min(addr.BitLen(), 64))
	return block, err == nil
}

// addressCounts counts open connections by subscriber.
type addressCounts struct {
	mu     sync.Mutex
	counts map[netip.Prefix]int
}

func (a *addressCounts) add(addr netip.Addr, limit int) bool {
	block, limited := subscriber(addr)
	if !limited {
		return true
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.counts[block] >= limit {
		return false
	}
	if a.counts == nil {
		a.counts = map[netip.Prefix]int{}
	}
	a.counts[block]++
	return true
}

func (a *addressCounts) remove(addr netip.Addr) {
	block, limited := subscriber(addr)
	if !limited {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.counts[block]--; a.counts[block] == 0 {
		delete(a.counts, block)
	}
}

// parseAddress reads an address with or without a port. It is invalid if text is neither.
func parseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap().WithZone("")
	}
	addr, _ := netip.ParseAddr(text)
	return addr.Unmap().WithZone("")
}

func parseProxies(list []string) ([]netip.Prefix, error) {
	var proxies []netip.Prefix
	for _, text := range list {
		prefix, err := netip.ParsePrefix(strings.TrimSpace(text))
		if addr := parseAddress(text); addr.IsValid() {
			prefix, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("trusted proxy %q is not an address or a range such as 10.0.0.0/8", text)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}

func (g *Gateway) trusted(addr netip.Addr) bool {
	return slices.ContainsFunc(g.proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// seeThroughProxies gives the request as the first trusted proxy received it.
// X-Forwarded-For is read from its end, because the client writes its start.
func (g *Gateway) seeThroughProxies(r *http.Request) *http.Request {
	addr := parseAddress(r.RemoteAddr)
	if !g.trusted(addr) {
		return r
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		next := parseAddress(hop)
		if !next.IsValid() || !g.trusted(addr) {
			break
		}
		addr = next
	}
	direct := *r
	direct.RemoteAddr = netip.AddrPortFrom(addr, 0).String()
	if host, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ","); host != "" {
		direct.Host = strings.TrimSpace(host)
	}
	return &direct
}

func clientAddress(r *http.Request) netip.Addr { return parseAddress(r.RemoteAddr) }
