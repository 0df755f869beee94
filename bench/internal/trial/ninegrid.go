package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ninegrid/ninegrid/client"
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/base/ctxtime"
	"github.com/ninegrid/ninegrid/internal/tools/bots"
)

const adminToken = "bench"

// Ninegrid is the real binary under the real bots, with their checks on.
type Ninegrid struct {
	Clients  int
	Scenario bots.Scenario
	// Side is that of a flat field, in metres. Without it, the world is the built-in one, or what Flags name.
	Side  int
	Flags []string
	UDP   bool
	// Inputs, if set, replaces the usual number a second.
	Inputs float64
	// Production turns on TLS, accounts and a journal.
	Production bool
	// Merchants is how many of the clients play the market in place of the Scenario.
	Merchants int
	// Social is [bots.Config.Social]. Another build's bots ignore it.
	Social bool
	// Script, if set, is the world's one script. It needs a Side.
	Script string
	// Duration, if set, replaces the rig's.
	Duration time.Duration
}

// Run starts the server, plays and stops it.
func (n Ninegrid) Run(ctx context.Context, rig *Rig) (Figures, error) {
	server, err := n.start(ctx, rig)
	if err != nil {
		return nil, err
	}
	defer server.stop()
	if rig.OwnBots {
		return n.playOwnBots(ctx, rig, server.process, server.url, server.admin)
	}
	return n.play(ctx, rig, server.process, server.url, server.admin)
}

// ninegridServer is a running binary, with the URLs of its game and its admin listener.
type ninegridServer struct {
	*process
	url, admin string
}

func (n Ninegrid) start(ctx context.Context, rig *Rig) (*ninegridServer, error) {
	folder, err := os.MkdirTemp(rig.Scratch, "ninegrid")
	if err != nil {
		return nil, err
	}
	flags, err := n.flags(folder)
	if err != nil {
		return nil, err
	}
	if n.Production {
		flags = append(flags, "--tls-cert="+rig.Certificate.Cert, "--tls-key="+rig.Certificate.Key, "--journal="+filepath.Join(folder, "world.ngj"))
		if err := RegisterBots(ctx, folder, n.Clients-n.Merchants, n.Merchants); err != nil {
			return nil, err
		}
	}
	server, url, err := serve(ctx, rig.Ninegrid, flags...)
	if err != nil {
		return nil, err
	}
	admin, err := server.nextURL()
	return &ninegridServer{server, url, admin}, err
}

func (n Ninegrid) flags(folder string) ([]string, error) {
	flags := []string{"serve", "--listen=127.0.0.1:0", "--admin-listen=127.0.0.1:0", "--admin-token=" + adminToken, "--data=" + folder, "--set=network.max_players=20000"}
	if n.UDP {
		flags = append(flags, "--udp-listen=127.0.0.1:0")
	}
	if n.Side > 0 {
		ground, err := field(n.Side)
		if err != nil {
			return nil, err
		}
		file := filepath.Join(folder, "field.ngmap")
		if err := os.WriteFile(file, ground.Encode(), 0o600); err != nil {
			return nil, err
		}
		world := "--map=" + file
		if n.Script != "" {
			if world, err = scriptedWorld(folder, n.Script); err != nil {
				return nil, err
			}
		}
		flags = append(flags, world, fmt.Sprint("--scatter=", geom.Metres(corner(n.Side))), fmt.Sprint("--aoi-size=", cell))
	}
	return append(flags, n.Flags...), nil
}

// scriptedWorld writes a world folder that is what --map makes of the field, with a script.
func scriptedWorld(folder, script string) (string, error) {
	world := filepath.Join(folder, "world")
	return world, errors.Join(
		os.MkdirAll(filepath.Join(world, "scripts"), 0o700),
		os.WriteFile(filepath.Join(world, "world.yaml"), []byte("zones:\n  - {name: main, map: ../field.ngmap}\n"), 0o600),
		os.WriteFile(filepath.Join(world, "scripts", "bench.star"), []byte(script), 0o600))
}

