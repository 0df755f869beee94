package nav

import (
	"cmp"
	"slices"
	"sync"
)

// maxWidth is the widest agent, in cells. Wider ones count as this wide.
const maxWidth = 32

// graph is how floors join for agents of one width.
type graph struct {
	width int32
	// moves has, for each floor, a bit per direction that it connects in. A
	// diagonal is set when all four sides of its square are.
	moves   []uint8
	hops    []hop // sorted by the floor that they leave
	regions regions

	jumpsOnce sync.Once
	jumps     []jumps
	busy      bitset
	// doorways are the floors where a wide agent may overlap a named area; nil until the jumps are made.
	doorways bitset
}

// hop is a link in one direction. A wide agent that does not fit at the link's
// own ends walks from `from` to `on`, and from `off` to `to`.
type hop struct {
	from, on, off, to spot
	kind              LinkKind
}

func (m *Map) newGraph(width int32, moves []uint8) *graph {
	g := &graph{width: width, moves: moves}
	for _, l := range m.links {
		on, _ := m.locate(l.From)
		off, _ := m.locate(l.To)
		from, fromFits := m.roomNear(g, on, &allClosed)
		to, toFits := m.roomNear(g, off, &allClosed)
		if !fromFits || !toFits {
			continue
		}
		g.hops = append(g.hops, hop{from, on, off, to, l.Kind})
		if l.TwoWay {
			g.hops = append(g.hops, hop{to, off, on, from, l.Kind})
		}
	}
	slices.SortStableFunc(g.hops, func(a, b hop) int { return cmp.Compare(a.from.floor, b.from.floor) })
	g.regions = m.findRegions(g)
	return g
}

var allClosed = Doors{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

// eachFloor visits the floors in the order that they are stored.
func (m *Map) eachFloor(visit func(spot)) {
	floor := uint32(0)
	for z := range m.columnsZ {
		for x := range m.columnsX {
			for end := m.floors.first(m.column(x, z) + 1); floor < end; floor++ {
				visit(spot{floor, x, z})
			}
		}
	}
}
