package store

import (
	"database/sql"
)

// Writer lets tests damage, limit and inspect the database itself.
func (s *Store) Writer() *sql.DB { return s.writer }
