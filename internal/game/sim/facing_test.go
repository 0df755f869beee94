package sim_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

func TestAnEntityTurnsOnlyByMoreThanTwoDegrees(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		var e sim.Entity
		e.Facing = geom.Angle(random.Uint32())
		point := geom.FromPolar(e.Facing+geom.Angle(random.IntN(1200)-600), 2+random.Int32N(geom.Limit)>>random.IntN(28))
		want := e.Facing
		if bearing := e.Body.Pos.Bearing(point); bearing.Apart(want) > geom.Quarter/45 {
			want = bearing
		}
		if e.Face(point); e.Facing != want {
			t.Fatalf("it faces %d for %v; want %d", e.Facing, point, want)
		}
	}
}
