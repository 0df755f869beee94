// Command kingofthehill is a small game on ninegrid's built-in world. Hold the
// hill north of the town alone for a minute to win. Stand still to fade from
// sight; moving, fighting or standing on the hill shows you again.
//
//	go run ./examples/kingofthehill
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/ninegrid/ninegrid/server"
)

func main() {
	config := server.Config{Game: newGame()}
	flag.StringVar(&config.Listen, "listen", "", "the page's address (default 127.0.0.1:7350)")
	flag.StringVar(&config.Data, "data", "", "where characters are saved (default ./ninegrid-data)")
	flag.Parse()
	if err := run(config); err != nil {
		log.Fatal(err)
	}
}

func run(config server.Config) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	s, err := server.Start(ctx, config)
	if err != nil {
		return err
	}
	fmt.Println("the hill is waiting at", s.URL())
	return s.Wait(ctx)
}
