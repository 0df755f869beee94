package simulator

import (
	"slices"
	"testing"
	"time"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content/worlddir"
	"github.com/ninegrid/ninegrid/internal/host/cluster/regions"
	"github.com/ninegrid/ninegrid/nav"
)

const plainSide = 2000 * geom.Metre

// newPlain is a 2 km map with patrolling NPCs, on which players start up to 900 m from the middle. No process runs yet.
func newPlain(t *testing.T, npcs int) *stage {
	const cell = 8 * geom.Metre
	b, _ := nav.NewBuilder(geom.Vec{}, cell, plainSide/cell+1, plainSide/cell+1)
	for x := range plainSide/cell + 1 {
		for z := range plainSide/cell + 1 {
			b.AddFloor(x, z, nav.Floor{})
		}
	}
	ground, _ := b.Build()
	world, err := worlddir.OnMap(ground).SetSpawn(geom.Vec{X: plainSide / 2, Z: plainSide / 2}).Set("aoi.size", 12).Populate(npcs).Compile()
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{T: t, simulation: newSimulation(Options{Seed: 1}, false)}
	s.world, s.scatter, s.resting, s.jitter = world, 900*geom.Metre, true, 2*time.Millisecond
	return s
}

// roam sends a player to a new point nearby every few seconds.
func (p *player) roam() {
	p.after(2*time.Second+p.upTo(8*time.Second), p.roam)
	if self := p.Entity(p.Resync.Self); self != nil {
		near := func(x int32) int32 {
			return min(max(x+p.random.Int32N(120*geom.Metre)-60*geom.Metre, 0), plainSide)
		}
		p.walkTo(geom.Vec{X: near(self.Motion.Pos.X), Z: near(self.Motion.Pos.Z)})
	}
}

// countMoves counts the changes to the regions in some time.
func (s *stage) countMoves(length time.Duration) (moves int) {
	regions := func() []regions.Region { return s.hosts[0].member.Layout().Regions }
	for end := s.now + length; s.now < end; {
		before := regions()
		if s.wait(250 * time.Millisecond); !slices.Equal(before, regions()) {
			moves++
		}
	}
	return moves
}

// The world is a smaller model of one with 100,000 NPCs and 50 players. With so few players, its load is noisier.
func TestRegionsSettleAmongSleepers(t *testing.T) {
	s := newPlain(t, 20_000)
	s.populate(3, 1, 12)
	for _, p := range s.players {
		p.roam()
	}
	s.wait(500 * time.Millisecond)
	early, late := s.countMoves(time.Minute), s.countMoves(time.Minute)
	if early > 3 || late > 4 {
		t.Errorf("regions moved %d times in the first minute, and %d in the second", early, late)
	}
	for _, h := range s.hosts {
		if h.shrinks == 0 || h.shrinks > 2+early+late {
			t.Errorf("%s shrank %d times", h.member.Name, h.shrinks)
		}
	}
	for _, load := range s.hosts[0].member.Status().Loads {
		if load.Players == 0 {
			t.Errorf("a node has no players: %+v", load)
		}
	}
}
