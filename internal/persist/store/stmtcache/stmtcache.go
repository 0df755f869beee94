// Package stmtcache keeps each connection's prepared statements, for a driver that would otherwise parse a query every time
// that it runs. In SQLite, parsing a short query costs more than running it.
package stmtcache

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
)

// maxIdle is how many statements a connection keeps. A running world uses fewer.
const maxIdle = 256

// Open is [sql.OpenDB] with the cache.
func Open(inner driver.Connector) *sql.DB { return sql.OpenDB(connector{inner}) }

type connector struct{ driver.Connector }

// driverConn is what the cache needs of a connection, or passes on.
type driverConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	opened, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	inner, ok := opened.(driverConn)
	if !ok {
		return nil, errors.Join(fmt.Errorf("%T takes no contexts", opened), opened.Close())
	}
	return &conn{inner, map[string]statement{}}, nil
}

// conn needs no lock, since package sql makes one call at a time on a connection and its rows.
type conn struct {
	driverConn
	// idle lacks a statement while its rows are open, so that the same query can run inside a loop over them.
	idle map[string]statement
}

func (c *conn) take(ctx context.Context, query string) (statement, error) {
	if s, ok := c.idle[query]; ok {
		delete(c.idle, query)
		return s, nil
	}
	prepared, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	s, ok := prepared.(statement)
	if !ok {
		return nil, errors.Join(fmt.Errorf("%T takes no contexts", prepared), prepared.Close())
	}
	return s, nil
}

// put keeps a statement unless its run failed, which may have left it in any state.
func (c *conn) put(query string, s statement, failure error) {
	if failure != nil || c.idle[query] != nil {
		_ = s.Close()
		return
	}
	if len(c.idle) == maxIdle {
		c.closeIdle()
	}
	c.idle[query] = s
}

func (c *conn) closeIdle() {
	for _, s := range c.idle {
		_ = s.Close()
	}
	clear(c.idle)
}

func (c *conn) Close() error {
	c.closeIdle()
	return c.driverConn.Close()
}

func (c *conn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	result, err := s.ExecContext(ctx, args)
	c.put(query, s, err)
	return result, err
}

func (c *conn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	found, err := s.QueryContext(ctx, args)
	if err != nil {
		c.put(query, s, err)
		return nil, err
	}
	return &rows{found, c, query, s}, nil
}

type rows struct {
	driver.Rows
	conn      *conn
	query     string
	statement statement
}

func (r *rows) Close() error {
	err := r.Rows.Close()
	r.conn.put(r.query, r.statement, err)
	return err
}
