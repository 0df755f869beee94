package cluster

import (
	"cmp"
	"slices"

	"github.com/ninegrid/ninegrid/internal/format/tagged"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// adapt brings handoffs through the last reload, as if their owner had run it. That may remove entities, and place new ones.
func (m *Member) adapt(old []handoff) (adapted []handoff) {
	ticks := map[wire.ID]int64{}
	world := m.world.Adapt(m.contents[m.layout.Content.Previous].World, func(w *sim.World) {
		for i := range old {
			p := &old[i]
			if ticks[p.id] = p.tick; p.zoneState {
				m.adaptedIn = m.world.Tick + 1
			}
			if err := p.decodeInto(w); err != nil {
				m.Log.Error("what another node encoded before the reload is damaged", "id", p.id, "error", err)
			}
		}
	})
	m.editor.NumberFrom(world.LastID())
	for p := range m.packAll(world) {
		p.body, p.tick = slices.Clone(p.body), cmp.Or(ticks[p.id], p.tick)
		adapted = append(adapted, p)
	}
	return adapted
}

func (p *handoff) decodeInto(w *sim.World) (err error) {
	switch {
	case p.dormant:
		return w.AddDormant(p.body, p.version)
	case !p.hasZone(w.Content):
		return tagged.ErrMalformed
	}
	z := w.FindOrAddZone(p.zone, p.instance)
	if p.zoneState {
		return w.Editor().AdoptZoneState(z, p.body, p.version)
	}
	_, err = z.Adopt(p.body, p.version, w.Tick)
	return err
}

// adaptOutdated adapts the lost handoffs that are from before the reload, in place. Dormant instances stay first in the list.
func (m *Member) adaptOutdated(lost []handoff) []handoff {
	var outdated []handoff
	all := lost[:0]
	for _, p := range lost {
		if m.outdated(p.tick) {
			outdated = append(outdated, p)
		} else {
			all = append(all, p)
		}
	}
	if outdated != nil {
		all = append(all, m.adapt(outdated)...)
		slices.SortStableFunc(all, func(a, b handoff) int { return cmp.Compare(a.rank(), b.rank()) })
	}
	return all
}
