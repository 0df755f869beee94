package main

import (
	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/nav"
	"github.com/ninegrid/ninegrid/server"
)

var (
	hillTop = geom.Vec{Y: 1500}
	hill    = aoe.Shape{Kind: aoe.Circle, Radius: 4 * geom.Metre, Test: aoe.Centre}
	shore   = geom.Vec{X: -15 * geom.Metre}
)

// arena is a round island with a paved hilltop. A real game would name a world folder instead.
func arena() (server.Config, error) {
	const radius, step = 28 * geom.Metre, geom.Metre / 2
	const side = 2*radius/step + 1
	b, err := nav.NewBuilder(geom.Vec{X: -radius, Z: -radius}, step, side, side)
	if err != nil {
		return server.Config{}, err
	}
	for i := range side * side {
		x, z := i%side, i/side
		switch out := hillTop.Dist(geom.Vec{X: int32(x*step - radius), Z: int32(z*step - radius)}); {
		case out <= hill.Radius:
			b.AddFloor(x, z, nav.Floor{Y: hillTop.Y, Surface: nav.Stone})
		case out <= radius:
			b.AddFloor(x, z, nav.Floor{Y: max(0, hillTop.Y-(out-hill.Radius)/4), Surface: nav.Grass})
		}
	}
	island, err := b.Build()
	settings := map[string]string{"name": "King of the Hill", "aoi.size": "56"}
	return server.Config{Map: island, Spawn: &shore, Scatter: 3 * geom.Metre, Settings: settings}, err
}
