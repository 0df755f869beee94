package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestYaw(t *testing.T) {
	for facing, yaw := range map[float64]float64{0: 90, 45: 45, 90: 0, 180: -90, 225: -135, 270: 180, 315: 135} {
		if got := FromDegrees(facing).Yaw(); got != yaw {
			t.Errorf("facing %g has yaw %g, want %g", facing, got, yaw)
		}
		if got := FromYaw(yaw).Degrees(); got != facing {
			t.Errorf("yaw %g has facing %g, want %g", yaw, got, facing)
		}
	}
	for i := range turn {
		if a := Angle(i); FromYaw(a.Yaw()) != a || FromDegrees(a.Degrees()) != a || FromRadians(a.Radians()) != a {
			t.Fatalf("angle %d does not survive a round trip", a)
		}
	}
}

func TestDegreesAreBroughtIntoRange(t *testing.T) {
	for degrees, want := range map[float64]Angle{360: 0, 359.9999: 0, -0.0001: 0, 450: Quarter, -90: 3 * Quarter, -540: Half, 360e9 + 90: Quarter} {
		if got := FromDegrees(degrees); got != want {
			t.Errorf("%g° is %d, want %d", degrees, got, want)
		}
	}
}

func TestApartTakesTheShortWay(t *testing.T) {
	for _, c := range [][3]Angle{{5, 5, 0}, {65530, 4, 10}, {4, 65530, 10}, {0, Half, Half}, {0, Half + 1, Half - 1}} {
		if got := c[0].Apart(c[1]); got != c[2] {
			t.Errorf("%d and %d are %d apart, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestMillimetres(t *testing.T) {
	for metres, want := range map[float64]int32{0.8: 800, -2.403: -2403, 1.0004: 1000, -0.0006: -1, 536870.911: Limit} {
		if got, err := Millimetres(metres); got != want || err != nil {
			t.Errorf("%g m is %d, %v; want %d", metres, got, err, want)
		}
	}
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 536870.912, -1e300} {
		for _, p := range [][3]float64{{bad, 0, 0}, {0, bad, 0}, {0, 0, bad}} {
			if v, err := FromMetres(p[0], p[1], p[2]); err == nil {
				t.Errorf("%v was accepted as %v", p, v)
			}
		}
	}
}

func TestDistancesHoldAcrossTheSafeRange(t *testing.T) {
	low, high := Vec{-Limit, -Limit, -Limit}, Vec{Limit, Limit, Limit}
	if !low.Valid() || !high.Valid() || low.Sub(Vec{Y: 1}).Valid() || high.Add(Vec{Z: 1}).Valid() {
		t.Error("the safe range does not end at ±Limit")
	}
	want := int32(math.Floor(2 * Limit * math.Sqrt2))
	if got := low.Dist(high); got != want || low.Within(high, want) || !low.Within(high, want+1) {
		t.Errorf("corner to corner is %d, want %d", got, want)
	}
}

func TestSqrtIsExactAroundSquares(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	const largest = 3037000499
	for i := range 100_000 {
		root := 1 + rng.Int64N(largest>>(i%31))
		if Sqrt(root*root) != root || Sqrt(root*root-1) != root-1 {
			t.Fatalf("wrong near %d²", root)
		}
	}
	if Sqrt(-1) != 0 || Sqrt(math.MaxInt64) != largest {
		t.Error("wrong at the ends of the range")
	}
}
