package auth

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/ninegrid/ninegrid/internal/store"
)

const maxReason = 500 // characters

// AccountNamed turns what an operator typed into the account as players carry it, which is compared exactly.
// A studio's or a guest's is taken as it is spelled.
func (s *Service) AccountNamed(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	exact := strings.HasPrefix(typed, studioPrefix) || strings.HasPrefix(typed, guestPrefix)
	if exact && isLine(typed) && len(typed) <= len(studioPrefix)+maxSubject {
		return typed, nil
	}
	name, err := store.AccountName(typed)
	if err != nil {
		return "", ErrInvalid.saying("account: %v", err)
	}
	return s.passwordAccount(name), nil
}

// Ban refuses an account's sign-ins and tokens for a while, or for good if the duration is 0.
// The account is a player's, or from [Service.AccountNamed].
func (s *Service) Ban(ctx context.Context, account, reason string, duration time.Duration) error {
	if !isLine(reason) || utf8.RuneCountInString(reason) > maxReason {
		return ErrInvalid.saying("a ban's reason is one line of at most %d characters", maxReason)
	}
	if duration < 0 {
		return ErrInvalid.saying("a ban's duration can't be negative")
	}
	ban := store.Ban{Account: account, Reason: reason}
	if duration > 0 {
		ban.Until = s.config.Now().Add(duration)
	}
	if err := s.store.SetBan(ctx, ban); err != nil {
		return s.unavailable(err)
	}
	return nil
}

// Unban lifts an account's ban.
func (s *Service) Unban(ctx context.Context, account string) error {
	if err := s.store.LiftBan(ctx, account); errors.Is(err, store.ErrNotFound) {
		return ErrNotFound.saying("that account is not banned")
	} else if err != nil {
		return s.unavailable(err)
	}
	return nil
}

// Bans lists the bans that hold now.
func (s *Service) Bans(ctx context.Context) ([]store.Ban, error) {
	bans, err := s.store.Bans(ctx, s.config.Now())
	if err != nil {
		return nil, s.unavailable(err)
	}
	return bans, nil
}

func (s *Service) checkBan(ctx context.Context, account string) error {
	ban, err := s.store.BanOf(ctx, account, s.config.Now())
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return s.unavailable(err)
	}
	message := errBanned.Message
	if !ban.Until.IsZero() {
		message += " until " + ban.Until.Format(time.RFC3339)
	}
	if ban.Reason != "" {
		message += ": " + ban.Reason
	}
	return errBanned.saying("%s", message)
}
