// Command kingofthehill is a small game for two or more tabs of a browser. Hold
// the hill alone for a minute to win; dying halves your score. Stand still to
// hide; moving, fighting or standing on the hill shows you again.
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
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	config, err := arena()
	if err != nil {
		return err
	}
	config.Game = newGame()
	flag.StringVar(&config.Listen, "listen", "", "the page's address (default 127.0.0.1:7350)")
	flag.StringVar(&config.Data, "data", "ninegrid-data/hill", "where characters are saved")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	s, err := server.Start(ctx, config)
	if err != nil {
		return err
	}
	fmt.Println("the hill is waiting at", s.URL())
	return s.Wait(ctx)
}
