package main

import (
	"slices"
	"testing"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/server"
)

func TestOnlyALoneHolderScoresAndWins(t *testing.T) {
	world := server.NewSandbox(t, server.Config{}, newGame)
	ann, bob := world.Join("Ann"), world.Join("Bob")
	ann.Teleport(hillTop)
	bob.Teleport(hillTop)
	world.Step(2 * server.TicksPerSecond)
	if ann.Entity().Get(score) != 0 {
		t.Fatal("scored on a contested hill")
	}
	bob.Teleport(geom.Vec{Y: 4000, Z: 4000})
	world.Step(winningScore * server.TicksPerSecond)
	if ann.Entity().Get(wins) != 1 || !slices.Contains(bob.Heard(), "Ann is king of the hill!") {
		t.Fatalf("Ann has a score of %d; Bob heard %q", ann.Entity().Get(score), bob.Heard())
	}
}

func TestKeepingStillHidesUntilSomeoneComesClose(t *testing.T) {
	world := server.NewSandbox(t, server.Config{}, newGame)
	ann, bob := world.Join("Ann"), world.Join("Bob")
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
}
