package nav

import (
	"math"

	"github.com/ninegrid/ninegrid/geom"
)

// Request asks for a path. Each end belongs to the floor that it stands on or
// above, or to the lowest floor if it is under them all.
type Request struct {
	From, To geom.Vec
	// Radius keeps the agent out of gaps narrower than twice it, up to 32 cells.
	// It may still start and finish beside a wall, and walk out of a gap that it
	// starts in. On a map already baked for an agent, give only the excess.
	Radius int32
	Doors  Doors
	// Partial asks for a path to the nearest point when To cannot be reached.
	Partial bool
	// Limit, if above 0, gives up the search after that many expansions.
	Limit int
}

// Waypoint is the end of a straight leg, or of a link.
type Waypoint struct {
	Pos geom.Vec
	Via LinkKind // how it is reached from the point before
}

// Path is the answer to a [Request].
type Path struct {
	Found   bool // it ends at To
	Partial bool // it ends short of To; never set with Found
	// Points leaves out the start. The next request reuses its memory.
	Points []Waypoint
	// GridLength is the level length, from cell centre to cell centre, of the
	// cheapest 8-way path, before smoothing: the length that grid benchmarks publish.
	GridLength int64
}

// Length is the level length of the legs, from the start of the request.
func (p Path) Length(from geom.Vec) (length int64) {
	for _, w := range p.Points {
		length += int64(from.Dist(w.Pos))
		from = w.Pos
	}
	return length
}

// Finder searches one map for paths, a request at a time. It is not safe for
// concurrent use. Its memory grows to fit its largest search and is then reused.
// A path, and the expansions that it takes, depend on the request alone.
type Finder struct {
	search
	request     Request
	phase       phase
	expansions  int
	owed        int // expansions done ahead of the budget
	start, room spot
	end         spot
	reachable   flood
	spiral      spiral
	route       route
	path        Path
}

type phase uint8

const (
	finished phase = iota
	aiming         // at the nearest floor to an unreachable goal
	searching
	smoothing
)

// NewFinder makes a finder. The first on a map calls [Map.Prepare] for radius 0.
func NewFinder(m *Map) *Finder {
	m.Prepare(0)
	return &Finder{search: search{m: m}}
}

// Find answers a request in one call.
func (f *Finder) Find(r Request) Path {
	f.Start(r)
	f.Run(math.MaxInt)
	return f.Path()
}

// Start begins a request, dropping any that is unfinished.
func (f *Finder) Start(r Request) {
	m := f.m
	f.request, f.doors, f.phase = r, r.Doors, finished
	f.expansions, f.owed, f.scanned = 0, 0, 0
	f.path = Path{Points: f.path.Points[:0]}
	var ok bool
	if f.start, ok = m.locate(r.From); !ok || !r.To.Valid() {
		return
	}
	f.g = m.graphFor(r.Radius)
	m.prepare(f.g)
	if f.room, ok = m.roomNear(f.g, f.start, &f.doors); !ok {
		f.g = m.walk
	}
	f.reachable.start(&f.g.regions, f.room.floor, r.Doors)
	if goal, ok := f.findGoal(); ok {
		f.path.Found, f.phase = true, searching
		f.begin(f.room, goal)
	} else if r.Partial {
		f.path.Partial, f.phase = true, aiming
		f.spiral = m.newSpiral(r.To, 0)
		f.spiral.best, f.spiral.bestDist = f.room, dist3(m.clampTo(f.room, r.To), r.To)
	}
}

// findGoal is the floor to search for, if the request's end can be reached.
func (f *Finder) findGoal() (goal spot, ok bool) {
	m := f.m
	if f.end, ok = m.locate(f.request.To); !ok {
		return goal, false
	}
	if goal, ok = m.roomNear(f.g, f.end, &f.doors); !ok {
		return goal, false
	}
	if f.g.width > 1 && max(abs(f.start.x-f.end.x), abs(f.start.z-f.end.z)) <= f.g.width/2+1 {
		// So short a walk need not step away from the wall first.
		if l, ok := m.walkLeg(m.walk, f.start, m.centreOf(f.start), m.centreOf(f.end), &f.doors); ok && l.end == f.end {
			f.g, f.room = m.walk, f.start
			return f.end, true
		}
	}
	return goal, f.doors.admit(m.area(goal), m.area(f.end)) && f.reachable.reaches(goal.floor)
}

// Run works for at most budget expansions, and says how many it used and
// whether the path is ready. A goal that cannot be reached takes none, unless a
// partial path is wanted. An expansion is a small unit of work, about one node of A*.
func (f *Finder) Run(budget int) (used int, done bool) {
	for {
		paid := min(f.owed, max(budget-used, 0))
		used, f.owed = used+paid, f.owed-paid
		if f.phase == finished || used >= budget {
			return used, f.phase == finished && f.owed == 0
		}
		f.work()
		f.owed, f.scanned = 1+f.scanned/cellsPerExpansion, f.scanned%cellsPerExpansion
		f.expansions += f.owed
	}
}

// Path is the answer, once [Finder.Run] is done; before that it is empty.
func (f *Finder) Path() Path {
	if f.phase != finished {
		return Path{}
	}
	return f.path
}

func (f *Finder) work() {
	spent := f.request.Limit > 0 && f.expansions >= f.request.Limit
	switch f.phase {
	case aiming:
		columns := f.spiral.widen(f.m, &f.reachable)
		f.scanned += columns
		// Leave half of a limit for getting there.
		if columns == 0 || f.request.Limit > 0 && f.expansions >= f.request.Limit/2 {
			f.phase = searching
			f.begin(f.room, f.spiral.best)
		}
	case searching:
		index, ok := f.pop()
		switch {
		case ok && f.nodes[index].floor == f.goal.floor:
			f.trace(index)
		case ok && !spent:
			f.expand(index)
		case f.request.Partial:
			f.path.Found, f.path.Partial = false, true
			f.trace(f.closest())
		default:
			f.path.Found, f.phase = false, finished
		}
	default:
		if f.smooth() {
			for _, c := range f.route.corners[1:] {
				f.path.Points = append(f.path.Points, Waypoint{c.pos, c.via})
			}
			f.phase = finished
		}
	}
}
