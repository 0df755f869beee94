package replicate

import "github.com/ninegrid/ninegrid/aoi"

// maxChanges is the most changes that are kept for a viewer. Past that, looking at its whole range is as quick.
const maxChanges = 128

// rangeChanges is what has entered or left a player's area of interest since its last send.
type rangeChanges struct {
	// list is oldest first, and may name a slot more than once.
	list []rangeChange
	// all is set if list is incomplete.
	all bool
	// leavesOnly is set for a crowded viewer, which takes in newcomers only when it reselects.
	leavesOnly bool
}

// rangeChange is a slot, and then a bit that is set if it entered.
type rangeChange int32

func (c rangeChange) slot() int32   { return int32(c >> 1) }
func (c rangeChange) entered() bool { return c&1 != 0 }

func (cache *zoneCache) noteChanges(changes []aoi.Change) {
	for _, change := range changes {
		switch c := &cache.changes[change.Watcher]; {
		case c.leavesOnly && change.Enter:
		case len(c.list) == maxChanges:
			c.all = true
		default:
			c.list = append(c.list, rangeChange(change.Subject<<1)|rangeChange(boolToInt(change.Enter)))
		}
	}
}
