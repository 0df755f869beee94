package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/host/cluster"
	"github.com/ninegrid/ninegrid/internal/host/cluster/live"
	"github.com/ninegrid/ninegrid/internal/host/cluster/membership"
	"github.com/ninegrid/ninegrid/internal/host/node"
	"github.com/ninegrid/ninegrid/internal/net/gateway"
)

// Cluster makes a server one process of many that share a world. Each needs
// the same Game and a postgres:// URL in [Config.Data]. See docs/cluster.md.
type Cluster struct {
	// NATS is one or more URLs, separated by commas. They may hold a user and password, or a token.
	NATS string
	// Credentials is a NATS .creds file. CA, CertFile and KeyFile are PEM files for TLS to NATS.
	Credentials, CA, CertFile, KeyFile string
	// Role is what this process does. Default: both.
	Role Role
	// Name is what the admin page calls it. Default: the host's name and the process id.
	Name string
	// Lease is how long a world node may be silent before its regions are taken. Default 2.5 s.
	Lease time.Duration
}

// Role is a process's part in a cluster.
type Role string

// The roles.
const (
	RoleAll     Role = "all"
	RoleGateway Role = "gateway"
	RoleWorld   Role = "world"
)

const leastLease = time.Second

func (c *Config) hasRole(role Role) bool {
	return c.Cluster == nil || cmp.Or(c.Cluster.Role, RoleAll) == RoleAll || c.Cluster.Role == role
}

func (c *Config) checkCluster() error {
	switch {
	case c.Cluster == nil:
	case c.Cluster.NATS == "":
		return errors.New("a cluster needs the URL of a NATS server")
	case !c.hasRole(RoleGateway) && !c.hasRole(RoleWorld):
		return fmt.Errorf("there is no role %q: choose all, gateway or world", c.Cluster.Role)
	case c.Cluster.Lease != 0 && c.Cluster.Lease < leastLease:
		return fmt.Errorf("a lease of %v is too short: the least is %v", c.Cluster.Lease, leastLease)
	case c.Journal != "" && !c.hasRole(RoleWorld):
		return errors.New("a gateway runs no ticks, and so keeps no journal: give it to the world nodes")
	case !c.hasRole(RoleGateway) && (c.PTListen != "" || c.UDPListen != ""):
		return errors.New("a world node takes no players: give the PT and UDP addresses to a gateway")
	}
	return nil
}

// clusterPart is a process's part in a cluster. Its router or its member is nil if it lacks that role.
type clusterPart struct {
	*live.Bus
	router *live.Router
	member *live.Member
	config cluster.Config
	contentFollower
}

// Status is the cluster as this process sees it.
func (m *clusterPart) Status() membership.Status {
	if m.member == nil {
		return m.router.Status()
	}
	status := m.member.Status()
	if m.router != nil {
		status.Resyncs = m.router.Status().Resyncs
	}
	return status
}

func (s *Server) reachCluster(ctx context.Context, c *Config) (err error) {
	if c.Cluster == nil {
		return nil
	}
	host, _ := os.Hostname() // the process id will do
	name, lease := cmp.Or(c.Cluster.Name, fmt.Sprint(host, ":", os.Getpid())), cmp.Or(c.Cluster.Lease, cluster.DefaultLease)
	bus, err := live.Connect(ctx, live.Config{
		URL: c.Cluster.NATS, Credentials: c.Cluster.Credentials, CA: c.Cluster.CA, Cert: c.Cluster.CertFile, Key: c.Cluster.KeyFile,
		Name: name, Store: s.store, Log: s.log, Fail: s.fail,
	})
	if err != nil {
		return err
	}
	s.onClose(func(context.Context) error {
		bus.Close()
		return nil
	})
	s.cluster = &clusterPart{Bus: bus, config: cluster.Config{
		Name: name, Saves: s.saver, Lease: lease, Sections: s.rules.sectionFormats(), Load: s.loadContent, Log: s.log,
		NewWorld: func(tables *content.World) *sim.World { return s.newWorld(c, tables, sim.New) },
	}}
	if err := s.chooseContent(ctx); err != nil {
		return err
	}
	s.cluster.config.Terms = membership.NewTerms(s.tables.current.Load().World, s.rules.name, lease)
	if c.hasRole(RoleGateway) {
		s.cluster.router, err = bus.NewRouter(ctx, s.cluster.config.Terms)
	}
	return err
}

