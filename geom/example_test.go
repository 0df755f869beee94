package geom_test

import (
	"fmt"
	"log"

	"github.com/ninegrid/ninegrid/geom"
)

func Example() {
	player, err := geom.FromMetres(10, 0, -2.5)
	if err != nil {
		log.Fatal(err)
	}
	wolf := player.Add(geom.Vec{X: 3 * geom.Metre, Y: geom.Metre, Z: 4 * geom.Metre})
	fmt.Printf("%v is %g m away, at %.1f°\n", wolf, geom.Metres(player.Dist(wolf)), player.Bearing(wolf).Degrees())
	// Output: 13,1,1.5 is 5 m away, at 53.1°
}

func ExampleFromYaw() {
	facing := geom.FromYaw(-90)
	fmt.Println(facing.Degrees(), geom.FromPolar(facing, 2*geom.Metre))
	// Output: 180 -2,0,0
}
