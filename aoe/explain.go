package aoe

import (
	"fmt"
	"math"

	"github.com/ninegrid/ninegrid/geom"
)

// Reason is why a target was missed, or that it was hit.
type Reason uint8

// The reasons. A target that breaks several rules gets the one that it breaks most,
// except that a sector reports range before arc.
const (
	Hit      Reason = iota
	TooFar          // past the radius, or a rect's far end
	InHole          // inside a ring's hole
	OutOfArc        // to the side of a sector, or behind it
	Beside          // to the side of a rect
	Behind          // behind a rect
)

// Verdict is the result of [Area.Explain].
type Verdict struct {
	Reason Reason
	// Gap is the size of a miss in millimetres, for every reason but [OutOfArc].
	Gap int32
	// Turn is the size of an [OutOfArc] miss.
	Turn geom.Angle
}

// String gives a phrase such as "out of arc by 3.0°" or "too far by 0.25 m".
func (v Verdict) String() string {
	phrase := nameOf([]string{"hit", "too far", "inside the hole", "out of arc", "to the side", "behind"}, uint8(v.Reason))
	switch {
	case v.Reason == Hit:
		return phrase
	case v.Reason == OutOfArc && v.Turn.Degrees() < 0.1:
		return phrase + " by under 0.1°"
	case v.Reason == OutOfArc:
		return fmt.Sprintf("%s by %.1f°", phrase, v.Turn.Degrees())
	case v.Gap < 10:
		return fmt.Sprintf("%s by %d mm", phrase, v.Gap)
	}
	return fmt.Sprintf("%s by %.2f m", phrase, geom.Metres(v.Gap))
}

// Explain gives the answer of [Area.Hits], and for a miss, which rule failed and by how much.
func (a *Area) Explain(pos geom.Vec, radius int32) Verdict {
	if a.Hits(pos, radius) {
		return Verdict{Reason: Hit}
	}
	x, z, r := a.relative(pos, radius)
	dist2 := x*x + z*z
	dist := geom.Sqrt(dist2)
	switch {
	case a.shape.Kind == Rect:
		return a.explainRect(x, z, r, dist)
	case dist2 > square(int64(a.extent)+r):
		return missBy(TooFar, dist-int64(a.extent)-r)
	case a.shape.Kind == Sector:
		return Verdict{Reason: OutOfArc, Turn: max(a.turnToHit(x, z, r, dist), 1)}
	}
	return missBy(InHole, a.hole(r)-dist)
}

func missBy(reason Reason, gap int64) Verdict {
	return Verdict{Reason: reason, Gap: int32(min(max(gap, 1), math.MaxInt32))}
}

func (a *Area) explainRect(x, z, r, dist int64) Verdict {
	ahead, side := a.ahead.split(x, z)
	if a.shape.Test == Reach {
		ahead, side, r = ahead*(dist-r)/dist, side*(dist-r)/dist, 0
	}
	reason, lengthwise := TooFar, ahead-int64(a.extent)
	if ahead <= 0 {
		reason, lengthwise = Behind, -ahead
	}
	sideways := max(side, -side) - int64(a.shape.Width/2)
	if sideways > lengthwise {
		reason = Beside
	}
	return missBy(reason, geom.Sqrt(square(max(lengthwise, 0))+square(max(sideways, 0)))-r)
}

// turnToHit is how far the sector would have to swing about its origin to hit a target in range.
func (a *Area) turnToHit(x, z, r, dist int64) geom.Angle {
	along, outward := a.fromNearerEdge(x, z)
	offEdge := angleOf(along, outward)
	if a.shape.Test != Body {
		return offEdge
	}
	// The edge first touches the body at a tangent or, if it is too short for that, with its tip.
	extent, tangent := int64(a.extent), geom.Sqrt(dist*dist-r*r)
	touch := angleOf(tangent, r)
	if tangent > extent {
		foot := (dist*dist + extent*extent - r*r) / (2 * dist)
		touch = angleOf(foot, geom.Sqrt(extent*extent-foot*foot))
	}
	return offEdge - min(touch, offEdge)
}

func angleOf(along, across int64) geom.Angle {
	return geom.Vec{}.Bearing(geom.Vec{X: int32(along), Z: int32(across)})
}
