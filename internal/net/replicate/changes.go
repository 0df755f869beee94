package replicate

import (
	"github.com/ninegrid/ninegrid/aoi"
)

// rangeChanges is what has entered or left a player's area of interest since its last send.
type rangeChanges struct {
	count uint8
	// all is set if the list is incomplete.
	all bool
	// list is oldest first, and may name a slot more than once. Past its length, looking at the whole range is as quick.
	list [128]rangeChange
}

// rangeChange is a slot, and then a bit that is set if it entered.
type rangeChange int32

func (c rangeChange) slot() int32   { return int32(c >> 1) }
func (c rangeChange) entered() bool { return c&1 != 0 }

func (cache *zoneCache) noteChanges(changes []aoi.Change) {
	for _, change := range changes {
		v := cache.viewers[change.Watcher]
		if v == nil || v.cache != cache || v.slot != change.Watcher {
			continue
		}
		switch c := &v.changes; {
		case v.crowded && change.Enter: // it takes in newcomers only when it reselects
		case int(c.count) == len(c.list):
			c.all = true
		default:
			c.list[c.count] = rangeChange(change.Subject<<1) | rangeChange(boolToInt(change.Enter))
			c.count++
		}
	}
}