// runInCluster takes the place of the node's own loop. On Close the gateway stops first, and then the member drains.
func (s *Server) runInCluster(_ context.Context, c *Config) (err error) {
	if c.hasRole(RoleWorld) {
		if err := s.joinCluster(c); err != nil {
			return err
		}
	} else {
		s.background(s.serveEmptyWorld)
	}
	if router := s.cluster.router; router != nil {
		router.Connect(s.gateway.OnCores(c.Workers))
		s.background(func(ctx context.Context) { router.Run(ctx, s.fail) })
		s.background(s.enforceBans)
		s.background(s.enforceRevocations)
	}
	return s.cluster.SubscribeAdmin(s.runAdminCommand)
}

// awaitCluster waits, in a process that has a world node, until players can enter. Meanwhile /healthz says 503.
func (s *Server) awaitCluster(ctx context.Context, _ *Config) error {
	m := s.cluster
	if m == nil || m.member == nil {
		return nil
	}
	for ctx.Err() == nil && (!m.member.Status().Ready || m.router != nil && !m.router.Status().Ready) {
		if err := m.member.Problem(); errors.Is(err, membership.ErrOtherWorld) {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
	return nil
}

func (s *Server) joinCluster(c *Config) (err error) {
	workers := node.NewWorkers(c.Workers)
	s.onClose(func(context.Context) error {
		workers.Close()
		return nil
	})
	s.node.World.Runner, s.cluster.config.Node = workers, s.node
	if s.cluster.member, err = s.cluster.Join(s.cluster.config); err == nil {
		s.onClose(s.cluster.member.Leave)
	}
	return err
}

// serveEmptyWorld lets the admin page of a gateway look at zones that hold nothing.
func (s *Server) serveEmptyWorld(ctx context.Context) {
	for ctx.Err() == nil {
		s.node.RunTasks()
		time.Sleep(2 * node.TickPeriod)
	}
}

func (s *Server) runAdminCommand(command cluster.AdminCommand) {
	switch {
	case command.Kick != nil && command.Kick.Banned:
		s.gateway.Expel(command.Kick.Account, command.Kick.Reason)
	case command.Kick != nil:
		s.gateway.Kick(gateway.Match{Name: command.Kick.Name, Account: command.Kick.Account}, command.Kick.Reason)
	case command.Revoked != 0:
		s.gateway.EndRevoked(command.Revoked)
	case s.cluster.member == nil:
	case command.Announce != "":
		s.node.Announce(command.Announce)
	case command.Command != nil && (command.Command.Kind == sim.SetDoor || command.Command.Kind == sim.Teleport || command.Command.Kind == sim.Broadcast):
		s.node.Submit(*command.Command)
	}
}

// describe puts the cluster's state in place of this process's own.
func (m *clusterPart) describe(status *gateway.Status) {
	seen := m.router.Status()
	status.Ready, status.Players = seen.Ready, seen.Players()
	if !seen.Ready {
		status.Problem = "no world node is ready to run this world"
	}
	status.Problem = cmp.Or(m.problem(seen), status.Problem)
}

func (m *clusterPart) problem(seen membership.Status) string {
	if problem := m.Problem(); problem != "" {
		return problem
	}
	for _, load := range seen.Loads {
		if load.OffDatabase {
			return "a world node can't reach PostgreSQL"
		}
	}
	return ""
}

// serveHealth is all that a world node serves: /healthz, which is 200 while it runs its part of a world that players can enter.
func (s *Server) serveHealth() {
	if s.listener == nil {
		return
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		seen := s.cluster.member.Status()
		status := gateway.Status{Ready: seen.Ready, Problem: cmp.Or(s.cluster.problem(seen), s.savingProblem())}
		if !status.Ready {
			status.Problem = cmp.Or(status.Problem, "this node is starting, stalled or draining, or holds no lease")
		}
		status.WriteHealth(w)
	})
	s.serveHTTP(s.listener, routes)
}
