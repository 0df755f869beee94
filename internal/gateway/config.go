package gateway

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"

	"github.com/ninegrid/ninegrid/internal/link"
)

// Config says what a gateway serves. Only World is required.
type Config struct {
	World link.World
	// Accounts signs in saved characters. Without it there are only guests.
	Accounts Accounts
	// Secret signs resume tokens. Gateways that share it, and restarts, accept one
	// another's; without it they last as long as this process.
	Secret []byte
	Guests bool
	Limits Limits

	// Map and Catalog find a file by its hash, or give nil.
	Map, Catalog func(hash string) []byte
	// Status is called for every Hello, /healthz and /api/info, from any goroutine.
	Status func() Status
	// Page answers every other path.
	Page http.Handler

	// Origins are the sites, besides the server's own, whose pages may connect and call the
	// HTTP routes: "https://play.example.com", "https://*.example.com" or "*".
	Origins []string
	// TrustedProxies are the addresses or ranges whose X-Forwarded-For is believed.
	TrustedProxies []string
	// CertFile and KeyFile turn on TLS. They are read again when they change.
	CertFile, KeyFile string

	Log *slog.Logger
}

// Status is the world's state for those who have not joined it.
type Status struct {
	Ready   bool   // players can enter
	Problem string // what is wrong, such as failing saves; it is public
	Name    string
	Players int
	Catalog string // the hash
}

// Accounts is the sign-in service. Its handler serves /api/.
type Accounts interface {
	http.Handler
	// Enter finds the named character of a token's account.
	Enter(ctx context.Context, token, name string) (link.Player, error)
	// Reenter checks that a character who was playing still may.
	Reenter(ctx context.Context, player link.Player) (link.Player, error)
}

func (c *Config) setDefaults() {
	c.Limits.setDefaults()
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	if len(c.Secret) == 0 {
		c.Secret = []byte(rand.Text())
	}
	if c.Status == nil {
		c.Status = func() Status { return Status{Ready: true} }
	}
	if c.Page == nil {
		c.Page = http.NotFoundHandler()
	}
}

func (g *Gateway) accountRoutes() http.Handler {
	if g.config.Accounts == nil {
		return http.NotFoundHandler()
	}
	return g.config.Accounts
}
