package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/host/escrow"
	"github.com/ninegrid/ninegrid/internal/host/node"
	"github.com/ninegrid/ninegrid/internal/net/auth"
	"github.com/ninegrid/ninegrid/internal/net/filelimit"
	"github.com/ninegrid/ninegrid/internal/net/gateway"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/persist/ledger"
	"github.com/ninegrid/ninegrid/internal/persist/saver"
	"github.com/ninegrid/ninegrid/internal/persist/store"
	"github.com/ninegrid/ninegrid/internal/web/page"
)

// stopTimeout bounds each step of shutting down.
const stopTimeout = 20 * time.Second

// Server is a running world.
type Server struct {
	log      *slog.Logger
	url      string
	files    *filelimit.Budget
	listener net.Listener
	tables   *tables
	rules    *gameRules
	store    *store.Store
	saver    *saver.Saver
	escrow   *escrow.Service
	auth     *auth.Service
	node     *node.Node
	gateway  *gateway.Gateway
	// cluster is nil for a single process.
	cluster *clusterPart
	transports
	operations

	// stops undo the steps of Start, and run in reverse.
	stops   []func(context.Context) error
	closing sync.Once
	closed  error
	failed  chan error
}

// Start runs a world until Close. It returns once players can enter; ctx bounds only the starting.
func Start(ctx context.Context, config Config) (*Server, error) {
	config = config.withDefaults()
	if err := config.check(); err != nil {
		return nil, err
	}
	s := &Server{log: config.Log, failed: make(chan error, 1)}
	for _, step := range []func(context.Context, *Config) error{
		s.budgetFiles, s.listen, s.listenForAdmin, s.loadTables, s.startRules, s.openStore, s.reachCluster,
		s.warnOfFewFiles, s.loadKeys, s.checkSavedGoods, s.checkSavedRoles,
		s.startWorld, s.startAdmin, s.awaitCluster, s.recordKeys, s.followCluster,
	} {
		if err := errors.Join(step(ctx, &config), context.Cause(ctx)); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return s, nil
}

// URL is the address of the game's page, such as "http://127.0.0.1:7350". It is "" for a world node that doesn't listen.
func (s *Server) URL() string { return s.url }

// Wait blocks until ctx ends or the server fails, and then closes it.
func (s *Server) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return s.Close()
	case err := <-s.failed:
		return errors.Join(err, s.Close())
	}
}

// Close tells the clients, saves everyone and stops. Its error says if anyone could not be saved.
func (s *Server) Close() error {
	s.closing.Do(func() {
		for _, stop := range slices.Backward(s.stops) {
			ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
			s.closed = errors.Join(s.closed, stop(ctx))
			cancel()
		}
	})
	return s.closed
}

func (s *Server) onClose(stop func(context.Context) error) { s.stops = append(s.stops, stop) }

// background runs work until Close, which waits for it.
func (s *Server) background(work func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	s.onClose(func(context.Context) error {
		cancel()
		running.Wait()
		return nil
	})
}

// serve runs a listener's loop; if that fails, so does the server.
func (s *Server) serve(loop func() error) {
	go func() {
		if err := loop(); err != nil {
			s.fail(err)
		}
	}()
}

// fail ends Wait with the first error that it is given.
func (s *Server) fail(err error) {
	select {
	case s.failed <- err:
	default:
	}
}

func (s *Server) loadTables(_ context.Context, c *Config) (err error) {
	s.tables, err = loadTables(c)
	return err
}

func (s *Server) openStore(ctx context.Context, c *Config) (err error) {
	if s.store, err = store.Serve(ctx, c.Data, c.Cluster != nil, s.log); err != nil {
		return err
	}
	s.onClose(func(context.Context) error { return s.store.Close() })
	s.saver = saver.New(s.store, saver.Config{Retention: ledger.Retention{Age: c.LedgerAge, Entries: int64(c.LedgerEntries)}, Log: s.log})
	s.onClose(func(ctx context.Context) error {
		_, err := s.saver.Close(ctx)
		return err
	})
	s.auth, err = auth.New(ctx, s.store, auth.Config{
		Secret: c.Secret, Guests: c.Guests != nil && *c.Guests, LocalGuests: c.Guests == nil && onLoopback(s.listener),
		// A disconnected guest stays in the world for the grace period, and must not expire there.
		GuestExpiry: c.GuestExpiry + c.Grace, GuestBurst: 2 * c.ConnectionsPerAddress,
		NoRegistration: c.NoRegistration, CheckPassword: s.rules.signIn(), Revoked: s.endRevoked, Log: s.log,
		PlayableRoles: s.tables.playableRoles, CheckProfile: checkProfile,
	})
	return err
}

