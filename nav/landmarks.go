package nav

import "math"

// Where some ground is cheap, the straight line to the goal must be priced as if it were all
// road, which leaves a search little sense of direction. The costs from a few landmarks give a
// closer bound: no path between two floors is cheaper than the difference of their costs.

const (
	landmarkCount = 8
	// maxLandmarkFloors bounds the table to 32 MiB, and a second or two to fill.
	maxLandmarkFloors = 1 << 20
	// landmarkShift drops the low bits of each step's cost, so that a sum fits in 32.
	landmarkShift = 14
)

// bearings is a floor's cost from each landmark.
type bearings [landmarkCount]uint32

func (a *bearings) bound(b *bearings) int64 {
	var most int64
	for i := range a {
		most = max(most, abs(int64(a[i])-int64(b[i])))
	}
	return most << landmarkShift
}

// placeLandmarks starts from the middle of the largest island, and puts each as far as it can from those before.
func (m *Map) placeLandmarks() {
	if m.cheapest >= NormalCost || len(m.floors.spans) > maxLandmarkFloors {
		return
	}
	s := newSurveyor(m)
	centre, _ := m.locate(m.Centre())
	nearest := append([]uint32(nil), s.costsFrom(centre.floor)...)
	m.landmarks = make([]bearings, len(nearest))
	for i := range landmarkCount {
		farthest := centre.floor
		for floor, cost := range nearest {
			if cost != unreached && cost > nearest[farthest] {
				farthest = uint32(floor)
			}
		}
		for floor, cost := range s.costsFrom(farthest) {
			m.landmarks[floor][i], nearest[floor] = cost, min(nearest[floor], cost)
		}
	}
}

const unreached = math.MaxUint32

// surveyor runs Dijkstra's search over the whole map, with every door open and every link two-way.
type surveyor struct {
	m     *Map
	spots []spot
	links map[uint32][]hop
	costs []uint32
	open  []uint64 // a binary heap of cost<<32 | floor
}

func newSurveyor(m *Map) *surveyor {
	s := &surveyor{m: m, links: map[uint32][]hop{}, costs: make([]uint32, len(m.floors.spans)), spots: make([]spot, len(m.floors.spans))}
	m.eachFloor(func(at spot) { s.spots[at.floor] = at })
	for _, h := range m.walk.hops {
		s.links[h.on.floor] = append(s.links[h.on.floor], h)
		s.links[h.off.floor] = append(s.links[h.off.floor], hop{on: h.off, off: h.on})
	}
	return s
}

func (s *surveyor) costsFrom(start uint32) []uint32 {
	m := s.m
	for i := range s.costs {
		s.costs[i] = unreached
	}
	for s.reach(start, 0, 0); len(s.open) > 0; {
		cost, floor := s.pop()
		if cost != s.costs[floor] {
			continue
		}
		at, moves := s.spots[floor], m.walk.moves[floor]
		for d := range direction(8) {
			if moves&d.bit() != 0 {
				next := m.neighbour(at, d)
				s.reach(next.floor, cost, octile(at, next)*int64(m.areas[m.area(at)].Cost+m.areas[m.area(next)].Cost))
			}
		}
		for _, h := range s.links[floor] {
			s.reach(h.off.floor, cost, m.linkLength(h)*2*NormalCost)
		}
	}
	return s.costs
}

func (s *surveyor) reach(floor, before uint32, step int64) {
	cost := uint32(min(int64(before)+step>>landmarkShift, unreached-1))
	if cost < s.costs[floor] {
		s.costs[floor], s.open = cost, append(s.open, 0)
		s.lift(len(s.open)-1, uint64(cost)<<32|uint64(floor))
	}
}

func (s *surveyor) lift(i int, e uint64) {
	for ; i > 0 && e < s.open[(i-1)/2]; i = (i - 1) / 2 {
		s.open[i] = s.open[(i-1)/2]
	}
	s.open[i] = e
}

func (s *surveyor) pop() (cost, floor uint32) {
	open, last := s.open, len(s.open)-1
	top, i := open[0], 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		if open[child+1] < open[child] {
			child++
		}
		open[i] = open[child]
	}
	s.lift(i, open[last])
	s.open = open[:last]
	return uint32(top >> 32), uint32(top)
}
