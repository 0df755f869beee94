package aoe_test

import (
	"fmt"
	"log"

	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
)

func Example() {
	half, err := aoe.HalfAngle(90)
	if err != nil {
		log.Fatal(err)
	}
	swing := aoe.Shape{Kind: aoe.Sector, Radius: 5 * geom.Metre, HalfAngle: half}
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
