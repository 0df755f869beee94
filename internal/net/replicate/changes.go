package replicate

import (
	"github.com/ninegrid/ninegrid/aoi"
)

// rangeChanges is what has entered or left a player's area of interest since its last send.
type rangeChanges struct {
	count uint8
	// list is oldest first, and may name a slot more than once. Past its length, looking at the whole range is as quick.
	list [128]rangeChange
}

// rangeChange is a slot, and then a bit that is set if it entered.
type rangeChange int32

func (c rangeChange) slot() int32   { return int32(c >> 1) }
func (c rangeChange) entered() bool { return c&1 != 0 }

// interest is which changes of a slot's range are worth noting. A crowd makes so many that most must be dropped with no look at the viewer.
type interest uint8

const (
	// inNone also tells a viewer that its list is incomplete.
	inNone interest = iota
	// inLeaves is for a crowded viewer, which takes in newcomers only when it reselects.
	inLeaves
	inAll
)

func (v *Viewer) interest() interest { return inAll - interest(boolToInt(v.crowded)) }

func (cache *zoneCache) noteChanges(changes []aoi.Change) {
	interests := cache.interests
	for _, change := range changes {
		if interests[change.Watcher] <= interest(boolToInt(change.Enter)) {
			continue
		}
		switch v := cache.viewers[change.Watcher]; {
		case v.cache != cache || v.slot != change.Watcher:
			interests[change.Watcher], cache.viewers[change.Watcher] = inNone, nil
		case int(v.changes.count) == len(v.changes.list):
			interests[change.Watcher] = inNone
		default:
			v.changes.list[v.changes.count] = rangeChange(change.Subject<<1) | rangeChange(boolToInt(change.Enter))
			v.changes.count++
		}
	}
}
