package nav_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/nav"
)

// openGround is mostly level, with a few terraces, doors, holes, pillars and roofs.
func openGround(tb testing.TB, seed uint64) *nav.Map {
	rng := rand.New(rand.NewPCG(seed, 0))
	const side = 50
	b := newBuilder(tb, geom.Vec{X: rng.Int32N(9999) - 9000, Z: rng.Int32N(9999)}, []int32{800, 333, 50, 1024}[seed%4], side, side)
	b.AddArea("door", nav.NormalCost)
	terrace, door := rng.IntN(side), rng.IntN(side)
	for i := range side * side {
		x, z, floor := i%side, i/side, nav.Floor{}
		if x > terrace {
			floor.Y = int32(seed) * 100
		}
		if z > door {
			floor.Area = 1
		}
		switch rng.IntN(600) {
		case 0:
			continue
		case 1:
			b.AddObstacle(x, z, nav.Obstacle{Y: floor.Y + 1000, Height: 2000, Opaque: true})
		case 2:
			b.AddFloor(x, z, nav.Floor{Y: floor.Y + 1500})
		}
		b.AddFloor(x, z, floor)
	}
	return build(tb, b)
}

func TestFlatGroundAnswersAsItsColumnsDo(t *testing.T) {
	type answers struct {
		slid, ray   geom.Vec
		headroom    int32
		open, sight bool
	}
	for seed := range uint64(12) {
		quick, plain := openGround(t, seed), openGround(t, seed)
		if flat := plain.ForgetFlats(); flat < 20 {
			t.Fatalf("map %d has only %d flat tiles", seed, flat)
		}
		rng, step := rand.New(rand.NewPCG(seed, 1)), quick.Step()
		// Points are often on a border between columns, and sometimes off the map.
		offset := func(columns int32) int32 { return rng.Int32N(2*columns)*step/2 + rng.Int32N(3) - 1 }
		for range 5000 {
			from := quick.Origin().Add(geom.Vec{X: offset(52) - step, Y: rng.Int32N(6000) - 3000, Z: offset(52) - step})
			by, doors := geom.Vec{X: offset(12) - 6*step, Y: rng.Int32N(6000) - 3000, Z: offset(12) - 6*step}, randomDoors(rng)
			ask := func(m *nav.Map) (a answers) {
				a.slid, a.headroom = m.Slide(from, by.X, by.Z, doors)
				a.ray, a.open = m.Ray(from, from.Add(by), doors)
				a.sight = m.Sight(from, from.Add(by), doors)
				return a
			}
			if got, want := ask(quick), ask(plain); got != want {
				t.Fatalf("map %d, from %v by %v: got %+v, want %+v", seed, from, by, got, want)
			}
		}
	}
}
