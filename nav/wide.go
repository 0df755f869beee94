package nav

import "slices"

// graphFor is the graph for agents of a radius, built on first use.
func (m *Map) graphFor(radius int32) *graph {
	width := min((2*int64(radius)+int64(m.step)-1)/int64(m.step), maxWidth)
	if width <= 1 {
		return m.walk
	}
	wide := &m.wide[width]
	wide.once.Do(func() { wide.graph = m.newGraph(int32(width), m.erode(int(width))) })
	return wide.graph
}

// erode keeps the floors that are the middle of a clear square of a width.
// Each pass adds a cell to the square, on alternate sides to keep it centred.
func (m *Map) erode(width int) []uint8 {
	before, after := slices.Clone(m.walk.moves), make([]uint8, len(m.walk.moves))
	for pass := range width - 1 {
		corner := northEast.turn(4 * pass).bit()
		m.eachFloor(func(s spot) {
			after[s.floor] = 0
			if before[s.floor]&corner == 0 {
				return
			}
			var moves uint8
			for d := range direction(8) {
				if before[s.floor]&d.bit() != 0 && before[m.neighbour(s, d).floor]&corner != 0 {
					moves |= d.bit()
				}
			}
			after[s.floor] = withoutCutCorners(moves)
		})
		before, after = after, before
	}
	return before
}

// withoutCutCorners drops each diagonal that lacks a straight move beside it.
func withoutCutCorners(moves uint8) uint8 {
	const straight = 0b01010101
	return moves & (straight | (moves<<1)&(moves>>1|moves<<7))
}

// roomNear is the closest floor where an agent fits, a short straight walk from
// s. It lets a wide agent start and finish beside a wall.
func (m *Map) roomNear(g *graph, s spot, doors *Doors) (spot, bool) {
	if g.width == 1 || g.moves[s.floor] != 0 {
		return s, true
	}
	best, bestDist, reach := s, int32(-1), g.width/2+1
	for dz := -reach; dz <= reach; dz++ {
		for dx := -reach; dx <= reach; dx++ {
			dist := dx*dx + dz*dz
			if bestDist >= 0 && dist >= bestDist {
				continue
			}
			to := m.Point(int(s.x+dx), 0, int(s.z+dz))
			if l, ok := m.walkLeg(m.walk, s, m.centreOf(s), to, doors); ok && g.moves[l.end.floor] != 0 {
				best, bestDist = l.end, dist
			}
		}
	}
	return best, bestDist >= 0
}
