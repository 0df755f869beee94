package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/persist/store/stmtcache"
)

const (
	readOptions  = "?mode=rw&_pragma=busy_timeout(5000)&_pragma=query_only(1)"
	writeOptions = "?mode=rw&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(1)&_pragma=foreign_keys(1)&_pragma=secure_delete(fast)&_txlock=immediate"
)

type sqlite struct {
	folder string
	opened os.FileInfo // the database's file, as it was opened
}

func (e *sqlite) uri() string {
	return "file:" + url.PathEscape(filepath.ToSlash(e.path(databaseFile)))
}

func (e *sqlite) connect(ctx context.Context, s *Store, why purpose) error {
	if why != backingUp {
		unlock, err := e.lock()
		if err != nil {
			return err
		}
		s.closers = append(s.closers, unlock)
	}
	if err := e.prepareFile(why); err != nil {
		return err
	}
	uri := e.uri()
	writer, err := driver.NewConnector(uri + writeOptions)
	if err != nil {
		return err
	}
	s.writer = s.pool(stmtcache.Open(writer), 1)
	reader, err := driver.NewConnector(uri + readOptions)
	if err != nil {
		return err
	}
	s.reader = s.pool(stmtcache.Open(reader), 4)
	if why == restoring {
		return e.verify(ctx)
	}
	return nil
}

// verify reads every page, on a connection of its own so that no cache can hide damage.
func (e *sqlite) verify(ctx context.Context) error {
	db, err := sql.Open("sqlite", e.uri()+readOptions)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return e.explain(err)
	}
	return damaged(oneLine{errors.New(strings.TrimPrefix(verdict, "*** in database main ***"))})
}

func damaged(cause error) error {
	return fmt.Errorf("%w (%s: %w): restore a backup", ErrDamaged, databaseFile, cause)
}

// checkReferences finds a row whose owner was deleted by hand, with foreign keys off as they are in SQLite's shell.
func (*sqlite) checkReferences(ctx context.Context, db *sql.DB) error {
	var table, parent string
	err := db.QueryRowContext(ctx, `SELECT "table", parent FROM pragma_foreign_key_check LIMIT 1`).Scan(&table, &parent)
	if err != nil {
		return noRowsMeans(nil, err)
	}
	return fmt.Errorf("%w: a row of %s belongs to one that is missing from %s, so the backup could not be restored: delete the rows that PRAGMA foreign_key_check lists",
		ErrDamaged, table, parent)
}

// afterSave checks the file, because SQLite commits without noticing that its file has been deleted or truncated.
func (e *sqlite) afterSave(ctx context.Context, err error) error {
	return cmp.Or(e.checkWritable(ctx, nil), e.explain(err))
}

func (e *sqlite) explain(err error) error {
	fault, ok := errors.AsType[*driver.Error](err)
	if !ok || errors.Is(err, ErrDamaged) {
		return err
	}
	switch fault.Code() & 0xff {
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return damaged(err)
	case codes.SQLITE_IOERR, codes.SQLITE_FULL, codes.SQLITE_CANTOPEN, codes.SQLITE_READONLY:
		if cause := e.tryWriting(); cause != nil {
			return fmt.Errorf("the folder can't be written to: %w (%w)", cause, err)
		}
	}
	return err
}

func (*sqlite) migrate(ctx context.Context, db *sql.DB) error {
	return upgrade(ctx, db, goose.DialectSQLite3, "sqlite")
}

func (*sqlite) snapshot(ctx context.Context, db *sql.DB) (*sql.Tx, error) {
	return db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
}

// updateRows writes each character's state to its row, and returns the ids that have no row or a later operation there.
func updateRows(ctx context.Context, tx *sql.Tx, characters []*saved.Character) (missing map[int64]bool, err error) {
	if len(characters) == 0 {
		return nil, nil
	}
	const update = `UPDATE characters SET level = ?1, sections = ?2, last_operation = ?3 WHERE id = ?4 AND last_operation <= ?3`
	// The transaction watches ctx already; the driver would start a goroutine for every row.
	ctx = context.WithoutCancel(ctx)
	missing = map[int64]bool{}
	for _, c := range characters {
		rows, err := affected(tx.ExecContext(ctx, update, c.Level, c.Sections, c.LastOperation, c.ID))
		if err != nil {
			return nil, err
		}
		if rows == 0 {
			missing[c.ID] = true
		}
	}
	return missing, nil
}

// restored drops the saves of the world that was replaced.
func (*sqlite) restored(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM save_log`)
	return err
}

func (*sqlite) blamesRecord(err error) bool { return isConstraint(err) }

func isConstraint(err error) bool {
	fault, ok := errors.AsType[*driver.Error](err)
	return ok && fault.Code()&0xff == codes.SQLITE_CONSTRAINT
}
