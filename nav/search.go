package nav

import (
	"cmp"
	"slices"
)

const (
	// The lengths of a step. Their ratio is √2 to twelve digits.
	straightUnits, diagonalUnits = 470832, 665857
	// A step costs its length times the sum of the costs at its two ends.
	normalCell = straightUnits * 2 * NormalCost

	// longestDiagonal bounds the work of one expansion.
	longestDiagonal = 32
	// cellsPerExpansion prices scanning and smoothing against expanding a node.
	cellsPerExpansion = 8
)

// search finds a cheapest path between two floors of a graph.
type search struct {
	m     *Map
	g     *graph
	doors Doors
	goal  spot
	hoped int64 // the estimate from the start
	frontier
	scanned int // cells not yet counted as expansions
}

func (s *search) begin(from, goal spot) {
	s.goal = goal
	s.hoped = s.estimate(from)
	s.reset()
	s.reach(from, 0, 0, anyDirection)
}

func octile(a, b spot) int64 {
	dx, dz := int64(abs(a.x-b.x)), int64(abs(a.z-b.z))
	return max(dx, dz)*straightUnits + min(dx, dz)*(diagonalUnits-straightUnits)
}

func (s *search) rate(at spot) int64 { return int64(s.m.areas[s.m.area(at)].Cost) }

func (s *search) estimate(at spot) int64 {
	least := octile(at, s.goal) * 2 * int64(s.m.cheapest)
	if marks := s.m.landmarks; marks != nil {
		least = max(least, marks[at.floor].bound(&marks[s.goal.floor]))
	}
	return least
}

// reach opens a floor, and returns its node, if this is the cheapest way there yet.
func (s *search) reach(at spot, cost int64, parent uint32, arrival direction) *node {
	index, n := s.at(at)
	if cost >= n.cost {
		return nil
	}
	n.cost, n.parent, n.arrival, n.hop = cost, parent, arrival, 0
	s.push(entry{cost + s.estimate(at), cost, index})
	return n
}

func (s *search) expand(index uint32) {
	n := s.nodes[index]
	moves := s.g.moves[n.floor]
	if s.g.busy.has(n.floor) {
		moves = s.busyMoves(n)
		s.takeHops(n, index)
	} else if n.arrival != anyDirection {
		moves = successors[n.arrival][moves]
	}
	for d := east; moves != 0; d, moves = d+1, moves>>1 {
		switch {
		case moves&1 == 0:
		case d.diagonal():
			s.runDiagonal(n.spot, n.cost, index, d)
		default:
			s.runStraight(n.spot, n.cost, index, d)
		}
	}
}

// busyMoves prunes only the moves that stay within one area: elsewhere, paths
// of equal length differ in cost.
func (s *search) busyMoves(n node) uint8 {
	moves, area := s.g.moves[n.floor], s.m.area(n.spot)
	if n.arrival == anyDirection {
		return moves
	}
	var within uint8
	for d := range direction(8) {
		if moves&d.bit() == 0 {
			continue
		}
		if next := s.m.neighbour(n.spot, d); s.m.area(next) == area && !s.m.squeezed(s.g, next, &s.doors) {
			within |= d.bit()
		}
	}
	if within = withoutCutCorners(within); within&n.arrival.turn(4).bit() == 0 {
		return moves
	}
	return moves&^within | successors[n.arrival][within]
}

// withoutCutCorners drops each diagonal that lacks a straight move beside it.
func withoutCutCorners(moves uint8) uint8 {
	const straight = 0b01010101
	return moves & (straight | (moves<<1)&(moves>>1|moves<<7))
}

func (s *search) takeHops(n node, index uint32) {
	m, hops := s.m, s.g.hops
	i, _ := slices.BinarySearchFunc(hops, n.floor, func(h hop, floor uint32) int { return cmp.Compare(h.from.floor, floor) })
	for ; i < len(hops) && hops[i].from.floor == n.floor; i++ {
		h := hops[i]
		if !s.doors.admitAlong(m.area(h.from), m.area(h.on), m.area(h.off), m.area(h.to)) {
			continue
		}
		length := octile(h.from, h.on) + m.linkLength(h) + octile(h.off, h.to)
		if reached := s.reach(h.to, n.cost+length*2*NormalCost, index, anyDirection); reached != nil {
			reached.hop = int32(i + 1)
		}
	}
}

func (m *Map) linkLength(h hop) int64 {
	return octile(h.on, h.off) + int64(abs(m.height(h.on)-m.height(h.off)))*straightUnits/int64(m.step)
}

func (s *search) runStraight(from spot, cost int64, parent uint32, d direction) {
	j := s.g.jumps[from.floor][d/2&3]
	dx, dz := s.goal.x-from.x, s.goal.z-from.z
	if dx*stepZ[d&7] == dz*stepX[d&7] {
		if cells := dx*stepX[d&7] + dz*stepZ[d&7]; cells > 0 && cells <= j.cells() && s.m.land(from, d, cells) == s.goal {
			j = jump(cells) | mustStop
		}
	}
	if j < mustStop {
		return
	}
	to := s.m.land(from, d, j.cells())
	if s.doors.admit(s.m.area(from), s.m.area(to)) && !s.m.squeezed(s.g, to, &s.doors) {
		s.reach(to, cost+int64(j.cells())*straightUnits*(s.rate(from)+s.rate(to)), parent, d)
	}
}

// runDiagonal walks a diagonal, jumping along both its axes from every cell. It
// leaves a node to carry on from once it has doubled its path's detour.
func (s *search) runDiagonal(at spot, cost int64, parent uint32, d direction) {
	m, g := s.m, s.g
	if g.busy.has(at.floor) && (s.doors != (Doors{}) && !m.crossCorner(g, at, d, &s.doors) || s.outflanked(at, cost, d)) {
		return
	}
	rate, left, right := s.rate(at), d.turn(1), d.turn(-1)
	strayed := 2*(cost+s.estimate(at)) - s.hoped
	for cells := 1; g.moves[at.floor]&d.bit() != 0; cells++ {
		at = m.neighbour(at, d)
		s.scanned++
		if g.busy.has(at.floor) || at.floor == s.goal.floor || cells == longestDiagonal || cost+diagonalUnits*2*rate+s.estimate(at) > strayed {
			s.reach(at, cost+diagonalUnits*(rate+s.rate(at)), parent, d)
			return
		}
		cost += diagonalUnits * 2 * rate
		j, inLine := &g.jumps[at.floor], at.x == s.goal.x || at.z == s.goal.z
		if inLine || j[left/2&3] >= mustStop {
			s.runStraight(at, cost, parent, left)
		}
		if inLine || j[right/2&3] >= mustStop {
			s.runStraight(at, cost, parent, right)
		}
	}
}

// outflanked reports whether a floor beside a diagonal step already offers a
// cheaper way to its end. Without this, every floor on the border of an area
// would send its own diagonals across it.
func (s *search) outflanked(from spot, cost int64, d direction) bool {
	rate := s.rate(s.m.neighbour(from, d))
	cost += diagonalUnits * (s.rate(from) + rate)
	for _, turn := range [2]int{-1, 1} {
		side := s.m.beside(from, d.turn(turn))
		if slot, found := s.probe(side.floor); found && s.nodes[s.slots[slot]].cost+straightUnits*(s.rate(side)+rate) < cost {
			return true
		}
	}
	return false
}

// closest is the node that got nearest to the goal.
func (s *search) closest() uint32 {
	best := 0
	for i := range s.nodes {
		if octile(s.nodes[i].spot, s.goal) < octile(s.nodes[best].spot, s.goal) {
			best = i
		}
	}
	return uint32(best)
}
