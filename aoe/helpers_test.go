package aoe_test

import (
	"math"
	"math/rand/v2"

	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
)

var (
	kinds = []aoe.Kind{aoe.Rect, aoe.Sector, aoe.Circle, aoe.Ring}
	tests = []aoe.Test{aoe.Body, aoe.Reach, aoe.Centre}
)

type cast struct {
	shape  aoe.Shape
	origin geom.Vec
	facing geom.Angle
}

func (c cast) area() *aoe.Area {
	area := c.shape.Place(c.origin, c.facing)
	return &area
}

func xz(x, z int32) geom.Vec { return geom.Vec{X: x, Z: z} }

func sector(radius int32, degrees float64) aoe.Shape {
	return aoe.Shape{Kind: aoe.Sector, Radius: radius, HalfAngle: geom.FromDegrees(degrees / 2)}
}

// sometimes returns one of the special values a quarter of the time.
func sometimes[T any](rng *rand.Rand, usual T, special ...T) T {
	if rng.IntN(4) == 0 {
		return special[rng.IntN(len(special))]
	}
	return usual
}

func scatter(rng *rand.Rand, centre geom.Vec, spread int32) geom.Vec {
	return centre.Add(xz(rng.Int32N(2*spread+1)-spread, rng.Int32N(2*spread+1)-spread))
}

func randomCast(rng *rand.Rand, kind aoe.Kind, test aoe.Test, size int32) cast {
	length := func() int32 { return size - rng.Int32N(size) }
	s := aoe.Shape{Kind: kind, Test: test}
	switch kind {
	case aoe.Rect:
		s.Width, s.Length, s.Back = length(), length(), sometimes(rng, length()/4, 0)
	case aoe.Sector:
		s.Radius, s.Back = length(), sometimes(rng, length()/4, 0)
		s.HalfAngle = sometimes(rng, geom.Angle(rng.IntN(1<<15)), 0, 1, geom.Quarter/2, geom.Quarter, geom.Quarter+1, geom.Half-1, geom.Half)
	case aoe.Circle:
		s.Radius = length()
	case aoe.Ring:
		s.Radius = length()
		s.Inner = sometimes(rng, rng.Int32N(s.Radius), 0)
	}
	facing := sometimes(rng, geom.Angle(rng.Uint32()), 0, geom.Quarter/2, geom.Quarter, geom.Half, 1<<16-1)
	return cast{s, scatter(rng, geom.Vec{}, geom.Limit-10*aoe.MaxSize), facing}
}

// oracle answers in floating point and polar form, for a target nudged by (dx, dz).
func (c cast) oracle(pos geom.Vec, radius int32, dx, dz float64) bool {
	s, r := c.shape, float64(radius)
	sin, cos := math.Sincos(c.facing.Radians())
	x, z := float64(pos.X-c.origin.X)+dx, float64(pos.Z-c.origin.Z)+dz
	h, w := x*cos+z*sin+float64(s.Back), z*cos-x*sin
	d, bearing := math.Hypot(h, w), math.Abs(math.Atan2(w, h))
	if s.Test == aoe.Reach {
		d = max(d-r, 0)
	}
	if s.Test != aoe.Body {
		r = 0
	}
	h, w = d*math.Cos(bearing), d*math.Sin(bearing)
	outer := float64(s.Radius + s.Back)
	switch s.Kind {
	case aoe.Rect:
		return math.Hypot(h-min(max(h, 0), float64(s.Length+s.Back)), max(w-float64(s.Width)/2, 0)) <= r
	case aoe.Sector:
		over := bearing - s.HalfAngle.Radians()
		if over <= 0 {
			return d <= outer+r
		}
		foot := min(max(d*math.Cos(over), 0), outer)
		return s.Test == aoe.Body && math.Hypot(d*math.Cos(over)-foot, d*math.Sin(over)) <= r
	}
	return d <= outer+r && d+r >= float64(s.Inner)
}
