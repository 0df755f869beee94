package cluster

import (
	"cmp"
	"slices"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
	"github.com/ninegrid/ninegrid/internal/persist/store"
)

// lost lists the candidates that nobody owns, in a fixed order.
func (m *Member) lost(c *roundState) []handoff {
	lost := make([]handoff, 0, len(c.candidates))
	for k, p := range c.candidates {
		if !c.owned[k] && (p.character == 0 && !c.inDormant(&p) || p.character != 0 && m.world.Tick-p.tick < stalePlayer) {
			lost = append(lost, p)
		}
	}
	// A dormant instance must be back before a player looks for it.
	slices.SortFunc(lost, func(a, b handoff) int { return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.id, b.id)) })
	return lost
}

func (p *handoff) rank() int {
	if p.dormant {
		return 0
	}
	return 1
}

func (m *Member) takeLostCharacters(c *roundState) {
	var ids []int64
	for _, p := range m.lost(c) {
		if p.character != 0 {
			ids = append(ids, p.character)
		}
	}
	c.calling = true
	m.take(ids, func(taken map[int64]*store.Taken) { c.calling, c.characters = false, taken })
}

// makeRoom grows each zone once for the NPCs that it is about to get. Drops count as NPCs, as a handoff's header has no kind.
func (m *Member) makeRoom(lost []handoff) {
	counts := map[content.ZoneID]int{}
	for i := range lost {
		if p := &lost[i]; p.character == 0 && !p.zoneState && p.instance.Key == 0 {
			counts[p.zone]++
		}
	}
	for _, z := range m.world.Zones {
		if z.Instance == (sim.Instance{}) {
			z.Reserve(wire.KindNPC, counts[z.ID])
		}
	}
	m.movedInBulk = m.movedInBulk || len(lost) > bulk
}

// restore adopts a handoff whose owner died. A character's belongings come from the store, which has all that was confirmed.
func (m *Member) restore(p *handoff, stored *store.Taken) {
	bootstrapping := p.version == 0
	p.version = m.nextVersion(p.version)
	if p.character != 0 {
		if stored == nil {
			return
		}
		p.version = max(p.version, stored.Version+1)
	}
	if p.dormant {
		m.adoptDormant(p)
		return
	}
	z := m.destination(p)
	if z == nil {
		return
	}
	if p.zoneState {
		m.adoptZoneState(z, p)
		return
	}
	e := m.adoptEntity(z, p, m.world.Tick)
	if e == nil {
		return
	}
	if m.editor.Recover(e, max(m.world.Tick-p.tick, 0)); !bootstrapping {
		m.Counts.Recovered++
	}
	if e.Player == nil {
		return
	}
	if err := m.editor.Rebase(e, &stored.Character); err != nil {
		m.Log.Error("could not load a character", "character", p.character, "error", err)
		m.editor.Remove(e)
		return
	}
	m.present[p.character] = true
	m.importPlayer(p.character, nil)
}

// loadZones applies the zones' sections to what was restored. Sections are saved at once, so they outrank a checkpoint.
func (m *Member) loadZones(sections []saved.ZoneSection, restored []handoff) {
	var states []content.ZoneID
	for i := range restored {
		if p := &restored[i]; p.zoneState && p.instance.Key == 0 {
			states = append(states, p.zone)
		}
	}
	if err := m.editor.LoadZones(sections, states); err != nil {
		m.Log.Error("could not load what a zone saved", "error", err)
	}
}
