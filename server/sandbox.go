package server

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// TB is the part of testing.TB that a Sandbox uses.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Sandbox steps a world in a test, with no sockets, store or clock.
//
// It fails the test if a rule panics, or keeps state outside the world. To find
// that out it runs every tick a second time from a checkpoint, with a fresh Game,
// as another machine would; and at the test's end it runs them all again, last first.
type Sandbox struct {
	t       TB
	newGame func() *Game
	rules   *rules
	world   *sim.World
	players int64
	next    []sim.Command
	jobs    []job
	history []stretch
	heard   map[wire.ID][]string
}

// NewSandbox loads the world that config describes. Its rules come from newGame, not config.Game.
func NewSandbox(t TB, config Config, newGame func() *Game) *Sandbox {
	t.Helper()
	config = config.withDefaults()
	tables, err := loadTables(&config)
	if err != nil {
		t.Fatalf("%v", err)
	}
	s := &Sandbox{t: t, newGame: newGame, heard: map[wire.ID][]string{}}
	content := tables.current.Load().World
	s.rules = s.freshRules(content)
	s.rules.ask = func(answer sim.Command, data []byte) { s.jobs = append(s.jobs, job{answer, data}) }
	s.world = sim.New(content, sim.Config{Tick: firstTick, Scatter: config.Scatter}, s.rules.systems().List()...)
	t.Cleanup(s.rerunBackward)
	return s
}

func (s *Sandbox) freshRules(tables *content.World) *rules {
	r, err := newRules(s.newGame())
	if err = errors.Join(err, r.check(tables)); err != nil {
		s.t.Fatalf("%v", err)
	}
	r.fault = func(rule string, e Entity, cause any) {
		s.t.Fatalf("the rule %s panicked at entity %d: %v\n%s", rule, e.ID(), cause, debug.Stack())
	}
	return r
}

// Step runs some ticks. Work is done between two of them, and answered in the next.
func (s *Sandbox) Step(ticks int) {
	s.t.Helper()
	for range ticks {
		commands := s.next
		s.next = nil
		s.stepTwice(commands)
		for _, z := range s.world.Zones {
			for _, event := range z.Events {
				switch event.Kind {
				case wire.EventNotice:
					s.heard[event.At] = append(s.heard[event.At], event.Text)
				case wire.EventCustom:
					s.heard[event.At] = append(s.heard[event.At], fmt.Sprintf("%d:%s", event.Subject, event.Text))
				}
			}
		}
		for _, character := range s.world.Commits {
			s.next = append(s.next, sim.Command{Kind: sim.Confirm, Character: character, Receipt: sim.Receipt{Revision: s.world.Tick}})
		}
		for _, j := range s.jobs {
			s.next = append(s.next, s.rules.do(context.Background(), j))
		}
		s.jobs = nil
	}
}

// Player is a client in a Sandbox. Each of its orders takes one tick.
type Player struct {
	sandbox   *Sandbox
	character int64
}

// Join adds a warrior of level 1 at the spawn point.
func (s *Sandbox) Join(name string) Player {
	s.t.Helper()
	s.players++
	p := Player{s, s.players}
	p.order(sim.Command{Kind: sim.Join, Joining: &sim.Character{ID: p.character, Name: name}})
	return p
}

func (p Player) order(c sim.Command) {
	p.sandbox.t.Helper()
	c.Character = p.character
	p.sandbox.next = append(p.sandbox.next, c)
	p.sandbox.Step(1)
}

// World is a handle that reads the player's zone.
func (p Player) World() World {
	z, _ := p.sandbox.world.Player(p.character)
	return World{zone: z}
}

// Entity is a handle that reads the player's character.
func (p Player) Entity() Entity {
	_, e := p.sandbox.world.Player(p.character)
	return p.World().handle(e)
}

// Teleport puts the player on the floor nearest a point of its zone.
func (p Player) Teleport(to geom.Vec) {
	p.order(sim.Command{Kind: sim.Teleport, Zone: p.World().zone.ID, Point: to})
}

// Cast casts a skill at a target, which may be the zero Entity.
func (p Player) Cast(key string, target Entity) {
	p.order(sim.Command{Kind: sim.Play, Play: wire.Command{
		Kind: wire.CommandCast, Subject: must(p.sandbox.world.Content.SkillNamed(key), "skill", key),
		Target: target.id, Point: target.Pos(), Facing: p.Entity().Pos().Bearing(target.Pos()),
	}})
}

// Command sends a custom command.
func (p Player) Command(key int32, data []byte) {
	p.order(sim.Command{Kind: sim.Play, Play: wire.Command{Kind: wire.CommandCustom, Subject: key, Text: string(data)}})
}

// Leave takes the player out of the world.
func (p Player) Leave() { p.order(sim.Command{Kind: sim.Leave}) }

// Sees reports whether an entity is in the player's area of interest, and Game.Visible shows it.
func (p Player) Sees(e Entity) bool {
	z, self := p.sandbox.world.Player(p.character)
	if z == nil || z != e.world.zone || e.ID() == 0 || !z.Space.Sees(self.Slot, e.slot) {
		return false
	}
	visible, _ := p.sandbox.rules.visibility()
	return visible == nil || visible(z, self, e.get())
}

// Heard lists the notices that the player has had, and its custom events as "key:data".
func (p Player) Heard() []string { return slices.Clone(p.sandbox.heard[p.Entity().id]) }
