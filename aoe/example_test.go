package aoe_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
)

func Example() {
	swing := aoe.Shape{Kind: aoe.Sector, Radius: 5 * geom.Metre, HalfAngle: geom.FromDegrees(45)}
	area := swing.Place(geom.Vec{}, geom.FromYaw(0)) // looking along +z

	const body = geom.Metre / 2
	fmt.Println(area.Hits(geom.Vec{Z: 5400}, body))
	fmt.Println(area.Hits(geom.Vec{Z: -3000}, body))
	// Output:
	// true
	// false
}

func ExampleArea_Explain() {
	nova := aoe.Shape{Kind: aoe.Ring, Inner: 3 * geom.Metre, Radius: 8 * geom.Metre}
	area := nova.Place(geom.Vec{}, 0)
	for _, x := range []int32{1000, 5000, 9000} {
		fmt.Println(area.Explain(geom.Vec{X: x}, 500))
	}
	// Output:
	// inside the hole by 1.50 m
	// hit
	// too far by 0.50 m
}

// Kinds and tests are names in JSON, YAML and the like. Check a shape that a designer typed.
func ExampleShape_Validate() {
	var nova aoe.Shape
	if err := json.Unmarshal([]byte(`{"kind": "ring", "test": "centre", "inner": 8000, "radius": 3000}`), &nova); err != nil {
		log.Fatal(err)
	}
	fmt.Println(nova.Kind, nova.Test)
	fmt.Println(nova.Validate())
	// Output:
	// ring centre
	// inner is 8 m, more than the radius of 3 m
}
