package aoi_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninegrid/ninegrid/aoi"
	"github.com/ninegrid/ninegrid/geom"
)

const population = 24

// oracle compares every pair, in floating point.
type oracle struct {
	aoi.Config
	present, watcher [population]bool
	pos              [population]geom.Vec
	cell             [population][2]float64
	linked           [population][population]bool
}

func (o *oracle) put(id int32, pos geom.Vec) {
	size := float64(o.Size)
	x, z := float64(pos.X-o.Origin.X), float64(pos.Z-o.Origin.Z)
	stray := max(math.Abs(x-o.cell[id][0]*size), math.Abs(z-o.cell[id][1]*size)) - size/2
	if !o.present[id] || stray >= float64(min(o.Hysteresis, o.Size/2)) {
		o.cell[id] = [2]float64{math.RoundToEven(x / size), math.RoundToEven(z / size)}
	}
	o.present[id], o.pos[id] = true, pos
	for other := range int32(population) {
		cells := max(math.Abs(o.cell[id][0]-o.cell[other][0]), math.Abs(o.cell[id][1]-o.cell[other][1]))
		linked := cells == 0 || cells == 1 && o.Method == aoi.NineGrid
		if o.Method == aoi.Distance {
			linked = pos.Within(o.pos[other], o.Size) || o.linked[id][other] && pos.Within(o.pos[other], o.Size+o.Hysteresis)
		}
		linked = linked && o.present[other] && other != id
		o.linked[id][other], o.linked[other][id] = linked, linked
	}
}

func (o *oracle) remove(id int32) {
	o.present[id] = false
	for other := range population {
		o.linked[id][other], o.linked[other][id] = false, false
	}
}

func (o *oracle) sees(watcher, subject int32) bool {
	return o.watcher[watcher] && o.linked[watcher][subject]
}

func idsWhere(keep func(int32) bool) (ids []int32) {
	for id := range int32(population) {
		if keep(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func sameIDs(got, want []int32) bool {
	slices.Sort(got)
	return slices.Equal(got, want)
}

func TestMatchesOracle(t *testing.T) {
	for _, method := range methods {
		for seed := range uint64(40) {
			t.Run(fmt.Sprintf("%v/%d", method, seed), func(t *testing.T) { runAgainstOracle(t, method, seed) })
		}
	}
}

func runAgainstOracle(t *testing.T, method aoi.Method, seed uint64) {
	rng := rand.New(rand.NewPCG(seed, 1))
	pick := func(values ...int32) int32 { return values[rng.IntN(len(values))] }
	// Tiny sizes put entities on borders all the time, and tight bounds make cells share buckets.
	size := pick(1, 4, 5, 12_000, 40_001)
	scatter := func(centre geom.Vec, spread int32) geom.Vec {
		return centre.Add(xz(rng.Int32N(2*spread+1)-spread, rng.Int32N(2*spread+1)-spread))
	}
	o := oracle{Config: aoi.Config{
		Method: method, Size: size, Origin: scatter(geom.Vec{}, pick(10, geom.Limit)),
		Max: xz(pick(0, 20*size), pick(0, 20*size)), Hysteresis: pick(0, size/4, 2*size),
	}}
	space, home := newSpace(t, o.Config), scatter(geom.Vec{}, pick(0, geom.Limit-1e8))
	var told [population][population]bool
	for step := range 600 {
		id, pos := rng.Int32N(population), scatter(home, pick(2*size, 2*size, 6*size))
		switch action := rng.IntN(10); {
		case action == 0:
			space.Remove(id)
			o.remove(id)
		case action == 1 || step < population:
			o.remove(id)
			o.watcher[id] = rng.IntN(2) == 0
			space.Add(id, pos, o.watcher[id])
			o.put(id, pos)
		default:
			if action > 3 {
				pos = scatter(o.pos[id], size/3+1)
			}
			before := o.linked
			space.Move(id, pos)
			if o.present[id] {
				o.put(id, pos)
			}
			if before == o.linked && len(space.Flush()) > 0 {
				t.Fatalf("step %d: changes from a move that changed no view", step)
			}
		}
		for _, c := range space.Flush() {
			if told[c.Watcher][c.Subject] == c.Enter {
				t.Fatalf("step %d: needless %+v", step, c)
			}
			told[c.Watcher][c.Subject] = c.Enter
		}
		for a := range int32(population) {
			visible := idsWhere(func(b int32) bool { return o.sees(a, b) })
			if !sameIDs(space.AppendVisible(nil, a), visible) ||
				!sameIDs(idsWhere(func(b int32) bool { return space.Sees(a, b) }), visible) ||
				!sameIDs(space.AppendWatchers(nil, a), idsWhere(func(b int32) bool { return o.sees(b, a) })) ||
				!sameIDs(idsWhere(func(b int32) bool { return told[a][b] }), visible) {
				t.Fatalf("step %d of %+v: entity %d should see %v, sees %v, and was told %v", step, o.Config, a, visible, space.AppendVisible(nil, a), told[a])
			}
		}
		radius := pick(0, size, 3*size, 9000, math.MaxInt32)
		want := idsWhere(func(id int32) bool { return o.present[id] && pos.Within(o.pos[id], radius) })
		if got := space.AppendNear(nil, pos, radius); !sameIDs(got, want) {
			t.Fatalf("step %d: within %d of %v are %v, want %v", step, radius, pos, got, want)
		}
	}
}
