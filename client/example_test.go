package client_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"
	"time"

	"github.com/ninegrid/ninegrid/client"
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/server"
)

// A guest joins, walks north, and speaks.
func Example() {
	url, stop := startWorld()
	defer stop()

	heard := make(chan string, 1)
	c, err := client.Dial(context.Background(), url, client.Config{
		OnEvent: func(_ *client.Client, e client.Event) {
			if e.Kind == client.EventChat {
				heard <- e.Text
			}
		},
	})
	check(err)
	defer c.Close()

	start := c.Self().Pos
	check(c.Walk(geom.FromDegrees(90)))
	for c.Self().Pos.Z <= start.Z {
		time.Sleep(time.Second / 60) // a game would draw a frame
	}
	check(c.Stop())
	check(c.Chat("I went north."))
	fmt.Println(<-heard)
	// Output: I went north.
}

// The catalog says what a skill is, and its shape is the one that the server tests.
// A new player stands in town, where nobody may fight.
func ExampleClient_Cast() {
	url, stop := startWorld()
	defer stop()

	answer := make(chan client.Event, 1)
	c, err := client.Dial(context.Background(), url, client.Config{
		OnEvent: func(c *client.Client, e client.Event) {
			if e.Kind == client.EventCast && e.Source == c.ID() || e.Kind == client.EventRefused {
				answer <- e
			}
		},
	})
	check(err)
	defer c.Close()

	for _, slot := range c.Skills() {
		skill, self := c.Catalog().Skill(slot.ID), c.Self()
		if skill.Shape == nil || skill.Aim != "self" || slot.Until > c.Tick() {
			continue
		}
		area := skill.Shape.Place(self.Pos, self.Facing)
		fmt.Println("two metres ahead:", area.Explain(self.Pos.Add(geom.FromPolar(self.Facing, 2*geom.Metre)), 0))
		check(c.Cast(skill.ID, client.Aim{Facing: self.Facing}))
		if e := <-answer; e.Kind == client.EventRefused {
			fmt.Println("refused:", e.Refusal())
		}
		break
	}
	// Output:
	// two metres ahead: hit
	// refused: safe_area
}

// An account's characters are saved.
func ExampleServer() {
	url, stop := startWorld()
	defer stop()

	ctx, world := context.Background(), client.Server{URL: url}
	token, err := world.Register(ctx, "ann", "a long password")
	check(err)
	_, err = world.CreateCharacter(ctx, token, client.Character{Name: "Ann"})
	check(err)

	c, err := client.Dial(ctx, url, client.Config{Token: token, Name: "Ann"})
	check(err)
	defer c.Close()
	fmt.Println(c.Self().Name, "is level", c.Self().Level)
	// Output: Ann is level 1
}

func startWorld() (url string, stop func()) {
	data, err := os.MkdirTemp("", "ninegrid")
	check(err)
	world, err := server.Start(context.Background(), server.Config{Listen: "127.0.0.1:0", Data: data, Log: slog.New(slog.DiscardHandler)})
	check(err)
	return world.URL(), func() {
		check(world.Close())
		check(os.RemoveAll(data))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
