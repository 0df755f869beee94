package auth

import (
	"context"
	"errors"
	"net/netip"

	"github.com/ninegrid/ninegrid/internal/store"
)

// Register creates a password account and returns a token for it.
func (s *Service) Register(ctx context.Context, from netip.Addr, typed, password string) (token string, err error) {
	return s.register(ctx, from, typed, password, minPassword)
}

// RegisterWithAnyPassword is Register for a client that can't tell its player that a password is too short.
func (s *Service) RegisterWithAnyPassword(ctx context.Context, from netip.Addr, typed, password string) (token string, err error) {
	return s.register(ctx, from, typed, password, 1)
}

func (s *Service) register(ctx context.Context, from netip.Addr, typed, password string, shortest int) (token string, err error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	if s.config.NoRegistration || s.config.CheckPassword != nil {
		return "", errNoRegistration
	}
	account, err := store.AccountName(typed)
	if err != nil {
		return "", ErrInvalid.saying("account: %v", err)
	}
	if err := checkNewPassword(password, shortest); err != nil {
		return "", err
	}
	if err := s.limits.registrations.takeFor(from, s.config.Now()); err != nil {
		return "", err
	}
	hash := newHash()
	if hash.key, err = s.hasher.derive(ctx, password, hash); err != nil {
		return "", err
	}
	if err := s.store.CreateAccount(ctx, account, hash.String()); errors.Is(err, store.ErrTaken) {
		return "", errAccountTaken
	} else if err != nil {
		return "", s.unavailable(err)
	}
	return s.admit(ctx, from, account)
}

// SignIn checks a password and returns a token for the account.
func (s *Service) SignIn(ctx context.Context, from netip.Addr, typed, password string) (token string, err error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	if err := s.limits.signIns.takeFor(from, s.config.Now()); err != nil {
		return "", err
	}
	account, err := store.AccountName(typed)
	if err != nil || len(password) > maxPassword {
		return "", errCredentials
	}
	giveBack, err := s.limits.guess(account, from, s.config.Now())
	if err != nil {
		return "", err
	}
	if err = s.checkPassword(ctx, account, password); !errors.Is(err, errCredentials) {
		giveBack()
	}
	if err != nil {
		return "", err
	}
	return s.admit(ctx, from, account)
}

// checkPassword does the same work whether or not the account exists.
func (s *Service) checkPassword(ctx context.Context, account, password string) error {
	if s.config.CheckPassword != nil {
		return s.askGame(ctx, account, password)
	}
	hash := newHash()
	stored, err := s.store.PasswordHash(ctx, account)
	if err == nil {
		hash, err = parseHash(stored)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return s.unavailable(err)
	}
	return s.hasher.verify(ctx, password, hash)
}

func (s *Service) askGame(ctx context.Context, account, password string) error {
	switch ok, err := s.config.CheckPassword(ctx, account, password); {
	case err != nil:
		return s.unavailable(err)
	case !ok:
		return errCredentials
	}
	return nil
}

// passwordAccount is the account that a name signs in. Those of a game's own sign-in are the studio's.
func (s *Service) passwordAccount(name string) string {
	if s.config.CheckPassword != nil {
		return studioPrefix + name
	}
	return name
}

func (s *Service) admit(ctx context.Context, from netip.Addr, account string) (token string, err error) {
	s.limits.familiar.add(pairKey(account, from))
	account = s.passwordAccount(account)
	if err := s.checkBan(ctx, account); err != nil {
		return "", err
	}
	return s.sign(account, grant{Kind: accountToken})
}

// Account returns the account that a token signs in: one from Register
// or SignIn, or from a studio's own service. A resume token signs in none.
func (s *Service) Account(ctx context.Context, token string) (string, error) {
	account, grant, err := s.verify(token)
	if err != nil {
		return "", err
	}
	if grant.Kind != accountToken {
		return "", errToken.saying("this token only resumes a character: sign in")
	}
	if err := s.limits.accountRequests.take(account, s.config.Now()); err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	if err := s.checkBan(ctx, account); err != nil {
		return "", err
	}
	return account, nil
}
