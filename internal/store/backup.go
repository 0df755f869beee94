package store

import (
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Contents counts a backup's rows by table.
type Contents map[string]int

func (c Contents) String() string {
	return fmt.Sprintf("accounts: %d, characters: %d, bans: %d", c["accounts"], c["characters"], c["bans"])
}

// Backup copies a store as it is at one moment, without holding up the servers that use it.
// The file appears whole or not at all. Unless overwrite is set, one that exists gives [os.ErrExist].
func Backup(ctx context.Context, location, file string, overwrite bool) (contents Contents, err error) {
	defer func() { err = doing("backing up "+Describe(location)+" to "+Describe(file), err) }()
	if err := checkFileName(file); err != nil {
		return nil, err
	}
	if overwrite {
		if err := checkOverwritable(file); err != nil {
			return nil, err
		}
	} else if _, err := os.Lstat(file); err == nil {
		return nil, os.ErrExist
	}
	s, err := open(ctx, location, copying, noTenant)
	if err != nil {
		return nil, err
	}
	defer func() { _ = s.Close() }()
	return s.backUp(ctx, file)
}

// checkOverwritable lets a backup replace only another, so that a slip can't destroy the database itself.
func checkOverwritable(file string) error {
	old, err := os.Open(file)
	if os.IsNotExist(err) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = old.Close() }()
	if info, err := old.Stat(); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	}
	_, err = openArchive(old)
	return doing("the file will not be overwritten", err)
}

func (s *Store) backUp(ctx context.Context, file string) (Contents, error) {
	tx, err := s.engine.snapshot(ctx, s.reader)
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }()
	contents := Contents{}
	return contents, writeWhole(file, func(w io.Writer) error {
		packed := gzip.NewWriter(w)
		lines := json.NewEncoder(packed)
		if err := lines.Encode(header{backupFormat, BackupVersion}); err != nil {
			return err
		}
		for i := range tables {
			if err := dump(ctx, tx, &tables[i], lines, contents); err != nil {
				return err
			}
		}
		return packed.Close()
	})
}

func dump(ctx context.Context, tx *sql.Tx, t *table, lines *json.Encoder, contents Contents) error {
	if err := lines.Encode(t); err != nil {
		return err
	}
	rows, err := tx.QueryContext(ctx, `SELECT `+strings.Join(t.Columns, ", ")+` FROM `+t.Name)
	if err != nil {
		return err
	}
	row := t.newRow()
	return each(rows, func() error {
		if err := rows.Scan(row...); err != nil {
			return err
		}
		contents[t.Name]++
		return lines.Encode(row)
	})
}

// writeWhole durably replaces a file, readable by its owner alone, or leaves it as it was.
func writeWhole(file string, write func(io.Writer) error) error {
	folder := filepath.Dir(file)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	partial, err := os.CreateTemp(folder, filepath.Base(file)+".partial-*")
	if err != nil {
		return err
	}
	defer func() { _, _ = partial.Close(), os.Remove(partial.Name()) }()
	if err := write(partial); err != nil {
		return err
	}
	if err := partial.Sync(); err != nil {
		return err
	}
	if err := partial.Close(); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), file); err != nil {
		return err
	}
	if entries, err := os.Open(folder); err == nil {
		_, _ = entries.Sync(), entries.Close() // Windows can't sync a folder
	}
	return nil
}
