package replicate

import (
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Viewer is one client's view of the world.
type Viewer struct {
	Session link.Session
	// Paused holds back packets. State merges meanwhile, and reliable events wait.
	Paused bool
	// answered is whether a request's result has been queued since the last send. A player waits for that, so it goes at once.
	answered bool

	character int64
	id        wire.ID
	index     int
	// offset staggers its sends and reselections against other viewers'.
	offset uint32
	// cache is nil until its first packet.
	cache       *zoneCache
	slot        int32
	sent, sends uint32

	// tracks, ids and priorities are indexed by handle. Handle 0 is its own character. A free handle's id means nothing.
	tracks []track
	ids    []wire.ID
	// priorities is empty unless the last send had to leave some news out.
	priorities []uint32
	// crowded is whether the last reselection found more entities in range than the view cap.
	crowded bool
	// cutoff is the rank of the farthest entity that it then kept.
	cutoff   int64
	pins     pins
	queue    eventQueue
	baseline baseline
	// imported lists, by handle, the entities that the client knew on its previous node. It is nil after the first send here.
	imported []wire.ID
	// importedZone is the zone of those entities. The player may leave it before the first send.
	importedZone *sim.Zone
	arriving     bool
}
