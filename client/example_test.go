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
