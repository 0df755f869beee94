package cluster

import "time"

// clock follows the database's, so that every process numbers ticks alike.
type clock struct {
	// zero is the database's time when the steady clock read 0.
	zero time.Time
}

func (c *clock) at(now time.Duration) time.Time { return c.zero.Add(now) }

// agree moves the clock no more than it must, to have read that time at some moment from earliest to latest.
func (c *clock) agree(read time.Time, earliest, latest time.Duration) {
	if c.at(latest).Before(read) {
		c.zero = read.Add(-latest)
	} else if c.at(earliest).After(read) {
		c.zero = read.Add(-earliest)
	}
}
