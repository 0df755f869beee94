package server_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/ninegrid/ninegrid/client"
	"github.com/ninegrid/ninegrid/server"
)

func ExampleStart() {
	data, err := os.MkdirTemp("", "ninegrid")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(data)
	game := &server.Game{
		Join: func(w server.World, player server.Entity) {
			player.Tell("Welcome to the " + w.Zone() + ".")
		},
	}
	s, err := server.Start(context.Background(), server.Config{Game: game, Listen: "127.0.0.1:0", Data: data})
	if err != nil {
		log.Panic(err)
	}
	defer s.Close()

	notices := make(chan string, 1)
	player, err := client.Dial(context.Background(), s.URL(), client.Config{
		OnEvent: func(_ *client.Client, e client.Event) {
			if e.Kind == client.EventNotice {
				notices <- e.Text
			}
		},
	})
	if err != nil {
		log.Panic(err)
	}
	defer player.Close()
	fmt.Println(<-notices)
	// Output: Welcome to the vale.
}
