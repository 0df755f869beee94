package sim_test

import (
	"bytes"
	"testing"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/game/simtest"
	"github.com/ninegrid/ninegrid/internal/game/systems"
)

const wolves = `npc wolf
	spawn wolf 100,100 count=90 spread=20 wander=6
	player ann 100,100
	wait 1s`

func TestANodeStartsWithNoNPCs(t *testing.T) {
	s := simtest.NewScript(t)
	s.Run(wolves)
	z := sim.NewRemote(s.World.Content, sim.Config{}, systems.Set{}.List()...).Zones[0]
	if !z.Remote || cap(z.Entities) > 0 {
		t.Errorf("its zone has room for %d entities, and Remote is %v", cap(z.Entities), z.Remote)
	}
}

func TestShrinkingClosesGapsAndChangesNoState(t *testing.T) {
	s := simtest.NewScript(t)
	s.Run(wolves)
	w, z := s.World, s.World.Zones[0]
	for slot := 0; slot < 90; slot += 2 {
		z.Remove(&z.Entities[slot])
	}
	want := w.Checkpoint(nil)
	if z.Shrink(); !bytes.Equal(w.Checkpoint(nil), want) {
		t.Error("the checkpoint has changed")
	}
	first, last := z.Entities[1].History(), z.Entities[89].History()
	if rows := (uintptr(unsafe.Pointer(last))-uintptr(unsafe.Pointer(first)))/unsafe.Sizeof(*first) + 1; rows != 45 {
		t.Errorf("45 NPCs take %d rows", rows)
	}
}
