package replicate

import (
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Viewer is one client's view of the world. Its fields are in the order that makes a send touch the fewest cache lines.
type Viewer struct {
	// cache is nil until its first packet.
	cache *zoneCache
	slot  int32
	// crowded is whether the last reselection found more entities in range than the view cap.
	crowded bool
	changes rangeChanges

	character int64
	// cutoff is the rank of the farthest entity that the last reselection kept.
	cutoff     int64
	replicator *Replicator
	// imported lists, by handle, the entities that the client knew on its previous node. It is nil after the first send here.
	imported []wire.ID
	// importedZone is the zone of those entities. The player may leave it before the first send.
	importedZone *sim.Zone
	arriving     bool

	Session link.Session
	// Paused holds back packets. State merges meanwhile, and reliable events wait.
	Paused bool
	// answered is whether a request's result has been queued since the last send. A player waits for that, so it goes at once.
	answered bool
	// offset staggers its sends and reselections against other viewers'.
	offset uint32
	// index is where its turn is.
	index       int
	id          wire.ID
	sent, sends uint32
	// tracks, ids and priorities are indexed by handle. Handle 0 is its own character. A free handle's id means nothing.
	tracks []track
	ids    []wire.ID
	// priorities is empty unless the last send had to leave some news out.
	priorities []uint32
	queue      eventQueue
	baseline   baseline
	pins       pins
}

// Every send reads the first hotStart bytes of a Viewer, and those from hotFrom up to hotEnd.
const (
	hotStart = 64
	hotFrom  = unsafe.Offsetof(Viewer{}.Session)
	hotEnd   = unsafe.Offsetof(Viewer{}.pins) + unsafe.Offsetof(pins{}.dist2)
)

// turn is a viewer's place in the order of sends. It spares a tick a look at the viewers that are not due.
type turn struct {
	viewer *Viewer
	// offset is the viewer's. eager is set whenever it may be [Viewer.eager].
	offset uint32
	eager  bool
	// place is where it was at its last send.
	place uint16
}

// eager reports whether the viewer should be sent a packet out of turn.
func (v *Viewer) eager() bool { return v.answered || v.cache == nil && v.imported == nil }

func (v *Viewer) turn() *turn { return &v.replicator.turns[v.index] }

// Restart makes the viewer's next packet a resync.
func (v *Viewer) Restart() { v.cache, v.imported, v.turn().eager = nil, nil, true }
