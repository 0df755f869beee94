package nav

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/format/ngmap"
)

// Builder collects the parts of a [Map] in any order. It keeps its first
// error, which [Builder.Build] returns.
type Builder struct {
	origin             geom.Vec
	step, climb        int32
	columnsX, columnsZ int32
	floors, obstacles  spanBuffer
	areas              []Area
	links              []Link
	err                error
}

// NewBuilder starts a map whose column (0, 0) is centred on origin. It refuses a size past
// the package's limits before allocating anything. The climb defaults to step.
func NewBuilder(origin geom.Vec, step int32, columnsX, columnsZ int) (*Builder, error) {
	if err := checkGrid(origin, step, int64(columnsX), int64(columnsZ)); err != nil {
		return nil, err
	}
	return &Builder{
		origin: origin, step: step, climb: step, columnsX: int32(columnsX), columnsZ: int32(columnsZ),
		areas: []Area{{Cost: NormalCost}},
	}, nil
}

func checkGrid(origin geom.Vec, step int32, columnsX, columnsZ int64) error {
	switch {
	case step < ngmap.MinStep || step > ngmap.MaxStep:
		return fmt.Errorf("the step is %g m; it must be from %g to %g m", geom.Metres(step), geom.Metres(ngmap.MinStep), geom.Metres(ngmap.MaxStep))
	case columnsX < 1 || columnsZ < 1:
		return fmt.Errorf("a map of %d × %d columns is empty", columnsX, columnsZ)
	case columnsX > ngmap.MaxSide || columnsZ > ngmap.MaxSide || columnsX*columnsZ > ngmap.MaxColumns:
		return fmt.Errorf("%d × %d columns is past the limit of %d a side and %d in all; use a larger step", columnsX, columnsZ, ngmap.MaxSide, ngmap.MaxColumns)
	case !origin.Valid() || min(origin.X, origin.Z)-step/2 < -geom.Limit ||
		max(int64(origin.X)+columnsX*int64(step), int64(origin.Z)+columnsZ*int64(step)) > geom.Limit:
		return fmt.Errorf("the map reaches past ±%d km", geom.Limit/geom.Metre/1000)
	}
	return nil
}

func (b *Builder) failf(format string, args ...any) {
	if b.err == nil {
		b.err = fmt.Errorf(format, args...)
	}
}

// Err is the first error so far, for a caller that wants to stop early.
func (b *Builder) Err() error { return b.err }

// SetClimb sets the greatest rise between neighbouring floors that connect.
func (b *Builder) SetClimb(climb int32) {
	if climb < 0 || climb > Sky {
		b.failf("the climb is %g m; it must be from 0 to %g m", geom.Metres(climb), geom.Metres(Sky))
	}
	b.climb = climb
}

// AddArea returns the index of a named area, adding it if it is new. A cost of
// 0 means [NormalCost].
func (b *Builder) AddArea(name string, cost int32) uint8 {
	area := Area{name, cmp.Or(cost, NormalCost)}
	known := slices.IndexFunc(b.areas, func(a Area) bool { return a.Name == name })
	switch {
	case name == "" || len(name) > ngmap.MaxAreaName || !utf8.ValidString(name):
		b.failf("an area's name must be 1 to %d bytes of UTF-8, not %.40q", ngmap.MaxAreaName, name)
	case cost < 0 || cost > ngmap.MaxCost:
		b.failf("area %q costs %d%%; it must be from 1 to %d%%", name, cost, ngmap.MaxCost)
	case known >= 0 && b.areas[known] != area:
		b.failf("area %q has two costs, %d%% and %d%%", name, b.areas[known].Cost, area.Cost)
	case known >= 0:
		return uint8(known)
	case len(b.areas) == ngmap.MaxAreas:
		b.failf("area %q is past the limit of %d named areas", name, ngmap.MaxAreas-1)
	default:
		b.areas = append(b.areas, area)
		return uint8(len(b.areas) - 1)
	}
	return 0
}

// AddFloor adds a floor to a column, replacing any at exactly the same height.
func (b *Builder) AddFloor(x, z int, f Floor) {
	if int(f.Area) >= len(b.areas) {
		b.failf("a floor in column (%d, %d) is in area %d, which was not added", x, z, f.Area)
	}
	b.add(&b.floors, x, z, f.Y, cmp.Or(f.Headroom, Sky), f.Surface, f.Area)
}

// AddObstacle adds an obstacle to a column, replacing any with the same base.
func (b *Builder) AddObstacle(x, z int, o Obstacle) {
	var opaque uint8
	if o.Opaque {
		opaque = 1
	}
	b.add(&b.obstacles, x, z, o.Y, o.Height, o.Surface, opaque)
}

