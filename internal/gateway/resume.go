package gateway

import (
	"context"
	"crypto/hkdf"
	"crypto/sha256"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/ninegrid/ninegrid/internal/link"
	"github.com/ninegrid/ninegrid/internal/wire"
)

const (
	resumePrefix = "resume1."
	// resumeLifetime runs from the Welcome, so it must outlast a long visit.
	resumeLifetime = 48 * time.Hour
)

// resumeClaims hold the whole player, so that any gateway can resume a guest.
type resumeClaims struct {
	jwt.RegisteredClaims
	Character int64    `json:"c"`
	Name      string   `json:"n"`
	Look      [3]uint8 `json:"l"`
}

// resumeKey differs from the secret, so that a resume token can't pass for an account's.
func (g *Gateway) resumeKey() ([]byte, error) {
	return hkdf.Key(sha256.New, g.config.Secret, nil, resumePrefix, sha256.Size)
}

func (g *Gateway) resumeToken(p link.Player) (string, error) {
	key, err := g.resumeKey()
	if err != nil {
		return "", err
	}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, resumeClaims{
		jwt.RegisteredClaims{Subject: p.Account, ExpiresAt: jwt.NewNumericDate(time.Now().Add(resumeLifetime))},
		p.Character, p.Name, [3]uint8{p.Role, p.Race, p.Gender},
	}).SignedString(key)
	return resumePrefix + token, err
}

func (g *Gateway) resume(ctx context.Context, token string) (link.Player, error) {
	var c resumeClaims
	_, err := jwt.ParseWithClaims(strings.TrimPrefix(token, resumePrefix), &c,
		func(*jwt.Token) (any, error) { return g.resumeKey() },
		jwt.WithValidMethods([]string{"HS256"}), jwt.WithExpirationRequired())
	player := link.Player{Character: c.Character, Account: c.Subject, Name: c.Name, Role: c.Look[0], Race: c.Look[1], Gender: c.Look[2]}
	switch guest := player.Character < 0; {
	case err != nil, !guest && g.config.Accounts == nil:
		return link.Player{}, refusal{wire.ByeToken, "the resume token is bad or has expired"}
	case !guest:
		return g.config.Accounts.Reenter(ctx, player)
	case !g.config.Guests:
		return link.Player{}, errNoGuests
	}
	return player, nil
}
