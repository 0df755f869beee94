package sim

import "slices"

// smallZone is the most awake entities of a zone that runs on one core, beside other zones.
const smallZone = 8 * minPart

// schedule shares a tick's zones among the cores. A large zone cuts each phase into parts. A small one is a job of
// its own, and runs its phases while its entities are in that core's cache. The result is the same either way.
type schedule struct {
	large, small []*Zone
	// stage is what the small zones' jobs run, and job is bound once, as making a method value allocates.
	stage func(*Zone)
	job   func(zone int)
}

// stepZones runs every zone's tick, after the commands. Only the serial hooks and the upkeep reach outside their zone.
func (w *World) stepZones() {
	s := &w.schedule
	s.divide(w.Zones)
	if len(w.registry.review) == 0 {
		w.runStage(func(z *Zone) {
			z.moveAndAct()
			z.settle()
		}, PhaseAct)
	} else {
		w.runStage((*Zone).moveAndAct, PhaseAct)
		for _, z := range w.Zones {
			z.review()
		}
		w.runStage((*Zone).settle, PhaseSettle)
	}
	for i, z := range w.Zones {
		prefetchZones(w.Zones[i:])
		z.endTick()
	}
	w.mark(PhaseSettle)
	for _, z := range w.Zones {
		z.upkeep()
	}
	if slices.ContainsFunc(w.Zones, (*Zone).sleepIsDue) {
		w.runStage((*Zone).reviewSleep, PhaseUpkeep)
	}
	clear(s.large)
	clear(s.small)
}

func (s *schedule) divide(zones []*Zone) {
	s.large, s.small = s.large[:0], s.small[:0]
	awake := 0
	for _, z := range zones {
		if z.alone = len(z.Active) > smallZone; z.alone {
			s.large = append(s.large, z)
		} else {
			s.small, awake = append(s.small, z), awake+len(z.Active)
		}
	}
	// So little work is not worth waking a core for each zone.
	if awake <= smallZone {
		for _, z := range s.small {
			z.alone = true
		}
		s.large, s.small = append(s.large, s.small...), s.small[:0]
	}
}

// runStage counts the small zones' time under the stage's main phase, as their phases overlap.
func (w *World) runStage(stage func(*Zone), phase Phase) {
	s := &w.schedule
	for _, z := range s.large {
		stage(z)
	}
	if s.stage = stage; s.job == nil {
		s.job = func(zone int) { s.stage(s.small[zone]) }
	}
	if len(s.small) > 0 {
		w.Runner.Run(len(s.small), s.job)
	}
	w.mark(phase)
}

// runParts runs a job for each part of a phase, and on other cores too if the zone has them to itself.
func (z *Zone) runParts(job func(part int)) {
	if z.alone {
		z.World.Runner.Run(z.parts, job)
	} else {
		job(0)
	}
}

// cutIntoParts decides how many parts the phases of this tick have.
func (z *Zone) cutIntoParts() {
	if z.parts = 1; z.alone {
		z.parts = min(len(z.Active)/minPart+1, maxParts)
	}
	for len(z.contexts) <= z.parts {
		z.contexts = append(z.contexts, newContext(z))
	}
}

func (z *Zone) mark(p Phase) {
	if z.alone {
		z.World.mark(p)
	}
}
