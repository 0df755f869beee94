package cluster

import (
	"slices"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/memory"
	"github.com/ninegrid/ninegrid/internal/plain"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
	"github.com/ninegrid/ninegrid/nav"
)

// fadeTicks is how long a ghost outlasts its owner's claim, so that viewers keep it while it changes hands.
const fadeTicks = 20

// shown is an entity as some neighbours last heard of it.
type shown struct {
	id       wire.ID
	version  int64
	to       []*peer
	room     [2]*peer // for to, which is then in the cache with the rest
	likeness sim.Likeness
}

// ghost is an entity as one neighbour last told of it.
type ghost struct {
	ghostRecord
	name string
	// slot is where it was last put, as a hint.
	slot     int32
	likeness sim.Likeness
}

type (
	ghostRecord struct {
		zone    content.ZoneID
		version int64
	}
	doorsRecord struct {
		zone  content.ZoneID
		doors nav.Doors
	}
	fading struct {
		id             wire.ID
		version, until int64
	}
)

var (
	idCodec    = plain.For[wire.ID]()
	ghostCodec = plain.For[ghostRecord]()
	doorsCodec = plain.For[doorsRecord]()
)

// shareWorld tells the neighbours what the tick changed near them.
func (m *Member) shareWorld() {
	for _, p := range m.peers {
		if behind := len(p.unacked) >= backlogged; behind != p.behind {
			p.behind, m.rescan = behind, true
		}
	}
	for _, z := range m.world.Zones {
		m.remember(z)
		if z.Def().Instanced {
			continue
		}
		v := m.view(z)
		if m.rescan {
			for slot := range z.Entities {
				m.show(z, v, int32(slot))
			}
		} else if len(m.neighbours[z.ID]) > 0 {
			m.showActive(z, v)
		}
		m.shareEvents(z, v)
		m.hideGone(z, v)
		m.shareDoors(z, v)
	}
	m.rescan = false
	m.fade()
	m.forgetOld()
}

// showActive first finds those near a border, so that it can ask for their memory ahead of their turn.
func (m *Member) showActive(z *sim.Zone, v *zoneView) {
	const ahead = 4
	slots := v.bordering[:0]
	var room [8]*peer
	for _, slot := range z.Active {
		if e := &z.Entities[slot]; v.shown[slot] != nil || !e.Ghost() && len(m.audience(room[:0], z.ID, e)) > 0 {
			slots = append(slots, slot)
		}
	}
	for i, slot := range slots {
		if i+ahead < len(slots) {
			z.Entities[slots[i+ahead]].PrefetchLikeness()
			memory.Prefetch(v.shown[slots[i+ahead]])
		}
		m.show(z, v, slot)
	}
	v.bordering = slots
}

func (m *Member) show(z *sim.Zone, v *zoneView, slot int32) {
	e, s := &z.Entities[slot], v.shown[slot]
	if e.ID == 0 || e.Ghost() {
		return
	}
	var room [8]*peer
	to := m.audience(room[:0], z.ID, e)
	if s == nil {
		if len(to) == 0 {
			return
		}
		s = new(shown)
		s.to = s.room[:0]
		v.shown[slot], v.showing = s, append(v.showing, slot)
	}
	if s.id != e.ID || s.version != e.Version {
		m.hide(s, nil, false)
		s.id, s.version = e.ID, e.Version
	}
	m.hide(s, to, m.rescan && !m.belongs(z, e.Body.Pos))
	var likeness sim.Likeness
	e.Portray(&likeness)
	change, changed := plain.AppendChanges(idCodec.Append(m.scratch[:0], &e.ID), s.likeness[:], likeness[:])
	m.scratch = change
	for _, p := range to {
		if !slices.Contains(s.to, p) {
			var blank sim.Likeness
			m.write(p, recordShow)
			p.open = plain.AppendString(ghostCodec.Append(idCodec.Append(p.open, &e.ID), &ghostRecord{z.ID, e.Version}), e.Name)
			p.open, _ = plain.AppendChanges(p.open, blank[:], likeness[:])
			s.to = append(s.to, p)
		} else if changed {
			m.write(p, recordChange)
			p.open = append(p.open, change...)
		}
	}
}

// audience adds the members that need a ghost of e.
func (m *Member) audience(to []*peer, zone content.ZoneID, e *sim.Entity) []*peer {
	for i := range m.neighbours[zone] {
		if r := &m.neighbours[zone][i]; !e.Hidden && r.near(e.Body.Pos, m.reach[zone]) {
			if p := m.peer(r.Owner); p != nil && !p.behind && !slices.Contains(to, p) {
				to = append(to, p)
			}
		}
	}
	return to
}

// hide withdraws a ghost from all but some. If it has moved to another owner, it fades instead of going at once.
func (m *Member) hide(s *shown, but []*peer, moved bool) {
	s.to = slices.DeleteFunc(s.to, func(p *peer) bool {
		if slices.Contains(but, p) {
			return false
		}
		m.write(p, recordHide)
		p.open = flagCodec.Append(idCodec.Append(p.open, &s.id), &moved)
		return true
	})
}

