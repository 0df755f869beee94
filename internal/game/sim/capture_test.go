package sim_test

import (
	"bytes"
	"testing"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/game/simtest"
)

// Players jump about and the tables are reloaded while the capture is prepared, so that sleepers which it has encoded change.
func TestACaptureGivesTheCheckpointOfItsTick(t *testing.T) {
	s := simtest.NewScript(t)
	s.Run(`npc wolf
		spawn wolf 100,100 count=700 spread=95 wander=6
		player ann 10,10
		player bo 190,190
		wait 1s`)
	w := s.World
	w.Runner = simtest.Workers(3)
	for round := range 6 {
		capture, prepared := w.NewCapture(), 0
		for ready := false; !ready || prepared < 8*round; prepared++ {
			ready = capture.Prepare()
			w.Queue = append(w.Queue, sim.Command{Kind: sim.Teleport, Character: 1, Point: geom.Vec{X: int32(w.Tick%190) * geom.Metre, Z: int32(30*round) * geom.Metre}})
			if round == 3 && prepared == 10 {
				s.Run("set combat.corpse_time 9\nnpc wolf health=77\nreload")
			}
			w.Advance()
		}
		if z := w.Zones[0]; prepared < 2 || len(z.Active) > z.Count()-200 {
			t.Fatalf("it was ready after %d ticks, with %d of %d awake", prepared, len(z.Active), z.Count())
		}
		capture.Take()
		want := w.Checkpoint(nil)
		w.Advance()
		if !bytes.Equal(bytes.Join(capture.Encode(func() {}), nil), want) {
			t.Fatalf("in round %d, the capture differs from the checkpoint", round)
		}
	}
}

func TestACaptureOfABattleIsNotChangedByLaterTicks(t *testing.T) {
	b := simtest.NewBattle(t, 4, battleStart)
	for range 3 {
		capture := b.NewCapture()
		for range 40 {
			capture.Prepare()
			b.Advance()
		}
		capture.Take()
		want := b.Checkpoint(nil)
		for range 10 {
			b.Advance()
		}
		if !bytes.Equal(bytes.Join(capture.Encode(func() {}), nil), want) {
			t.Fatalf("by tick %d, the capture differs from the checkpoint", b.Tick)
		}
	}
}
