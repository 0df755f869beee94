package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

const (
	databaseFile = "ninegrid.db"
	lockFile     = "ninegrid.lock"

	readOptions  = "?mode=rw&_pragma=busy_timeout(5000)&_pragma=query_only(1)"
	writeOptions = "?mode=rw&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(1)&_pragma=foreign_keys(1)&_txlock=immediate"
)

type sqlite struct{ folder string }

func (e sqlite) connect(_ context.Context, s *Store, why purpose) error {
	path := filepath.Join(e.folder, databaseFile)
	if why == copying {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("no ninegrid store is there: %w", err)
		}
	} else if err := e.occupy(s, path); err != nil {
		return err
	}
	uri := "file:" + url.PathEscape(filepath.ToSlash(path))
	writer, err := sql.Open("sqlite", uri+writeOptions)
	if err != nil {
		return err
	}
	s.writer = s.pool(writer, 1)
	reader, err := sql.Open("sqlite", uri+readOptions)
	if err != nil {
		return err
	}
	s.reader = s.pool(reader, 4)
	return nil
}

// occupy locks the folder until the store closes or the process dies.
func (e sqlite) occupy(s *Store, path string) error {
	if err := os.MkdirAll(e.folder, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(e.folder, lockFile))
	locked, err := lock.TryLock()
	if err != nil {
		return err
	}
	if !locked {
		return ErrInUse
	}
	s.closers = append(s.closers, lock.Unlock)
	// SQLite would let everyone read a new file, which is to hold the signing secret.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func (sqlite) migrate(ctx context.Context, db *sql.DB) error {
	return upgrade(ctx, db, goose.DialectSQLite3, "sqlite")
}

func (sqlite) snapshot(ctx context.Context, db *sql.DB) (*sql.Tx, error) {
	return db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
}

func (sqlite) update(ctx context.Context, tx *sql.Tx, characters []*Character) ([]int64, error) {
	statement, err := tx.PrepareContext(ctx,
		`UPDATE characters SET (`+stateColumns+`) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?`)
	if err != nil {
		return nil, err
	}
	defer func() { _ = statement.Close() }()
	// The transaction watches ctx already; the driver would start a goroutine for every row.
	ctx = context.WithoutCancel(ctx)
	found := make([]int64, 0, len(characters))
	for _, c := range characters {
		rows, err := affected(statement.ExecContext(ctx, c.Zone, c.Pos.X, c.Pos.Y, c.Pos.Z, c.Facing,
			c.Health, c.Mana, c.Level, c.Experience, c.Coin, encodeBag(&c.Bag), c.Data, c.ID))
		if err != nil {
			return nil, err
		}
		if rows > 0 {
			found = append(found, c.ID)
		}
	}
	return found, nil
}

// restored has nothing to do: AUTOINCREMENT follows the ids that are inserted.
func (sqlite) restored(context.Context, *sql.Tx) error { return nil }

func (sqlite) blamesRecord(err error) bool {
	fault, ok := errors.AsType[*driver.Error](err)
	return ok && fault.Code()&0xff == codes.SQLITE_CONSTRAINT
}
