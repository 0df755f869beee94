package trial

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/ninegrid/ninegrid/internal/base/ctxtime"
	"github.com/ninegrid/ninegrid/internal/tools/bots"
)

// playOwnBots loads a server with its own binary's bots command, which speaks that build's protocol.
// That command has no warm-up, so its figures cover more time than the server's.
func (n Ninegrid) playOwnBots(ctx context.Context, rig *Rig, server *process, url, admin string) (Figures, error) {
	if n.Production {
		return nil, errors.New("a binary's own bots can't be given the certificate: use a source folder")
	}
	duration, transport := cmp.Or(n.Duration, rig.Duration), "ws"
	if n.UDP {
		transport = "kcp"
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	// The bots are interrupted when the measurement ends. Their duration only stops them if this process dies first.
	command := exec.CommandContext(playing, rig.Ninegrid, "bots", "--json", "--url="+url, "--transport="+transport,
		fmt.Sprint("--count=", n.Clients), fmt.Sprint("--scenario=", n.Scenario), fmt.Sprint("--seed=", seed),
		fmt.Sprint("--inputs-per-second=", cmp.Or(n.Inputs, usualInputs)), fmt.Sprint("--duration=", rig.Warmup+duration+time.Minute))
	var output, log bytes.Buffer
	command.Stdout, command.Stderr = &output, &log
	if err := command.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = command.Wait() // it fails on a fault, which its report counts
		stop()
	}()
	if err := awaitMetric(playing, admin, "players", n.Clients); err != nil {
		if playing.Err() != nil && ctx.Err() == nil {
			err = fmt.Errorf("the bots ended before all had joined: %s", &log)
		}
		return nil, err
	}
	ctxtime.Sleep(ctx, rig.Warmup)
	received, err := readMetric(ctx, admin, "received_packets_total")
	if err != nil {
		return nil, err
	}
	m := meter{server: server, generatorID: command.Process.Pid}
	m.begin()
	slowed, err := watchPace(ctx, admin, duration)
	if err == nil && rig.MinMessages > 0 {
		err = awaitMetric(playing, admin, "received_packets_total", received+rig.MinMessages*n.Clients)
	}
	figures := m.end(n.Clients)
	_ = command.Process.Signal(os.Interrupt) // the bots still print their report
	<-playing.Done()
	if err := errors.Join(err, m.err, ctx.Err()); err != nil {
		return nil, err
	}
	var report bots.Report
	if err := json.Unmarshal(output.Bytes(), &report); err != nil {
		return nil, fmt.Errorf("the bots' report: %w: %s", err, &log)
	}
	return withReport(figures, report, slowed), nil
}

// awaitMetric waits until one of the server's metrics reaches a value.
func awaitMetric(ctx context.Context, admin, name string, want int) error {
	for ; ; ctxtime.Sleep(ctx, 100*time.Millisecond) {
		if value, err := readMetric(ctx, admin, name); err != nil || value >= want {
			return err
		}
	}
}

func readMetric(ctx context.Context, admin, name string) (int, error) {
	metrics, err := Get(ctx, admin+"/metrics")
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(metrics, "\nninegrid_"+name+" ")
	var value float64
	if _, err := fmt.Sscan(rest, &value); err != nil {
		return 0, fmt.Errorf("reading the metric %s: %w", name, err)
	}
	return int(value), nil
}