func (b *Builder) add(to *spanBuffer, x, z int, y, height int32, surface Surface, area uint8) {
	switch {
	case b.err != nil:
	case x < 0 || z < 0 || x >= int(b.columnsX) || z >= int(b.columnsZ):
		b.failf("column (%d, %d) is outside the map's %d × %d", x, z, b.columnsX, b.columnsZ)
	case !validHeight(int64(y)) || height < 0:
		b.failf("column (%d, %d) has an impossible height: %g m up from %g m", x, z, geom.Metres(height), geom.Metres(y))
	case surface > maxSurface:
		b.failf("column (%d, %d) has surface %d; the last is %d", x, z, surface, maxSurface)
	case b.floors.count+b.obstacles.count == ngmap.MaxFloors:
		b.failf("the map is past the limit of %d floors and obstacles", ngmap.MaxFloors)
	default:
		to.add(columnSpan{int32(z)*b.columnsX + int32(x), newSpan(y, min(height, Sky), surface, area)})
	}
}

// validHeight leaves room for the headroom above.
func validHeight(y int64) bool { return y >= -geom.Limit && y <= geom.Limit-Sky }

// AddLink adds a link. Each end must be in a column that has a floor, and is moved to the centre of the floor under it.
func (b *Builder) AddLink(l Link) {
	switch {
	case l.Kind == Walk || l.Kind > Drop:
		b.failf("the link from %v to %v must be a jump, a ladder or a drop", l.From, l.To)
	case len(b.links) == ngmap.MaxLinks:
		b.failf("the map is past the limit of %d links", ngmap.MaxLinks)
	default:
		b.links = append(b.links, l)
	}
}

// Build makes the map. The builder can be added to and built again.
func (b *Builder) Build() (*Map, error) {
	if b.err != nil {
		return nil, b.err
	}
	floors, err := b.sortSpans(&b.floors, "floors")
	if err != nil {
		return nil, err
	}
	obstacles, err := b.sortSpans(&b.obstacles, "obstacles")
	if err != nil {
		return nil, err
	}
	for column := int32(0); len(floors.spans) > 0 && column < b.columnsX*b.columnsZ; column++ {
		spans := floors.in(column)
		for i := 0; i+1 < len(spans); i++ {
			s := spans[i]
			spans[i] = newSpan(s.y, min(s.height(), spans[i+1].y-s.y), s.surface(), s.area())
		}
	}
	return b.assemble(floors, obstacles)
}

// sortSpans sorts spans into their columns.
func (b *Builder) sortSpans(from *spanBuffer, what string) (layer, error) {
	if from.count == 0 {
		return layer{}, nil
	}
	columns := b.columnsX * b.columnsZ
	ends := make([]uint32, columns+1)
	for p := range from.all {
		ends[p.column+1]++
	}
	for column := range columns {
		ends[column+1] += ends[column]
	}
	l := newLayer(int(columns), from.count)
	sorted := l.spans[:from.count] // compacted in place below
	for p := range from.all {
		sorted[ends[p.column]] = p.span
		ends[p.column]++
	}
	start := uint32(0)
	for column := range columns {
		l.begin(column)
		spans, before := sorted[start:ends[column]], len(l.spans)
		slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a.y, b.y) })
		for i, s := range spans {
			if i+1 == len(spans) || spans[i+1].y != s.y {
				l.spans = append(l.spans, s)
			}
		}
		if len(l.spans)-before > ngmap.MaxPerColumn {
			return layer{}, fmt.Errorf("column (%d, %d) is past the limit of %d %s", column%b.columnsX, column/b.columnsX, ngmap.MaxPerColumn, what)
		}
		start = ends[column]
	}
	l.begin(columns)
	return l, nil
}

// assemble makes a map from its layers, and derives the data that an .ngmap does not store.
func (b *Builder) assemble(floors, obstacles layer) (*Map, error) {
	if len(floors.spans) == 0 {
		return nil, errors.New("the map has no walkable cell")
	}
	m := &Map{
		origin: b.origin, step: b.step, climb: b.climb, columnsX: b.columnsX, columnsZ: b.columnsZ,
		floors: floors, obstacles: obstacles, areas: slices.Clone(b.areas),
		minCost: NormalCost, maxCost: NormalCost, perStep: 1<<63/uint64(b.step) + 1,
	}
	lowest, highest := floors.spans[0].y, floors.spans[0].y
	for _, s := range floors.spans {
		lowest, highest = min(lowest, s.y), max(highest, s.y)
	}
	m.lowest, m.highest = lowest, highest
	m.flats = m.findFlats()
	for _, a := range m.areas {
		m.minCost, m.maxCost = min(m.minCost, a.Cost), max(m.maxCost, a.Cost)
	}
	for _, l := range b.links {
		from, fromOK := m.locate(l.From)
		to, toOK := m.locate(l.To)
		if !fromOK || !toOK {
			return nil, fmt.Errorf("the %v from %v to %v has an end with no floor", l.Kind, l.From, l.To)
		}
		m.links = append(m.links, Link{m.centreOf(from), m.centreOf(to), l.Kind, l.TwoWay})
	}
	if m.walk = m.newGraph(1, m.connect()); m.walk.regions.island == nil {
		return nil, fmt.Errorf("the floor is broken into more than %d strips and borders between areas; use a larger step", ngmap.MaxStrips)
	}
	return m, nil
}
