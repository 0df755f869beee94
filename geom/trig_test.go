package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

// Float libraries differ by about 1e-11 at these magnitudes.
func TestNoTableEntryIsNearARoundingTie(t *testing.T) {
	for i := range len(sines) {
		at := float64(i) / tableSteps
		for name, entry := range map[string]struct {
			stored int32
			exact  float64
		}{
			"sine":       {sines[i], math.Sin(at*math.Pi/2) * Unit},
			"arctangent": {arctangent[i], math.Atan(at) / (2 * math.Pi) * turn},
		} {
			if math.Abs(float64(entry.stored)-entry.exact) > 0.5-1e-6 {
				t.Errorf("%s entry %d is %d, for %.9f", name, i, entry.stored, entry.exact)
			}
		}
	}
}

func TestSineIsCloseAndSymmetricAtEveryAngle(t *testing.T) {
	for i := range turn {
		a := Angle(i)
		sin, cos := math.Sincos(a.Radians())
		if math.Abs(float64(a.Sin())-sin*Unit) > 1.05 || math.Abs(float64(a.Cos())-cos*Unit) > 1.05 {
			t.Fatalf("angle %d: sine %d and cosine %d, want %.2f and %.2f", a, a.Sin(), a.Cos(), sin*Unit, cos*Unit)
		}
		if (-a).Sin() != -a.Sin() || (a+Half).Sin() != -a.Sin() || (-a).Cos() != a.Cos() {
			t.Fatalf("angle %d is not symmetric", a)
		}
	}
}

func TestAxesAndDiagonalsAreExact(t *testing.T) {
	for i, v := range []Vec{{7, 0, 0}, {7, 0, 7}, {0, 0, 7}, {-7, 0, 7}, {-7, 0, 0}, {-7, 0, -7}, {0, 0, -7}, {7, 0, -7}} {
		want := Angle(i) * (Quarter / 2)
		if got := (Vec{}).Bearing(v); got != want {
			t.Errorf("bearing of %v is %d, want %d", v, got, want)
		}
		if got := FromPolar(want, 7+3*int32(i%2)); got != v {
			t.Errorf("along %d is %v, want %v", want, got, v)
		}
	}
	if got := (Vec{}).Bearing(Vec{Y: 5}); got != 0 {
		t.Errorf("bearing straight up is %d", got)
	}
}

func TestBearingAgreesWithAtan2(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 200_000 {
		spread := int32(Limit) >> (i % 28)
		coordinate := func() int32 { return rng.Int32N(2*spread+1) - spread }
		from, to := Vec{X: coordinate(), Z: coordinate()}, Vec{X: coordinate(), Z: coordinate()}
		want := FromRadians(math.Atan2(float64(to.Z-from.Z), float64(to.X-from.X)))
		if got := from.Bearing(to); got.Apart(want) > 2 {
			t.Fatalf("from %v to %v: got %d, want %d", from, to, got, want)
		}
	}
}

func TestPolarRoundTrip(t *testing.T) {
	for i := range turn {
		v := FromPolar(Angle(i), 100*Metre)
		if a, length := (Vec{}).Bearing(v), (Vec{}).Dist(v); a.Apart(Angle(i)) > 2 || length < 100*Metre-4 || length > 100*Metre+2 {
			t.Fatalf("100 m along %d comes back as %d mm along %d", i, length, a)
		}
	}
}
