package mapfile_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/nav"
	"github.com/ninegrid/ninegrid/nav/mapfile"
)

func ExampleLoad() {
	agent := mapfile.DefaultAgent()
	agent.Radius = 400
	m, info, err := mapfile.Load("testdata/yard.obj", mapfile.Options{Agent: &agent})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(info.Format, info.Mesh)
	fmt.Println("in the open:", m.Contains(geom.Vec{X: 2000, Z: 2000}))
	fmt.Println("against the wall:", m.Contains(geom.Vec{X: 4800, Z: 2000}))
	// Output:
	// obj geometry
	// in the open: true
	// against the wall: false
}

func ExampleArea() {
	const corridor = "type octile\nheight 1\nwidth 5\nmap\n.....\n"
	gate := mapfile.Area{Name: "gate", Min: geom.Vec{X: 2000}, Max: geom.Vec{X: 2000}}
	m, _, err := mapfile.Read(strings.NewReader(corridor), mapfile.Options{Areas: []mapfile.Area{gate}})
	if err != nil {
		log.Fatal(err)
	}
	door, _ := m.Door("gate")
	west, east := geom.Vec{}, geom.Vec{X: 4000}
	fmt.Println("open:", m.Sight(west, east, nav.Doors{}))
	fmt.Println("closed:", m.Sight(west, east, nav.Doors{}.With(door, true)))
	// Output:
	// open: true
	// closed: false
}