func (n Ninegrid) play(ctx context.Context, rig *Rig, server *process, url, admin string) (Figures, error) {
	var (
		figures  Figures
		slowed   float64
		lines    atomic.Int64
		watchers errgroup.Group
	)
	m := meter{server: server}
	config := bots.Config{
		URL: url, Count: n.Clients, Scenario: n.Scenario, Seed: seed, InputsPerSecond: cmp.Or(n.Inputs, usualInputs), HTTPClient: rig.httpClient(),
		Warmup: rig.Warmup, Duration: cmp.Or(n.Duration, rig.Duration), MinInputs: rig.MinMessages,
	}
	config.OnMeasure = func(on bool) {
		if !on {
			if figures = m.end(n.Clients); n.Social {
				figures[Lines] = float64(lines.Load()) / time.Since(m.began).Seconds() / float64(n.Clients)
			}
			return
		}
		watchers.Go(func() (err error) { slowed, err = watchPace(ctx, admin, config.Duration); return err })
		if rig.Profiles != "" {
			watchers.Go(func() error { return n.profile(ctx, admin, rig.Profiles, config.Duration) })
		}
		lines.Store(0)
		m.begin()
	}
	if config.Social = n.Social; n.Social {
		config.OnChat = func(*client.Client, client.Line) { lines.Add(1) }
	}
	if n.UDP {
		config.Transport = client.Server{URL: url}.ConnectKCP
	}
	if n.Production {
		config.Password = Password
	}
	r, err := PlayWithMerchants(ctx, config, n.Merchants)
	if err = errors.Join(err, watchers.Wait(), m.err, ctx.Err()); err != nil {
		return nil, err
	}
	if err := r.Err(); err != nil {
		slog.Warn("the bots found faults", "error", err)
	}
	return withReport(figures, r, slowed), nil
}

func withReport(figures Figures, r bots.Report, slowed float64) Figures {
	figures[Bytes], figures[Updates], figures[InView] = r.BytesPerSecond, r.UpdatesPerSecond, r.MeanInView
	figures[P50], figures[P99] = r.InputToEffect.P50, r.InputToEffect.P99
	figures[Casts], figures[Hits] = float64(r.Casts)/r.Seconds, float64(r.Hits)/r.Seconds
	figures[Quests], figures[Trades] = float64(r.Quests), float64(r.Trades)
	figures[Faults], figures[Slowed] = float64(r.Failed+r.Dropped+r.Violations), slowed
	return figures
}

// watchPace polls once a second. That misses nothing, because an overloaded server stays at a lower pace for longer.
func watchPace(ctx context.Context, admin string, duration time.Duration) (slowed float64, _ error) {
	for end := time.Now().Add(duration); ; ctxtime.Sleep(ctx, min(time.Second, time.Until(end))) {
		metrics, err := Get(ctx, admin+"/metrics")
		if err != nil {
			return 0, err
		}
		if !strings.Contains(metrics, "\nninegrid_ticks_per_send 2\n") || !strings.Contains(metrics, "\nninegrid_tick_period_seconds 0.05\n") {
			slowed++
		}
		if time.Now().After(end) {
			return slowed, nil
		}
	}
}

func (n Ninegrid) profile(ctx context.Context, admin, folder string, duration time.Duration) error {
	admin = strings.Replace(admin, "://", "://:"+adminToken+"@", 1)
	profile, err := Get(ctx, fmt.Sprintf("%s/debug/pprof/profile?seconds=%.0f", admin, max(duration.Seconds(), 1)))
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s-%d", n.Scenario, n.Clients)
	if n.UDP {
		name += "-udp"
	}
	if n.Production {
		name += "-production"
	}
	if n.Social {
		name += "-social"
	}
	file, err := os.CreateTemp(folder, name+"-*.pprof")
	if err != nil {
		return err
	}
	_, err = file.WriteString(profile)
	return errors.Join(err, file.Close())
}

// Get gives the body of a response, which must be a 200.
func Get(ctx context.Context, url string) (string, error) {
	return fetch(ctx, http.DefaultClient, http.MethodGet, url, "")
}

func fetch(ctx context.Context, web *http.Client, method, url, body string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	// Compressing would add to the CPU time of the server that is being measured.
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept-Encoding": {"identity"}}
	response, err := web.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %s", url, response.Status, answer)
	}
	return string(answer), err
}
