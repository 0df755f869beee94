// Command hittest uses package aoe alone, as another game's server would: it
// takes positions in Unity's metres and yaw, and says whom a swing hits.
package main

import (
	"fmt"
	"log"

	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
)

func main() {
	cleave := aoe.Shape{Kind: aoe.Sector, Radius: 5 * geom.Metre, HalfAngle: geom.FromDegrees(45), Back: geom.Metre / 2}
	swing := cleave.Place(geom.Vec{}, geom.FromYaw(0))

	for _, monster := range []struct {
		name   string
		x, z   float64
		radius int32
	}{
		{"a rat ahead", 0, 3, 300},
		{"a rat to the side", 4, 1, 300},
		{"a rat far off", 0, 9, 300},
		{"a dragon far off", 0, 9, 4500},
	} {
		pos, err := geom.FromMetres(monster.x, 0, monster.z)
		if err != nil {
			log.Fatal(err)
		}
		if swing.Hits(pos, monster.radius) {
			fmt.Printf("%s is hit\n", monster.name)
		} else {
			fmt.Printf("%s is missed: %v\n", monster.name, swing.Explain(pos, monster.radius))
		}
	}
}
