package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/netip"
	"strings"
	"time"

	"github.com/ninegrid/ninegrid/internal/link"
	"github.com/ninegrid/ninegrid/internal/store"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// resumeTimeout is how long a returning player waits for a store that may be down.
const resumeTimeout = 2 * time.Second

// Enter answers a Hello with its player, and a token that resumes that player through any gateway.
// No token makes a new guest. With an account's token the name picks a character, and no name the oldest.
func (s *Service) Enter(ctx context.Context, from netip.Addr, hello wire.Hello) (player link.Player, resume string, err error) {
	if err := s.limits.requests.takeFor(from, s.config.Now()); err != nil {
		return player, "", err
	}
	account, g, err := s.identify(ctx, hello)
	if err != nil {
		return player, "", err
	}
	resume, err = s.sign(account, g)
	return link.Player{Character: g.Character, Account: account, Name: g.Name, Role: g.Role, Race: g.Race, Gender: g.Gender}, resume, err
}

func (s *Service) identify(ctx context.Context, hello wire.Hello) (account string, g grant, err error) {
	if hello.Token == "" {
		return s.newGuest(Profile{hello.Name, hello.Role, hello.Race, hello.Gender})
	}
	if account, g, err = s.verify(hello.Token); err != nil {
		return "", g, err
	}
	if g.Kind == resumeToken {
		return account, g, s.checkResume(ctx, account, g)
	}
	if account, err = s.Account(ctx, hello.Token); err != nil {
		return "", g, err
	}
	g, err = s.pick(ctx, account, hello.Name)
	return account, g, err
}

func (s *Service) newGuest(p Profile) (account string, g grant, err error) {
	if !s.config.Guests {
		return "", g, errNoGuests
	}
	number := 1 + rand.Int64N(math.MaxInt64)
	p.Name = cmp.Or(strings.TrimSpace(p.Name), "Guest")
	p, err = s.cleanProfile(p)
	return fmt.Sprint(guestPrefix, number), grant{resumeToken, -number, p}, err
}

func (s *Service) pick(ctx context.Context, account, typed string) (grant, error) {
	all, err := s.Characters(ctx, account)
	if err != nil {
		return grant{}, err
	}
	if len(all) == 0 {
		return grant{}, ErrNotFound.saying("this account has no character yet: create one first")
	}
	name, _ := store.CharacterName(typed) // an unfit name is empty, and matches none
	for i := range all {
		if typed == "" || store.NameKey(all[i].Name) == store.NameKey(name) {
			return grant{resumeToken, all[i].ID, profileOf(&all[i])}, nil
		}
	}
	return grant{}, ErrNotFound.saying("this account has no character of that name")
}

// checkResume trusts the token alone while the store is down, so that play goes on.
func (s *Service) checkResume(ctx context.Context, account string, g grant) error {
	if g.Character < 0 && !s.config.Guests {
		return errNoGuests
	}
	if err := s.limits.accountRequests.take(account, s.config.Now()); err != nil {
		return err
	}
	lookup, cancel := context.WithTimeout(ctx, resumeTimeout)
	defer cancel()
	if err := s.checkBan(lookup, account); errors.Is(err, errBanned) {
		return err
	}
	if ctx.Err() != nil {
		return errUnavailable
	}
	if g.Character < 0 {
		return nil
	}
	// After a restore, the id may be nobody's, or somebody else's.
	c, err := s.store.Character(lookup, g.Character)
	if errors.Is(err, store.ErrNotFound) || err == nil && (c.Account != account || c.Name != g.Name) {
		return ErrNotFound.saying("that character no longer exists")
	}
	return nil
}