// newWorld makes a world with [sim.New] or [sim.NewRemote]. A gateway's world has no systems, and so stays empty.
func (s *Server) newWorld(c *Config, tables *content.World, open func(*content.World, sim.Config, ...sim.System) *sim.World) *sim.World {
	var systems []sim.System
	if c.hasRole(RoleWorld) {
		systems = s.rules.systems().List()
	}
	return open(tables, sim.Config{Tick: node.FirstTick, Scatter: c.Scatter, Date: time.Now().UnixMilli()}, systems...)
}

func (s *Server) startWorld(ctx context.Context, c *Config) (err error) {
	current := s.tables.current.Load()
	if s.escrow = escrow.New(queryStore{s.store, s.tables, s.gmCommands, s.log}, c.Cluster != nil, s.log); c.hasRole(RoleWorld) {
		s.background(s.escrow.Run)
	}
	hub, reporter, err := s.startSocial(c)
	if err != nil {
		return err
	}
	open := sim.New
	if s.cluster != nil && c.hasRole(RoleWorld) {
		open = sim.NewRemote
	}
	s.node = node.New(node.Config{World: s.newWorld(c, current.World, open), Catalog: current.catalogHash, Saver: s.saver, Escrow: s.escrow, Social: reporter, Grace: c.Grace, Log: s.log})
	if err := s.loadZones(ctx); err != nil {
		return err
	}
	var world link.World = s.node
	if s.cluster != nil && s.cluster.router != nil {
		world = s.cluster.router
	}
	certificates, err := s.startACME(ctx, c)
	if err != nil {
		return err
	}
	c.limits.PerAddress = c.ConnectionsPerAddress
	s.gateway, err = gateway.New(gateway.Config{
		World: world, Auth: s.auth, Limits: c.limits, OpenFiles: s.files.Players, Social: hub,
		Map: s.tables.mapFile, Catalog: s.catalogFile, Asset: s.tables.assetFile, Status: s.status, Page: page.Handler(),
		Origins: c.Origins, TrustedProxies: c.TrustedProxies, CertFile: c.CertFile, KeyFile: c.KeyFile, Certificates: certificates, Log: s.log,
	})
	if err != nil {
		return err
	}
	s.node.Replicator().Visible = s.rules.visibility()
	if err := s.watchTicks(c); err != nil {
		return err
	}
	if err = s.runWorld(ctx, c); err == nil {
		err = s.startTransports(ctx, c)
	}
	if s.onClose(s.gateway.Shutdown); err != nil {
		return err
	}
	if c.hasRole(RoleGateway) {
		s.serve(func() error { return s.gateway.Serve(s.listener) })
	} else {
		s.serveHealth()
	}
	return nil
}

// loadZones gives the zones their saved doors and timers. A cluster does that as it places its NPCs.
func (s *Server) loadZones(ctx context.Context) error {
	if s.cluster != nil {
		return nil
	}
	sections, err := s.store.ZoneSections(ctx)
	if err != nil {
		return err
	}
	return s.node.World.LoadZones(sections, sim.AllZones)
}

func (s *Server) runWorld(ctx context.Context, c *Config) error {
	if s.cluster != nil {
		return s.runInCluster(ctx, c)
	}
	s.node.Connect(s.gateway)
	s.background(func(ctx context.Context) {
		workers := node.NewWorkers(c.Workers)
		defer workers.Close()
		s.node.World.Runner = workers
		s.node.Run(ctx)
	})
	s.recordRevision(ctx)
	s.background(s.reloadLoop)
	return nil
}

func (s *Server) status() gateway.Status {
	current := s.tables.current.Load()
	status := gateway.Status{
		Ready: true, Name: current.Settings.Name, Players: s.node.Players(), Catalog: current.catalogHash, Problem: s.savingProblem(),
	}
	if s.cluster != nil {
		s.cluster.describe(&status)
	}
	return status
}

// savingProblem leaves out the details, which may name hosts and files, and are in the log.
func (s *Server) savingProblem() string {
	if err := s.saver.Health(); err != nil {
		return cmp.Or(store.Summary(err), "saves are failing, and are being retried")
	}
	return ""
}
