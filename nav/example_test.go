package nav_test

import (
	"fmt"
	"log"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/nav"
)

// courtyard is 9 m × 5 m, split by a wall with a gate at its north end.
func courtyard() *nav.Map {
	b, err := nav.NewBuilder(geom.Vec{}, geom.Metre, 9, 5)
	if err != nil {
		log.Fatal(err)
	}
	gate := b.AddArea("gate", nav.NormalCost)
	for z := range 5 {
		for x := range 9 {
			switch {
			case x != 4:
				b.AddFloor(x, z, nav.Floor{Surface: nav.Grass})
			case z == 4:
				b.AddFloor(x, z, nav.Floor{Area: gate})
			default:
				b.AddObstacle(x, z, nav.Obstacle{Height: 3 * geom.Metre, Opaque: true, Surface: nav.Stone})
			}
		}
	}
	m, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	return m
}

func Example() {
	m := courtyard()
	finder := nav.NewFinder(m)
	request := nav.Request{To: geom.Vec{X: 8 * geom.Metre}}
	for _, w := range finder.Find(request).Points {
		fmt.Println(w.Via, "to", w.Pos)
	}

	gate, _ := m.Door("gate")
	request.Doors = request.Doors.With(gate, true)
	fmt.Println("shut:", request.Doors.Closed(gate), "found:", finder.Find(request).Found)
	// Output:
	// walk to 3.355,0,3.494
	// walk to 5,0,4
	// walk to 8,0,0
	// shut: true found: false
}

func ExampleFinder_Run() {
	finder := nav.NewFinder(courtyard())
	finder.Start(nav.Request{To: geom.Vec{X: 8 * geom.Metre}})
	for done := false; !done; {
		_, done = finder.Run(5) // a tick's budget
	}
	fmt.Println(finder.Path().Length(geom.Vec{}), "mm")
	// Output: 11564 mm
}

func ExampleMap_Slide() {
	m, start := courtyard(), geom.Vec{X: 3000}
	slid, _ := m.Slide(start, 2000, 2000, nav.Doors{})
	stopped, _ := m.Ray(start, geom.Vec{X: 5000, Z: 2000}, nav.Doors{})
	fmt.Println(slid, stopped)
	// Output: 3.499,0,2 3.499,0,0.5
}

// A ladder joins a roof to the ground beside it.
func ExampleBuilder_AddLink() {
	b, err := nav.NewBuilder(geom.Vec{}, geom.Metre, 2, 1)
	if err != nil {
		log.Fatal(err)
	}
	ground, roof := geom.Vec{}, geom.Vec{X: geom.Metre, Y: 4 * geom.Metre}
	b.AddFloor(0, 0, nav.Floor{})
	b.AddFloor(1, 0, nav.Floor{Y: roof.Y, Headroom: nav.Sky, Surface: nav.Roof})
	b.AddLink(nav.Link{From: ground, To: roof, Kind: nav.Ladder, TwoWay: true})
	m, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	for _, w := range nav.NewFinder(m).Find(nav.Request{From: roof, To: ground}).Points {
		fmt.Println(w.Via, "to", w.Pos)
	}
	// Output: ladder to 0,0,0
}
