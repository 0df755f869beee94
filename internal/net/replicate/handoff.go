package replicate

import (
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// ViewerHandoff carries a viewer to another node with its player, so that the client sees no
// border: every handle keeps its entity, and the sends keep their timing.
type ViewerHandoff struct {
	Paused bool `tag:"1"`
	// Known lists, by handle, the entities that the client knows. It is empty if the client has yet to be told of its zone.
	Known []wire.ID `tag:"2"`
	// Phase is how many ticks ago a send was due.
	Phase uint32 `tag:"3"`
	// Events and Sums are its event queue.
	Events []byte      `tag:"4"`
	Sums   [2][2]int64 `tag:"5"`
}

// Export describes all that a viewer's client knows, and has yet to be told.
func (r *Replicator) Export(v *Viewer) ViewerHandoff {
	h := ViewerHandoff{Paused: v.Paused, Phase: r.phase(v.offset), Events: v.queue.bytes, Sums: v.queue.sums}
	switch z, self := r.world.Player(v.character); {
	case v.imported != nil && v.importedZone == z:
		h.Known = v.imported
	case v.cache != nil && v.cache.zone == z && v.slot == self.Slot:
		h.Known = make([]wire.ID, len(v.tracks))
		for handle, t := range v.tracks {
			if t.known() {
				h.Known[handle] = v.ids[handle]
			}
		}
	}
	return h
}

// Import starts a viewer from a handoff, and keeps the handoff's memory. The viewer gets no events
// of its first tick here: the host knows which events it has had, and calls Replay for the rest.
func (r *Replicator) Import(session link.Session, character int64, h *ViewerHandoff) *Viewer {
	v := r.Add(session, character)
	v.Paused, v.queue, v.arriving = h.Paused, eventQueue{h.Events, h.Sums}, true
	if period := uint32(r.Pace.TicksPerSend); len(h.Known) > 0 {
		v.imported = h.Known
		v.importedZone, _ = r.world.Player(character)
		v.offset += (h.Phase + period - r.phase(v.offset)) % period
		v.turn().offset = v.offset
	}
	return v
}

// inherit finds the entities that the client knows on this node. Those that aren't here leave at the next reselection.
func (v *Viewer) inherit() {
	for handle, id := range v.imported {
		t := track{slot: v.slot, sent: free}
		if id != 0 {
			t.sent = inherited
		}
		if e := v.cache.zone.Find(id); e != nil {
			t.slot = e.Slot
		}
		if handle > 0 {
			v.tracks, v.ids = append(v.tracks, t), append(v.ids, id)
		} else if t.used() {
			v.tracks[0].sent = inherited
		}
	}
	v.imported, v.importedZone = nil, nil
}
