package nav

// The search is jump point search, generalised to floors and areas: of the many
// equally short paths it follows only those that take their diagonals first, and
// so can skip along rows until something forces a turn.

// jumps holds a jump for each straight direction from a floor.
type jumps [4]jump

// jump is how many cells a search can skip, and whether it must stop there or
// has only met a dead end.
type jump uint8

const (
	longestJump jump = 127
	mustStop    jump = 128
)

func (j jump) cells() int32 { return int32(j & longestJump) }

// successors gives, for a direction of arrival and the moves of a floor, the
// moves that no other path makes as well.
var successors = func() (table [8][256]uint8) {
	for d := range direction(8) {
		for moves := range 256 {
			wanted := d.bit()
			for _, side := range [2]int{-1, 1} {
				open, behind := uint8(moves)&d.turn(2*side).bit() != 0, uint8(moves)&d.turn(3*side).bit() != 0
				if d.diagonal() {
					wanted |= d.turn(side).bit()
				} else if open && !behind {
					wanted |= d.turn(side).bit() | d.turn(2*side).bit()
				}
			}
			table[d][moves] = wanted & uint8(moves)
		}
	}
	return table
}()

// Prepare builds the tables for finding paths for agents of a radius, which the
// first such search would otherwise pause to do. They take 4 bytes a floor for
// agents up to one cell wide, and 5 for each greater width in cells.
func (m *Map) Prepare(radius int32) { m.prepare(m.graphFor(radius)) }

func (m *Map) prepare(g *graph) {
	g.jumpsOnce.Do(func() {
		g.busy = m.findBusy(g)
		g.jumps = make([]jumps, len(g.moves))
		m.eachFloor(func(s spot) {
			m.setJump(g, s, west)
			m.setJump(g, s, south)
		})
		m.eachFloorBackward(func(s spot) {
			m.setJump(g, s, east)
			m.setJump(g, s, north)
		})
	})
}

// findBusy marks the floors that a jump cannot pass: those with a link, and
// those beside another area or another storey.
func (m *Map) findBusy(g *graph) bitset {
	busy := newBitset(len(g.moves))
	for _, h := range g.hops {
		busy.set(h.from.floor)
	}
	m.eachFloor(func(s spot) {
		area, storey := m.area(s), m.storey(s)
		for d := east; d < west; d++ {
			if g.moves[s.floor]&d.bit() == 0 {
				continue
			}
			if n := m.neighbour(s, d); m.area(n) != area || m.storey(n) != storey {
				busy.set(s.floor)
				busy.set(n.floor)
			}
		}
	})
	return busy
}

// setJump needs the jump of the next floor in that direction to be set.
func (m *Map) setJump(g *graph, s spot, d direction) {
	if g.moves[s.floor]&d.bit() == 0 {
		return
	}
	next := m.beside(s, d).floor
	j := g.jumps[next][d/2]
	if g.busy.has(next) || successors[d][g.moves[next]]&^d.bit() != 0 || j&longestJump == longestJump {
		j = mustStop
	}
	g.jumps[s.floor][d/2] = j + 1
}

// storey counts the floors under s.
func (m *Map) storey(s spot) uint32 { return s.floor - m.floors.first(m.column(s.x, s.z)) }

// land is where a jump of some cells ends. Only a jump of one changes storey.
func (m *Map) land(s spot, d direction, cells int32) spot {
	if cells == 1 {
		return m.beside(s, d)
	}
	x, z := s.x+cells*stepX[d&7], s.z+cells*stepZ[d&7]
	return spot{m.floors.first(m.column(x, z)) + m.storey(s), x, z}
}

type bitset []uint64

func newBitset(size int) bitset    { return make(bitset, size/64+1) }
func (b bitset) has(i uint32) bool { return b[i/64]>>(i%64)&1 != 0 }
func (b bitset) set(i uint32)      { b[i/64] |= 1 << (i % 64) }
