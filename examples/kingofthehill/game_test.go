package main

import (
	"slices"
	"testing"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/server"
)

func twoPlayers(t *testing.T) (world *server.Sandbox, ann, bob server.Player) {
	config, err := arena()
	if err != nil {
		t.Fatal(err)
	}
	world = server.NewSandbox(t, config, newGame)
	return world, world.Join("Ann"), world.Join("Bob")
}

func expectHeard(t *testing.T, player server.Player, notices ...string) {
	t.Helper()
	for _, notice := range notices {
		if !slices.Contains(player.Heard(), notice) {
			t.Errorf("%q is not among %q", notice, player.Heard())
		}
	}
}

func TestOnlyALoneHolderScoresAndWins(t *testing.T) {
	world, ann, bob := twoPlayers(t)
	ann.Teleport(hillTop)
	bob.Teleport(hillTop)
	world.Step(2 * server.TicksPerSecond)
	if ann.Entity().Get(score) != 0 {
		t.Fatal("scored on a contested hill")
	}
	bob.Teleport(shore)
	world.Step(winningScore * server.TicksPerSecond)
	if ann.Entity().Get(wins) != 1 {
		t.Fatalf("Ann has a score of %d", ann.Entity().Get(score))
	}
	expectHeard(t, bob, "The hill is contested: nobody scores.", "Ann holds the hill: 50 of 60.", "Ann is king of the hill!")
}

func TestKeepingStillHidesUntilSomeoneComesClose(t *testing.T) {
	world, ann, bob := twoPlayers(t)
	bob.Teleport(ann.Entity().Pos().Add(geom.Vec{Z: 5000}))
	if !bob.Sees(ann.Entity()) {
		t.Fatal("hidden at once")
	}
	if world.Step(fadeTicks); bob.Sees(ann.Entity()) {
		t.Fatal("still seen")
	}
	if bob.Teleport(ann.Entity().Pos()); !bob.Sees(ann.Entity()) {
		t.Fatal("unseen from close by")
	}
	ann.Teleport(hillTop)
	expectHeard(t, ann, "You are hidden. Your next blow counts double.", "You can be seen.")
}
