package nav

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/ninegrid/ninegrid/geom"
)

// Map is an immutable layered grid, safe for concurrent use. Column (x, z) is
// centred on Origin + (x, z) × Step.
type Map struct {
	origin             geom.Vec
	step, climb        int32
	perStep            uint64 // 2⁶³ / step, rounded up: a product with it is quicker than a division, and as exact
	columnsX, columnsZ int32
	floors, obstacles  layer
	flats              flats
	areas              []Area
	links              []Link

	lowest, highest  int32
	minCost, maxCost int32
	walk             *graph // for agents one cell wide

	landmarksOnce sync.Once
	landmarks     []landmarkCosts // by floor; nil if the map has no cheap ground or is too large

	islandsOnce sync.Once
	islands     []Island // by ID
	mainIsland  int      // the largest that is neither a roof nor buried
	wide        [maxWidth + 1]struct {
		once  sync.Once
		graph *graph
	}
}

// Origin is the centre of cell (0, 0, 0).
func (m *Map) Origin() geom.Vec { return m.origin }

// Step is the side of a cell.
func (m *Map) Step() int32 { return m.step }

// Climb is the greatest rise between neighbouring floors that connect.
func (m *Map) Climb() int32 { return m.climb }

// Size is the number of columns along x and z.
func (m *Map) Size() (columnsX, columnsZ int) { return int(m.columnsX), int(m.columnsZ) }

// Bounds is the box around every column, from the lowest floor to the highest.
// Both corners are inside it.
func (m *Map) Bounds() (lo, hi geom.Vec) {
	x, z := m.columnsX-1, m.columnsZ-1
	return geom.Vec{X: m.origin.X - m.half(0), Y: m.lowest, Z: m.origin.Z - m.half(0)},
		geom.Vec{X: m.origin.X + x*m.step + m.half(x), Y: m.highest, Z: m.origin.Z + z*m.step + m.half(z)}
}

// Cell is the lattice point nearest to p, with halves going to the even index.
// It may lie outside the map.
func (m *Map) Cell(p geom.Vec) (x, y, z int) {
	return int(m.index(p.X, m.origin.X)), int(m.index(p.Y, m.origin.Y)), int(m.index(p.Z, m.origin.Z))
}

// SameColumn reports whether two points are in one column. It reads no floors,
// so on a large map it is much cheaper than the queries that do.
func (m *Map) SameColumn(a, b geom.Vec) bool {
	return m.index(a.X, m.origin.X) == m.index(b.X, m.origin.X) && m.index(a.Z, m.origin.Z) == m.index(b.Z, m.origin.Z)
}

// Point is the centre of a cell.
func (m *Map) Point(x, y, z int) geom.Vec {
	return m.origin.Add(geom.Vec{X: int32(x) * m.step, Y: int32(y) * m.step, Z: int32(z) * m.step})
}

// AppendFloors appends the floors of a column, lowest first. A column outside
// the map has none.
func (m *Map) AppendFloors(to []Floor, x, z int) []Floor {
	for _, s := range m.spansAt(&m.floors, x, z) {
		to = append(to, Floor{s.y, s.height(), s.area(), s.surface()})
	}
	return to
}

// AppendObstacles appends the obstacles of a column, lowest first.
func (m *Map) AppendObstacles(to []Obstacle, x, z int) []Obstacle {
	for _, s := range m.spansAt(&m.obstacles, x, z) {
		to = append(to, Obstacle{s.y, s.height(), s.opaque(), s.surface()})
	}
	return to
}

func (m *Map) spansAt(l *layer, x, z int) []span {
	if x < 0 || z < 0 || x >= int(m.columnsX) || z >= int(m.columnsZ) {
		return nil
	}
	return l.in(m.column(int32(x), int32(z)))
}

// Areas lists the areas by index.
func (m *Map) Areas() []Area { return slices.Clone(m.areas) }

// Links lists the links. Each end is on its floor, at the centre of its column.
func (m *Map) Links() []Link { return slices.Clone(m.links) }

// Door finds the area with a name, for [Doors].
func (m *Map) Door(name string) (area uint8, ok bool) {
	if i := slices.IndexFunc(m.areas, func(a Area) bool { return a.Name == name }); i > 0 {
		return uint8(i), true
	}
	return 0, false
}

// index rounds a coordinate to the lattice.
func (m *Map) index(v, origin int32) int32 {
	offset := int64(v) - int64(origin)
	step := uint32(m.step)
	size := uint32(abs(offset)) + step/2
	quotient, _ := bits.Mul64(m.perStep, uint64(size)<<1)
	i := int32(quotient)
	if uint32(quotient)*step == size && step&1 == 0 {
		i &^= 1 // exactly on a border
	}
	if offset < 0 {
		return -i
	}
	return i
}

// half is the distance from the centre of cell i to its edge. A point on a border belongs to the even cell.
func (m *Map) half(i int32) int32 { return (m.step - i&1) >> 1 }

func (m *Map) column(x, z int32) int32 { return z*m.columnsX + x }

func (m *Map) inRange(x, z int32) bool {
	return uint32(x) < uint32(m.columnsX) && uint32(z) < uint32(m.columnsZ)
}
