package nav

import (
	"cmp"
	"slices"
)

// regions divides a graph into connected patches of one area, so that whether
// a goal can be reached is settled on a graph of patches, not of floors.
type regions struct {
	// Floors that follow each other in a row mostly share a region, so it is
	// stored once for each run of them.
	runStart, runRegion []uint32

	area    []uint8
	island  []uint32 // the regions that touch or are linked share a number
	borders []border // sorted
	oneWay  bool
}

// border is a way from one region into another. A link passes through the
// areas of its two ends.
type border struct {
	from, to uint32
	via      [2]uint8
}

func (r *regions) of(floor uint32) uint32 {
	run, exact := slices.BinarySearch(r.runStart, floor)
	if !exact {
		run--
	}
	return r.runRegion[run]
}

func (m *Map) findRegions(g *graph) regions {
	var r regions
	runs, touching := m.findRuns(g, &r)
	r.runRegion = runs.number()
	for run, region := range r.runRegion {
		if int(region) == len(r.area) {
			r.area = append(r.area, m.floors.spans[r.runStart[run]].area())
		}
	}
	for _, pair := range touching {
		a, b := r.runRegion[pair[0]], r.runRegion[pair[1]]
		r.borders = append(r.borders,
			border{a, b, [2]uint8{r.area[a], r.area[b]}}, border{b, a, [2]uint8{r.area[b], r.area[a]}})
	}
	for _, h := range g.hops {
		r.borders = append(r.borders, border{r.of(h.from.floor), r.of(h.to.floor), [2]uint8{m.area(h.on), m.area(h.off)}})
	}
	slices.SortFunc(r.borders, func(a, b border) int {
		return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to), cmp.Compare(a.via[0], b.via[0]), cmp.Compare(a.via[1], b.via[1]))
	})
	r.borders = slices.Clone(slices.Compact(r.borders))
	r.oneWay = slices.ContainsFunc(m.links, func(l Link) bool { return !l.TwoWay })

	islands := make(sets, 0, len(r.area))
	for range r.area {
		islands.add()
	}
	for _, b := range r.borders {
		islands.join(b.from, b.to)
	}
	r.island = islands.number()
	return r
}

// findRuns fills r.runStart. It joins the runs that touch within an area, and
// lists those that touch across areas.
func (m *Map) findRuns(g *graph, r *regions) (runs sets, touching [][2]uint32) {
	var row, lastRow []uint32 // the run of each floor
	var rowStart, lastRowStart uint32
	var last [2]uint32
	spans := m.floors.spans
	meet := func(pair [2]uint32, sameArea bool) {
		if last = pair; sameArea {
			runs.join(pair[0], pair[1])
		} else {
			touching = append(touching, pair)
		}
	}
	for z := range m.columnsZ {
		row, lastRow = lastRow[:0], row
		rowStart, lastRowStart = m.floors.first(m.column(0, z)), rowStart
		floor := rowStart
		for x := range m.columnsX {
			column := m.column(x, z)
			for end := m.floors.first(column + 1); floor < end; floor++ {
				here, hasWest := spans[floor], g.moves[floor]&west.bit() != 0
				var w uint32
				if hasWest {
					w = m.floors.nearest(column-1, here.y)
				}
				if !hasWest || w != floor-1 || spans[w].area() != here.area() {
					r.runStart = append(r.runStart, floor)
					if run := runs.add(); hasWest {
						meet([2]uint32{run, row[w-rowStart]}, spans[w].area() == here.area())
					}
				}
				run := uint32(len(runs) - 1)
				row = append(row, run)
				if g.moves[floor]&south.bit() != 0 {
					s := m.floors.nearest(column-m.columnsX, here.y)
					if pair := [2]uint32{run, lastRow[s-lastRowStart]}; pair != last {
						meet(pair, spans[s].area() == here.area())
					}
				}
			}
		}
	}
	return runs, touching
}

// sets is a union-find in which every member points to an earlier one.
type sets []uint32

func (s *sets) add() uint32 {
	*s = append(*s, uint32(len(*s)))
	return uint32(len(*s) - 1)
}

func (s sets) root(i uint32) uint32 {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) join(a, b uint32) {
	a, b = s.root(a), s.root(b)
	s[max(a, b)] = min(a, b)
}

// number turns s into the number of each member's set, counting from 0.
func (s sets) number() []uint32 {
	count := uint32(0)
	for i, parent := range s {
		if parent == uint32(i) {
			s[i] = count
			count++
		} else {
			s[i] = s[parent]
		}
	}
	return s
}

// flood answers which regions can be reached from one.
type flood struct {
	regions *regions
	from    uint32
	doors   Doors
	spread  bool
	seen    bitset
	queue   []uint32
}

func (f *flood) start(r *regions, floor uint32, doors Doors) {
	f.regions, f.from, f.doors, f.spread = r, r.of(floor), doors, false
}

func (f *flood) reaches(floor uint32) bool {
	r := f.regions
	to := r.of(floor)
	if r.island[to] != r.island[f.from] {
		return false
	}
	if to == f.from || !r.oneWay && f.doors == (Doors{}) {
		return true
	}
	if !f.spread {
		f.fill()
	}
	return f.seen.has(to)
}

func (f *flood) fill() {
	r := f.regions
	for _, region := range f.queue {
		f.seen[region/64] = 0
	}
	if 64*len(f.seen) < len(r.area) {
		f.seen = newBitset(len(r.area))
	}
	f.spread, f.queue = true, append(f.queue[:0], f.from)
	f.seen.set(f.from)
	for next := 0; next < len(f.queue); next++ {
		from := f.queue[next]
		i, _ := slices.BinarySearchFunc(r.borders, from, func(b border, from uint32) int { return cmp.Compare(b.from, from) })
		for ; i < len(r.borders) && r.borders[i].from == from; i++ {
			b := r.borders[i]
			if !f.seen.has(b.to) && f.doors.admitAlong(r.area[from], b.via[0], b.via[1], r.area[b.to]) {
				f.seen.set(b.to)
				f.queue = append(f.queue, b.to)
			}
		}
	}
}

func (d *Doors) admitAlong(a, b, c, e uint8) bool {
	return d.admit(a, b) && d.admit(b, c) && d.admit(c, e)
}
