package rules

import (
	"slices"
	"sync/atomic"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/combat"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

// Config is what a host gives the hooks. The zero value runs a world's scripts alone, and reports nothing.
type Config struct {
	// Go is a Go game's rules, which run before the scripts'.
	Go Set
	// Failed and Log are called from many goroutines, as is Clock, which times each call in nanoseconds.
	Failed func(*Failure)
	Log    func(handler *Handler, text string)
	Clock  func() int64
	// Ask starts slow work, which ends by submitting the answer.
	Ask func(answer sim.Command, data []byte)
}

// Hooks is the [sim.System] that calls the handlers.
type Hooks struct {
	Config
	scripts func(*content.World) Set
	latest  atomic.Pointer[index]
}

// NewHooks makes the system. Scripts gives the rules that are a part of some content.
func NewHooks(config Config, scripts func(*content.World) Set) *Hooks {
	return &Hooks{Config: config, scripts: scripts}
}

func (h *Hooks) index(c *content.World) *index {
	x := h.latest.Load()
	if x == nil || x.content != c {
		x = newIndex(c, h.Go, h.scripts(c))
		h.latest.Store(x)
	}
	return x
}

func (h *Hooks) uses(t *sim.TickContext, hook Hook) bool { return h.index(t.Content).used.has(hook) }

// Register implements [sim.System].
func (h *Hooks) Register(r *sim.Registry) {
	usesAny := func(hooks hookSet) func(*content.World) bool {
		return func(c *content.World) bool { return h.index(c).used&hooks != 0 }
	}
	r.If(usesAny(npcHooks), func() {
		npcStates.Register(r)
		combat.RegisterNPCModifiers(r)
		r.OnBusy(sim.Act, sim.NPCs, h.actAsNPC)
	})
	r.If(usesAny(playerQueueHooks), func() { r.On(sim.Act, sim.Players, h.actAsPlayer) })
	r.If(usesAny(1<<Damage), func() { r.OnIntercept(h.damage) })
	r.If(func(c *content.World) bool { return h.index(c).readsShared }, r.NeedShared)
	r.OnEndTick(h.runWholeZone)
	registerState(r)
	h.registerOwed(r)
	h.registerEffects(r)
	h.registerEvents(r)
	h.registerJobs(r)
	h.registerPanels(r)
}

func (h *Hooks) actAsPlayer(t *sim.TickContext, e *sim.Entity) {
	s := playerStates.Of(e)
	if len(t.Def().Triggers) > 0 && h.uses(t, Enter) {
		h.crossTriggers(t, e, s)
	}
	if s.isDue(t) && !h.index(t.Content).whole[t.Zone.ID] {
		h.runDue(t, e, s, false)
	}
}

func (h *Hooks) actAsNPC(t *sim.TickContext, e *sim.Entity) {
	s := npcStates.Of(e)
	switch {
	case e.Dead && len(s.Queue) == 0:
		// It starts afresh when it respawns.
		if s.Saved = (Saved{}); len(combat.Modifiers(e)) > 0 {
			combat.SetModifiers(t, e, nil)
		}
	case s.isDue(t) && !h.index(t.Content).whole[t.Zone.ID]:
		h.runDue(t, e, s, false)
	}
	if len(s.Queue)+len(s.Timers) > 0 {
		e.StayBusy()
	}
}

// runWholeZone runs the hooks of a zone that has whole-zone rules, and of all its entities, one at a time.
func (h *Hooks) runWholeZone(t *sim.TickContext) {
	z := t.Zone
	if !h.index(t.Content).whole[z.ID] || h.awaitsShared(t) {
		return
	}
	zone, name := zoneHookStates.Of(z), t.Def().Name
	if !zone.Opened {
		zone.Opened = true
		h.dispatch(t, nil, &event{Hook: Open, Key: name}, true)
	}
	for _, slot := range z.Active {
		if e := &z.Entities[slot]; e.ID != 0 {
			if s := stateOf(t, e); s != nil && s.isDue(t) {
				z.Wake(e)
				h.runDue(t, e, s, true)
			}
		}
	}
	h.runDue(t, nil, zone, true)
	h.dispatch(t, nil, &event{Hook: Tick, Key: name}, true)
}

func (h *Hooks) awaitsShared(t *sim.TickContext) bool {
	return !t.Zone.World.Shared.Loaded && h.index(t.Content).readsShared
}

func (s *hookState) isDue(t *sim.TickContext) bool { return len(s.Queue) > 0 || s.timerIsDue(t) }

func (s *hookState) timerIsDue(t *sim.TickContext) bool {
	return len(s.Timers) > 0 && s.Timers[0].Date <= t.Zone.World.Date
}

// enqueue keeps an event for an entity or, if e is nil, for the zone, unless no handler wants it.
func (h *Hooks) enqueue(t *sim.TickContext, e *sim.Entity, next event) {
	handlers := h.index(t.Content).handlers(next.Hook, next.Key)
	if len(handlers) == 0 {
		return
	}
	if e != nil {
		e.StayBusy()
	}
	room := maxQueue
	if savedHooks.has(next.Hook) {
		room += savedRoom
	}
	if s := stateOf(t, e); s != nil && len(s.Queue) < room {
		s.Queue = append(s.Queue, next)
	} else {
		handlers[0].Skipped.Add(1)
	}
}

// runDue handles the queued events and then the timers, until the subject has had its steps for this tick.
func (h *Hooks) runDue(t *sim.TickContext, e *sim.Entity, s *hookState, serial bool) {
	if h.awaitsShared(t) {
		return
	}
	// Events that the calls themselves queue wait for the next tick.
	steps, done := 0, 0
	hasSteps := func() bool { return steps < MaxSteps && !s.Budget.isSpent(t.Tick) }
	for waiting := len(s.Queue); done < waiting && hasSteps(); done++ {
		next := s.Queue[done]
		if h.mustWait(t, &next) {
			break
		}
		steps += h.dispatch(t, e, &next, serial).steps
	}
	s.Queue = slices.Delete(s.Queue, 0, done)
	for fired := 0; fired < MaxTimers && hasSteps() && len(s.Queue) == 0 && s.timerIsDue(t); fired++ {
		steps += h.fireTimer(t, e, s, serial)
	}
}

// timerRetry is the milliseconds after which a timer whose hook has failed goes off again.
const timerRetry = 60_000

func (h *Hooks) fireTimer(t *sim.TickContext, e *sim.Entity, s *hookState, serial bool) (steps int) {
	due := s.Timers[0]
	next := event{Hook: Timer, Key: due.Name, Name: due.Name, Text: due.Data}
	if e == nil {
		next.Hook, next.Key = ZoneTimer, t.Def().Name
	}
	if h.mustWait(t, &next) {
		return MaxSteps
	}
	s.Timers = s.Timers[1:]
	o := h.dispatch(t, e, &next, serial)
	if o.failed && !o.succeeded {
		due.Date = t.Zone.World.Date + timerRetry
		s.Timers = withTimer(s.Timers, due)
	}
	if e == nil {
		saveZone(t)
	}
	return o.steps
}
