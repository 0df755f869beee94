// Command cluster measures a cluster of real processes on this machine. It reads /proc, so it needs Linux.
//
//	go run ./bench/cluster cost      CPU and memory against a single process, bus traffic and the delay of a crossing
//	go run ./bench/cluster faults    SIGKILL of the busiest node, a rolling restart, and a crash of PostgreSQL
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/ninegrid/ninegrid/internal/host/cluster/rig"
	"github.com/ninegrid/ninegrid/internal/persist/store/localpg"
	"github.com/ninegrid/ninegrid/internal/tools/bots"
)

var (
	count    = flag.Int("bots", 1000, "how many bots")
	scenario = flag.String("scenario", "roam", "what they do: roam or battle")
	inputs   = flag.Float64("inputs", 5, "each bot's inputs a second")
	area     = flag.Int("area", 100, "square metres of open ground for each bot")
	npcs     = flag.Int("npcs", 0, "how many hostile NPCs patrol it")
	nodes    = flag.String("nodes", "3", "how many world nodes; cost takes a list, such as 2,4,8")
	gateways = flag.Int("gateways", 2, "how many gateways")
	duration = flag.Duration("duration", 10*time.Second, "how long each cost is measured")
	rounds   = flag.Int("rounds", 3, "how many times")
	accounts = flag.Bool("accounts", false, "play registered characters, whose sign-in takes a while, in place of guests")
)

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "cluster:", err)
		os.Exit(1)
	}
}

// bench is what every measurement shares.
type bench struct {
	rig.Config
	database *localpg.Server
}

func run(ctx context.Context) (err error) {
	measure := map[string]func(*bench, context.Context) error{"cost": (*bench).cost, "faults": (*bench).faults}[flag.Arg(0)]
	if measure == nil || flag.NArg() != 1 || *rounds < 1 {
		return errors.New("usage: cluster [flags] cost|faults")
	}
	folder, err := os.MkdirTemp("", "ninegrid-cluster")
	if err != nil {
		return err
	}
	b := &bench{Config: rig.Config{Programs: folder, Folder: folder, Gateways: *gateways}}
	if err := errors.Join(rig.Build(ctx, folder), b.writeField()); err != nil {
		return err
	}
	if b.database, err = localpg.Start(); err != nil {
		return err
	}
	b.Postgres = b.database.URL
	if err := errors.Join(measure(b, ctx), b.database.Close()); err != nil {
		return fmt.Errorf("%w\nthe logs are in %s", err, folder)
	}
	return os.RemoveAll(folder)
}

// writeField makes a square of open ground, with the AOI cells of the spread case in bench/compare.
func (b *bench) writeField() error {
	side, file := int(math.Sqrt(float64(*count**area))), filepath.Join(b.Folder, "field.map")
	fmt.Printf("%d bots (%s) and %d NPCs on %d m by %d m\n", *count, *scenario, *npcs, side, side)
	b.Flags = []string{"--map", file, "--step", "1", "--aoi-size", "12", "--scatter", fmt.Sprint(side), "--populate", fmt.Sprint(*npcs)}
	text := fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n%s", side, side, strings.Repeat(strings.Repeat(".", side)+"\n", side))
	return os.WriteFile(file, []byte(text), 0o600)
}

const settling = 3 * time.Second

// play fills a rig with bots, waits until they are spread over its nodes, and calls measure.
func play(ctx context.Context, r *rig.Rig, measure func(*rig.Swarm) error) error {
	config := bots.Config{Count: *count, Scenario: bots.Scenario(*scenario), InputsPerSecond: *inputs}
	if *accounts {
		config.Password = "a long password"
	}
	swarm, err := r.Play(ctx, config)
	if err != nil {
		return err
	}
	if len(r.Nodes) > 0 {
		err = awaitBalance(ctx, r)
	} else {
		time.Sleep(settling)
	}
	if err == nil {
		err = measure(swarm)
	}
	report := swarm.Stop()
	fmt.Fprintf(os.Stderr, "  bots: %d dropped, %d violations, %.1f in view, input to effect p50 %.0f ms, p99 %.0f ms\n",
		report.Dropped, report.Violations, report.MeanInView, report.InputToEffect.P50, report.InputToEffect.P99)
	return errors.Join(err, report.Err())
}

// awaitBalance waits until every node has players, and the regions have stopped changing.
func awaitBalance(ctx context.Context, r *rig.Rig) error {
	regions, since := "", time.Now()
	return rig.Await(ctx, func() bool {
		status := r.Status()
		if now := fmt.Sprint(status.Regions); now != regions {
			regions, since = now, time.Now()
		}
		return status.Spread(len(r.Nodes), *count) && time.Since(since) > settling
	})
}
