package aoe_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
)

func TestExplainNamesTheRuleAndTheGap(t *testing.T) {
	rect := aoe.Shape{Kind: aoe.Rect, Width: 2000, Length: 5000, Back: 500}
	ring := aoe.Shape{Kind: aoe.Ring, Inner: 3000, Radius: 5000}
	polar := func(degrees float64) geom.Vec { return geom.FromPolar(geom.FromDegrees(degrees), 4000) }
	for _, c := range []struct {
		shape aoe.Shape
		test  aoe.Test
		pos   geom.Vec
		want  string
	}{
		{rect, aoe.Body, xz(1000, 0), "hit"},
		{rect, aoe.Body, xz(6000, 0), "too far by 0.50 m"},
		{rect, aoe.Body, xz(5501, 0), "too far by 1 mm"},
		{rect, aoe.Body, xz(8000, 5000), "to the side by 4.50 m"},
		{rect, aoe.Centre, xz(2000, -1250), "to the side by 0.25 m"},
		{rect, aoe.Reach, xz(7000, 0), "too far by 1.50 m"},
		{rect, aoe.Body, xz(-2000, 0), "behind by 1.00 m"},
		{ring, aoe.Body, xz(2000, 0), "inside the hole by 0.50 m"},
		{ring, aoe.Reach, xz(2000, 0), "inside the hole by 1.50 m"},
		{ring, aoe.Centre, xz(0, 7000), "too far by 2.00 m"},
		{sector(5000, 90), aoe.Centre, polar(48), "out of arc by 3.0°"},
		{sector(5000, 90), aoe.Centre, polar(45.05), "out of arc by under 0.1°"},
		{sector(5000, 90), aoe.Reach, polar(180), "out of arc by 135.0°"},
		{sector(5000, 90), aoe.Body, polar(-60), "out of arc by 7.8°"}, // the body covers asin(0.5/4) = 7.2°
		{sector(3000, 90), aoe.Body, polar(90), "too far by 0.50 m"},
	} {
		c.shape.Test = c.test
		if got := (cast{shape: c.shape}).area().Explain(c.pos, 500); got != c.want {
			t.Errorf("%+v at %v: got %q, want %q", c.shape, c.pos, got, c.want)
		}
	}
}

func TestWideningASectorByTheTurnJustHits(t *testing.T) {
	rng, checked := rand.New(rand.NewPCG(9, 10)), 0
	for i := range 20_000 {
		c := randomCast(rng, aoe.Sector, tests[i%3], 200_000)
		pos, radius := scatter(rng, c.origin, 200_000), rng.Int32N(50_000)
		_, turn := c.area().Miss(pos, radius)
		slack := geom.FromDegrees(0.5)
		if turn < slack {
			continue
		}
		short, enough := c, c
		short.shape.HalfAngle += turn - slack
		enough.shape.HalfAngle = min(c.shape.HalfAngle+turn+slack, geom.Half)
		if short.area().Hits(pos, radius) || !enough.area().Hits(pos, radius) {
			t.Fatalf("%+v: target %v of radius %d is not %v", c, pos, radius, c.area().Explain(pos, radius))
		}
		checked++
	}
	if checked < 1000 {
		t.Errorf("only %d targets were out of arc", checked)
	}
}

func TestValidate(t *testing.T) {
	for shape, want := range map[aoe.Shape]string{
		{}:                           "the shape needs a kind: rect, sector, circle or ring",
		{Kind: aoe.Circle, Test: 3}:  "unknown test 3",
		{Kind: aoe.Rect, Back: -500}: "back is -0.5 m: it must be from 0 to 10000 m",
		{Kind: aoe.Circle, Radius: aoe.MaxSize + 1}:     "radius is 10000.001 m: it must be from 0 to 10000 m",
		{Kind: aoe.Ring, Inner: 3000, Radius: 2000}:     "inner is 3 m, more than the radius of 2 m",
		{Kind: aoe.Sector, HalfAngle: 3 * geom.Quarter}: "angle is 540.0°: a sector opens from 0° to 360°",
	} {
		if err := shape.Validate(); err == nil || err.Error() != want {
			t.Errorf("%+v: got %v, want %s", shape, err, want)
		}
	}
}
