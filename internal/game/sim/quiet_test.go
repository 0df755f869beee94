package sim_test

import (
	"slices"
	"testing"

	"github.com/ninegrid/ninegrid/internal/game/combat"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/game/simtest"
	"github.com/ninegrid/ninegrid/internal/game/systems"
)

// restless is a system that keeps every entity busy.
type restless struct{}

func (restless) Register(r *sim.Registry) {
	r.On(sim.Act, sim.AllKinds, func(*sim.TickContext, *sim.Entity) {})
}

func TestQuietNPCsMissNothing(t *testing.T) {
	quiet := simtest.NewBattle(t, 5, battleStart)
	busy := simtest.BattleIn(quiet.Content, 5, battleStart, systems.Set{Game: restless{}})
	skipped := 0
	for range battleTicks / 3 {
		quiet.Advance()
		busy.Advance()
		a, b := quiet.Zones[0], busy.Zones[0]
		if !slices.Equal(a.Events, b.Events) || !slices.Equal(a.Active, b.Active) {
			t.Fatalf("the events or the awake entities differ in tick %d", quiet.Tick)
		}
		for _, slot := range a.Active {
			e, twin := &a.Entities[slot], &b.Entities[slot]
			if e.State != twin.State || e.Steering != twin.Steering || *combat.Of(e).Fighter != *combat.Of(twin).Fighter || twin.WasQuiet() {
				t.Fatalf("%d differs in tick %d", e.ID, quiet.Tick)
			}
			if e.WasQuiet() {
				skipped++
			}
		}
	}
	if skipped < 5*battleTicks {
		t.Errorf("NPCs were quiet only %d times", skipped)
	}
}
