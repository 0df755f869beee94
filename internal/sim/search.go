package sim

import (
	"slices"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/wire"
	"github.com/ninegrid/ninegrid/nav"
)

const (
	// searchBudget is the expansions that a zone spends in a tick; searchLimit is the most for one path.
	searchBudget = 2000
	searchLimit  = 60_000
	// searchOverhead charges for starting and smoothing, so that many short searches are bounded too.
	searchOverhead = 40
	// goalSlack is how far from a floor a goal may be.
	goalSlack = 6 * geom.Metre
	// Those who start and end this near to a finished search may borrow its path.
	packStart = 12 * geom.Metre
	packGoal  = 4 * geom.Metre
	packLook  = 32
)

// searches is a zone's queue of entities that need a path.
type searches struct {
	queue   []wire.ID
	current search
	finder  *nav.Finder
	// Started counts searches, and Shared the paths that were borrowed instead.
	Started, Shared int64
}

// search is the one in progress. A checkpoint restores it by spending as much again.
type search struct {
	id       wire.ID
	from, to geom.Vec
	goal     geom.Vec
	radius   int32
	partial  bool
	doors    nav.Doors
	spent    int64
}

func (t *Turn) requestSearch(e *Entity) {
	if !e.Steering.queued {
		e.Steering.queued = true
		t.searches = append(t.searches, e.ID)
	}
}

func (z *Zone) runSearches(t *Turn) {
	s := &z.Searches
	taken := 0
	for budget := searchBudget; budget > 0; {
		if s.current.id == 0 {
			if taken == len(s.queue) {
				break
			}
			taken++
			if !z.startSearch(s.queue[taken-1]) {
				continue
			}
			budget -= searchOverhead
		}
		used, done := s.finder.Run(max(budget, 1))
		budget -= used
		s.current.spent += int64(used)
		if !done {
			break
		}
		z.finishSearch(t, s.queue[taken:])
	}
	s.queue = slices.Delete(s.queue, 0, taken)
}

// seeker is the entity with that id, if it still wants a path.
func (z *Zone) seeker(id wire.ID) *Entity {
	e := z.Find(id)
	if e == nil || !e.Steering.queued {
		return nil
	}
	if e.Steering.Outcome != Underway {
		e.Steering.queued = false
		return nil
	}
	return e
}

func (z *Zone) startSearch(id wire.ID) bool {
	e := z.seeker(id)
	if e == nil {
		return false
	}
	from, goal := e.Body.Pos, e.Steering.Goal
	if e.Shove.Flying {
		from = e.Shove.To
	}
	to, ok := z.Map.Nearest(goal, goalSlack)
	if !ok {
		to = goal
	}
	z.Searches.Started++
	z.Searches.current = search{
		id: id, from: from, to: to, goal: goal, radius: Clearance(e.Radius),
		partial: e.Steering.Manner&Partial != 0, doors: z.Doors,
	}
	z.startFinder()
	return true
}

func (z *Zone) startFinder() {
	s := &z.Searches
	if s.finder == nil {
		s.finder = nav.NewFinder(z.Map)
	}
	c := &s.current
	s.finder.Start(nav.Request{From: c.from, To: c.to, Radius: c.radius, Doors: c.doors, Partial: c.partial, Limit: searchLimit})
}

func (z *Zone) finishSearch(t *Turn, waiting []wire.ID) {
	done, path := z.Searches.current, z.Searches.finder.Path()
	z.Searches.current = search{}
	if e := z.seeker(done.id); e != nil {
		e.Steering.queued = false
		switch {
		case len(path.Points) > 0:
			e.Steering.take(path.Points, done.goal, path.Partial)
		case path.Found && !path.Partial:
			e.Steering.take([]nav.Waypoint{{Pos: done.to}}, done.goal, false)
		case e.Steering.Goal == done.goal:
			t.giveUp(e)
		default:
			t.requestSearch(e)
		}
	}
	if len(path.Points) > 0 && !path.Partial && done.radius == 0 {
		for _, id := range waiting[:min(len(waiting), packLook)] {
			z.share(id, &done, path.Points)
		}
	}
}

// share gives a finished path to another of the pack, if it can walk straight onto it.
func (z *Zone) share(id wire.ID, done *search, points []nav.Waypoint) {
	e := z.seeker(id)
	if e == nil || Clearance(e.Radius) > 0 || e.Shove.Flying || points[0].Via != nav.Walk {
		return
	}
	pos, goal := e.Body.Pos, e.Steering.Goal
	if !pos.Within(done.from, packStart) || !goal.Within(done.to, packGoal) || !z.CanWalkStraight(done.to, goal) {
		return
	}
	if z.CanWalkStraight(pos, points[0].Pos) {
		e.Steering.queued = false
		e.Steering.take(points, done.goal, false)
		z.Searches.Shared++
	}
}

func (s *Steering) take(points []nav.Waypoint, goal geom.Vec, partial bool) {
	s.next, s.count = 0, uint8(copy(s.route[:], points))
	s.planned, s.partial, s.stuck = goal, partial, 0
}
