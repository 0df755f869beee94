package geom

import (
	"fmt"
	"math"
)

const (
	// Metre is one metre in millimetres, the unit of every length.
	Metre = 1000
	// Limit is the largest safe coordinate, about 537 km. Within ±Limit no
	// difference or squared distance overflows.
	Limit = 1<<29 - 1
)

// Vec is a point or an offset, in millimetres.
type Vec struct{ X, Y, Z int32 }

// Millimetres rounds a length in metres. It refuses NaN and anything past [Limit].
func Millimetres(metres float64) (int32, error) {
	mm := math.Round(metres * Metre)
	if math.IsNaN(mm) || math.Abs(mm) > Limit {
		return 0, fmt.Errorf("%g is not a length within ±%d km", metres, Limit/Metre/1000)
	}
	return int32(mm), nil
}

// Metres converts a length in millimetres.
func Metres(mm int32) float64 { return float64(mm) / Metre }

// FromMetres rounds a point in metres. It refuses what [Millimetres] refuses.
func FromMetres(x, y, z float64) (Vec, error) {
	var mm [3]int32
	for i, metres := range [3]float64{x, y, z} {
		var err error
		if mm[i], err = Millimetres(metres); err != nil {
			return Vec{}, err
		}
	}
	return Vec{mm[0], mm[1], mm[2]}, nil
}

// Metres converts v to metres.
func (v Vec) Metres() (x, y, z float64) { return Metres(v.X), Metres(v.Y), Metres(v.Z) }

// String gives "x,y,z" in metres.
func (v Vec) String() string { return fmt.Sprintf("%g,%g,%g", Metres(v.X), Metres(v.Y), Metres(v.Z)) }

// Valid reports whether every coordinate is within ±[Limit].
func (v Vec) Valid() bool { return min(v.X, v.Y, v.Z) >= -Limit && max(v.X, v.Y, v.Z) <= Limit }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y, v.Z + o.Z} }

// Sub returns v − o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y, v.Z - o.Z} }

// Dist2 is the squared distance to o, ignoring height.
func (v Vec) Dist2(o Vec) int64 {
	dx, dz := int64(v.X)-int64(o.X), int64(v.Z)-int64(o.Z)
	return dx*dx + dz*dz
}

// Dist is the distance to o, ignoring height, rounded down.
func (v Vec) Dist(o Vec) int32 { return int32(Sqrt(v.Dist2(o))) }

// Within reports whether o is at most dist away, ignoring height.
func (v Vec) Within(o Vec, dist int32) bool { return v.Dist2(o) <= int64(dist)*int64(dist) }

// Sqrt is the square root of n, rounded down; 0 if n is negative.
func Sqrt(n int64) int64 {
	if n <= 0 {
		return 0
	}
	// The float root is only a first guess: the loops make the result exact.
	root := uint64(int64(math.Sqrt(float64(n))))
	for root*root > uint64(n) {
		root--
	}
	for (root+1)*(root+1) <= uint64(n) {
		root++
	}
	return int64(root)
}
