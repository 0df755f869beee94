package stmtcache

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"slices"
	"testing"

	"modernc.org/sqlite"
)

// counter counts the statements that real connections prepare.
type counter struct {
	driver.Connector
	prepared int
}

type countedConn struct {
	driverConn
	counter *counter
}

func (c *counter) Connect(ctx context.Context) (driver.Conn, error) {
	return countedConn{must(c.Connector.Connect(ctx)).(driverConn), c}, nil
}

func (c countedConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	c.counter.prepared++
	return c.driverConn.PrepareContext(ctx, query)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func begin(t *testing.T) (*sql.Tx, *counter) {
	c := &counter{Connector: must(sqlite.NewConnector(":memory:"))}
	db := Open(c)
	tx := must(db.Begin())
	t.Cleanup(func() { _, _ = tx.Rollback(), db.Close() })
	must(tx.Exec(`CREATE TABLE numbers (n INTEGER PRIMARY KEY); INSERT INTO numbers VALUES (1), (2), (3)`))
	c.prepared = 0
	return tx, c
}

// from reads the numbers from one on, and calls visit while the rows are open.
func from(tx *sql.Tx, first int, visit func(int)) (all []int) {
	rows := must(tx.Query(`SELECT n FROM numbers WHERE n >= $1 ORDER BY n`, first))
	defer rows.Close()
	for rows.Next() {
		var n int
		must(0, rows.Scan(&n))
		if all = append(all, n); visit != nil {
			visit(n)
		}
	}
	return must(all, rows.Err())
}

func TestAQueryIsPreparedOnce(t *testing.T) {
	tx, c := begin(t)
	for n := 4; n < 10; n++ {
		must(tx.Exec(`INSERT INTO numbers VALUES ($1)`, n))
		if got := from(tx, n-1, nil); !slices.Equal(got, []int{n - 1, n}) {
			t.Errorf("from %d: %v", n-1, got)
		}
	}
	if c.prepared != 2 {
		t.Errorf("two queries were prepared %d times", c.prepared)
	}
}

func TestAQueryRunsInsideALoopOverItsOwnRows(t *testing.T) {
	tx, _ := begin(t)
	from(tx, 1, nil)
	var inner [][]int
	outer := from(tx, 1, func(n int) { inner = append(inner, from(tx, n+1, nil)) })
	if got := fmt.Sprint(outer, inner); got != "[1 2 3] [[2 3] [3] []]" {
		t.Error(got)
	}
}

func TestStatementsOutliveFailuresAndChangesOfSchema(t *testing.T) {
	tx, _ := begin(t)
	for _, n := range []int{4, 4, 5} {
		before := len(from(tx, n, nil))
		if _, err := tx.Exec(`INSERT INTO numbers VALUES ($1)`, n); (err != nil) != (before == 1) {
			t.Errorf("inserting %d, of which there were %d: %v", n, before, err)
		}
	}
	must(tx.Exec(`DROP TABLE numbers; CREATE TABLE numbers (name TEXT, n INTEGER); INSERT INTO numbers VALUES ('nine', 9)`))
	if got := from(tx, 1, nil); !slices.Equal(got, []int{9}) {
		t.Errorf("the new table has %v", got)
	}
}

func TestAConnectionKeepsABoundedNumber(t *testing.T) {
	tx, c := begin(t)
	for range 2 {
		for n := range 2 * maxIdle {
			must(tx.Exec(fmt.Sprint(`SELECT `, n)))
		}
	}
	if c.prepared < 3*maxIdle {
		t.Errorf("%d queries that ran twice were prepared only %d times", 2*maxIdle, c.prepared)
	}
}