var flagCodec = plain.For[bool]()

func (m *Member) hideGone(z *sim.Zone, v *zoneView) {
	v.showing = slices.DeleteFunc(v.showing, func(slot int32) bool {
		s := v.shown[slot]
		if z.Entities[slot].ID != s.id {
			m.hide(s, nil, false)
		}
		if len(s.to) == 0 {
			v.shown[slot] = nil
		}
		return len(s.to) == 0
	})
}

func (m *Member) readShow(p *peer, r *plain.Reader) {
	id := idCodec.Read(r)
	g := &ghost{ghostRecord: ghostCodec.Read(r), name: r.String()}
	if r.Changes().Apply(g.likeness[:]); !r.Failed() {
		p.ghosts[id] = g
		m.mirror(p, id, g, len(g.likeness))
	}
}

// readChanges takes a run of change records together, so that the waits for their memory overlap.
func (m *Member) readChanges(p *peer, r *plain.Reader) {
	type change struct {
		id    wire.ID
		words plain.Changes
		ghost *ghost
	}
	var room [runLength]change
	run := room[:0]
	for len(run) == 0 || len(run) < cap(run) && r.Skip(recordChange) {
		run = append(run, change{id: idCodec.Read(r), words: r.Changes()})
	}
	for i := range run {
		run[i].ghost = p.ghosts[run[i].id]
		memory.PrefetchStart(run[i].ghost, 3*64)
	}
	for _, c := range run {
		if c.ghost != nil {
			m.zone(c.ghost.zone).PrefetchGhost(c.ghost.slot)
		}
	}
	for _, c := range run {
		if c.ghost != nil {
			m.mirror(p, c.id, c.ghost, c.words.Apply(c.ghost.likeness[:]))
		}
	}
}

// mirror puts a neighbour's word in the zone. Only the first fresh bytes of the likeness are news.
func (m *Member) mirror(p *peer, id wire.ID, g *ghost, fresh int) {
	z := m.zone(g.zone)
	if z == nil {
		return
	}
	// Its new owner's word may have come before its old owner's last.
	e := z.Find(id)
	if e != nil && (!e.Ghost() || e.Version > g.version) || e == nil && m.lastSeen[id].version > g.version {
		return
	}
	if e == nil || e.Version != g.version {
		fresh = len(g.likeness)
	}
	if fresh == len(g.likeness) {
		m.sight(id, p.epoch, g.version)
	}
	if tenure := (sim.Tenure{Version: g.version, AsOf: p.readTick}); e == nil {
		z.AddGhost(g.name, &g.likeness, tenure)
	} else {
		z.UpdateGhost(e, &g.likeness, fresh, tenure)
		g.slot = e.Slot
	}
}

func (m *Member) readHide(p *peer, r *plain.Reader) {
	id, moved := idCodec.Read(r), flagCodec.Read(r)
	g := p.ghosts[id]
	switch delete(p.ghosts, id); {
	case g == nil:
	case moved:
		m.fading = append(m.fading, fading{id, g.version, m.world.Tick + fadeTicks})
	default:
		m.removeGhost(m.zone(g.zone), id, g.version)
	}
}

func (m *Member) removeGhost(z *sim.Zone, id wire.ID, version int64) {
	if z == nil {
		return
	}
	if e := z.Find(id); e != nil && e.Ghost() && e.Version <= version {
		if fleeting(e) {
			delete(m.lastSeen, id)
		} else {
			m.sight(id, m.lastSeen[id].owner, m.lastSeen[id].version)
		}
		z.Remove(e)
	}
}

func (m *Member) fade() {
	for len(m.fading) > 0 && m.fading[0].until <= m.world.Tick {
		for _, z := range m.world.Zones {
			m.removeGhost(z, m.fading[0].id, m.fading[0].version)
		}
		m.fading = m.fading[1:]
	}
}

func (m *Member) dropGhostsOf(epoch Address) {
	for _, z := range m.world.Zones {
		for i := range z.Entities {
			if e := &z.Entities[i]; e.Ghost() && m.lastSeen[e.ID].owner == epoch {
				z.Remove(e)
			}
		}
	}
}

// shareDoors has the holder of a zone's charter tell everyone of its doors.
func (m *Member) shareDoors(z *sim.Zone, v *zoneView) {
	if z.Elsewhere || v.doors == z.Doors && !m.rescan {
		return
	}
	v.doors, v.doorsTick = z.Doors, m.world.Tick
	for _, p := range m.peers {
		m.write(p, recordDoors)
		p.open = doorsCodec.Append(p.open, &doorsRecord{z.ID, z.Doors})
	}
}

func (m *Member) readDoors(p *peer, r *plain.Reader) {
	record := doorsCodec.Read(r)
	if z := m.zone(record.zone); z != nil && z.Elsewhere && p.readTick >= m.view(z).doorsTick {
		z.Doors, m.view(z).doorsTick = record.doors, p.readTick
	}
}
