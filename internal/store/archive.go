package store

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// BackupVersion is the version of the backup format: gzipped lines of JSON. After the
// header come the tables in order, each as its heading and then an array per row.
const BackupVersion = 1

const (
	backupFormat = "ninegrid-backup"
	maxLine      = 1 << 20
)

type header struct {
	Format  string `json:"format"`
	Version int64  `json:"version"`
}

type table struct {
	Name    string   `json:"table"`
	Columns []string `json:"columns"`
	kinds   string   // for each column: (i)nteger, (t)ext or (b)ytes
}

// tables is what a backup holds, with each table after those it refers to.
var tables = []table{
	{"settings", columns(`name, value`), "tt"},
	{"accounts", columns(`name, password_hash, created_at`), "tti"},
	{"bans", columns(`account, reason, ends_at`), "tti"},
	{"characters", columns(`name_key, ` + characterColumns), "tittiiitiiiiiiiiibb"},
	{"drops", columns(`run, entity, character_id, claim_number, claimed_at`), "iiiii"},
}

func columns(list string) []string { return strings.Split(list, ", ") }

// newRow gives pointers that both SQL and JSON can fill in and read.
func (t *table) newRow() []any {
	row := make([]any, len(t.kinds))
	for i, kind := range t.kinds {
		switch kind {
		case 'i':
			row[i] = new(int64)
		case 't':
			row[i] = new(string)
		default:
			row[i] = new([]byte)
		}
	}
	return row
}

// archiveReader reads a backup a line ahead. Gzip's checksum catches a file that is cut short or damaged.
type archiveReader struct {
	lines  *bufio.Scanner
	number int
	ended  bool
}

func openArchive(r io.Reader) (*archiveReader, error) {
	notBackup := errors.New("this is not a ninegrid backup")
	plain, err := gzip.NewReader(r)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", notBackup, err)
	}
	a := &archiveReader{lines: bufio.NewScanner(plain)}
	a.lines.Buffer(nil, maxLine)
	if err := a.advance(); err != nil {
		return nil, err
	}
	var h header
	if json.Unmarshal(a.lines.Bytes(), &h) != nil || h.Format != backupFormat || h.Version < 1 {
		return nil, notBackup
	}
	if err := refuseNewer(h.Version, BackupVersion); err != nil {
		return nil, err
	}
	return a, a.advance()
}

func (a *archiveReader) advance() error {
	a.number++
	a.ended = !a.lines.Scan()
	if err := a.lines.Err(); err != nil {
		return fmt.Errorf("the backup is damaged or cut short: %w", err)
	}
	return nil
}

func (a *archiveReader) damaged(cause string) error {
	return fmt.Errorf("the backup is damaged at line %d: %s", a.number, cause)
}

func (a *archiveReader) beginTable(t *table) error {
	var found table
	if json.Unmarshal(a.lines.Bytes(), &found) != nil || found.Name != t.Name || !slices.Equal(found.Columns, t.Columns) {
		return a.damaged("expected the heading of " + t.Name)
	}
	return a.advance()
}

// row returns the table's next row, or nil after its last.
func (a *archiveReader) row(t *table) ([]any, error) {
	if line := a.lines.Bytes(); len(line) == 0 || line[0] != '[' {
		return nil, nil
	}
	row := t.newRow()
	if json.Unmarshal(a.lines.Bytes(), &row) != nil || len(row) != len(t.Columns) {
		return nil, a.damaged("not a row of " + t.Name)
	}
	return row, a.advance()
}
