// Package aoe tests round targets against areas of effect: rects, sectors,
// circles and rings in the x–z plane. Height is ignored.
//
// A [Shape] is a skill's data. [Shape.Place] puts it in the world as an
// [Area], which says whether it [Area.Hits] a target, and can [Area.Explain] a miss.
//
// Borders count as inside. The arithmetic is in integers below 2^53, so every
// platform, and a port to JavaScript, gives the same answers. Circles and rings
// are exact. Distances from a straight edge are rounded to the nearest millimetre,
// and the edge's direction is a [geom.Angle], which is good to 1 cm in 100 m.
package aoe
