// Command pathfinding uses package nav alone, as another game's server would:
// it builds a map from its own level format, and asks for paths and sight.
// (Package nav/mapfile reads the usual formats.)
package main

import (
	"fmt"
	"log"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/nav"
)

// North is up. D is a door.
var level = []string{
	".........",
	"....#....",
	"....#....",
	"....D....",
	"....#....",
}

func build() (*nav.Map, error) {
	b, err := nav.NewBuilder(geom.Vec{}, geom.Metre, len(level[0]), len(level))
	if err != nil {
		return nil, err
	}
	for row, line := range level {
		for x, cell := range line {
			switch z := len(level) - 1 - row; cell {
			case '.':
				b.AddFloor(x, z, nav.Floor{})
			case 'D':
				b.AddFloor(x, z, nav.Floor{Area: b.AddArea("door", nav.NormalCost)})
			}
		}
	}
	return b.Build()
}

func main() {
	m, err := build()
	if err != nil {
		log.Fatal(err)
	}
	door, _ := m.Door("door")
	from, to := m.Point(1, 0, 1), m.Point(7, 0, 1)
	finder := nav.NewFinder(m)
	for _, shut := range []bool{false, true} {
		doors := nav.Doors{}.With(door, shut)
		path := finder.Find(nav.Request{From: from, To: to, Doors: doors})
		fmt.Printf("door shut: %v, in sight: %v, way: %.0f m\n", shut, m.Sight(from, to, doors), float64(path.Length(from))/geom.Metre)
	}
}
