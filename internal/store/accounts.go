package store

import (
	"context"
	"time"
)

const (
	generationSetting = "generation"
	tenantSetting     = "tenant" // the last to start

	replaceSetting = `INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value`
)

// Setting returns a setting's value. The first caller's initial value becomes it, for all nodes.
func (s *Store) Setting(ctx context.Context, name, initial string) (value string, err error) {
	_, err = s.writer.ExecContext(ctx,
		`INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, initial)
	if err == nil {
		err = s.writer.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = $1`, name).Scan(&value)
	}
	return value, doing("reading the setting "+name, err)
}

// CreateAccount adds an account, or returns [ErrTaken]. Names are compared exactly: see [AccountName].
func (s *Store) CreateAccount(ctx context.Context, name, passwordHash string) error {
	rows, err := affected(s.writer.ExecContext(ctx,
		`INSERT INTO accounts (name, password_hash, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		name, passwordHash, time.Now().Unix()))
	if err == nil && rows == 0 {
		return ErrTaken
	}
	return doing("creating an account", err)
}

// PasswordHash returns what an account was created with, or [ErrNotFound].
func (s *Store) PasswordHash(ctx context.Context, account string) (hash string, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT password_hash FROM accounts WHERE name = $1`, account).Scan(&hash)
	return hash, doing("reading an account", noRowsMeans(ErrNotFound, err))
}

// Ban keeps an account out, which need not exist yet.
type Ban struct {
	Account, Reason string
	Until           time.Time // to the second; zero for good
}

// SetBan adds or replaces an account's ban.
func (s *Store) SetBan(ctx context.Context, ban Ban) error {
	var ends int64
	if !ban.Until.IsZero() {
		ends = ban.Until.Unix()
	}
	_, err := s.writer.ExecContext(ctx, `INSERT INTO bans (account, reason, ends_at) VALUES ($1, $2, $3)
		ON CONFLICT (account) DO UPDATE SET reason = excluded.reason, ends_at = excluded.ends_at`,
		ban.Account, ban.Reason, ends)
	return doing("saving a ban", err)
}

// LiftBan removes an account's ban, or returns [ErrNotFound].
func (s *Store) LiftBan(ctx context.Context, account string) error {
	rows, err := affected(s.writer.ExecContext(ctx, `DELETE FROM bans WHERE account = $1`, account))
	if err == nil && rows == 0 {
		err = ErrNotFound
	}
	return doing("lifting a ban", err)
}

const selectBans = `SELECT account, reason, ends_at FROM bans WHERE (ends_at = 0 OR ends_at > $1)`

// BanOf returns the ban that holds for an account at a time, or [ErrNotFound].
func (s *Store) BanOf(ctx context.Context, account string, now time.Time) (Ban, error) {
	ban, err := scanBan(s.reader.QueryRowContext(ctx, selectBans+` AND account = $2`, now.Unix(), account))
	return ban, doing("reading a ban", noRowsMeans(ErrNotFound, err))
}

// Bans lists the bans that hold at a time.
func (s *Store) Bans(ctx context.Context, now time.Time) ([]Ban, error) {
	bans, err := list(ctx, s, scanBan, selectBans+` ORDER BY account`, now.Unix())
	return bans, doing("listing bans", err)
}

func scanBan(from row) (ban Ban, err error) {
	var ends int64
	if err = from.Scan(&ban.Account, &ban.Reason, &ends); ends != 0 {
		ban.Until = time.Unix(ends, 0).UTC()
	}
	return ban, err
}
