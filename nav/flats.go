package nav

import (
	"math"
	"math/bits"

	"github.com/ninegrid/ninegrid/geom"
)

// flats notes the open, level ground of a map, in square tiles a few columns wide. A walk or a look that stays on it
// needs no read of the columns, which on a large map are seldom in the cache.
type flats struct {
	// tiles indexes floors by the one that all of a tile's columns have, with no other floor and no obstacle. It is 0 for any other tile.
	tiles  []uint16
	floors []span
	// corner is the map's lowest corner, and width and depth are its size.
	corner       geom.Vec
	width, depth uint32
	perRow       uint32
	// sideBits is the logarithm of a tile's side.
	sideBits uint8
}

var uneven = span{y: math.MinInt32}

// maxFlatTiles is the most tiles that are worth checking for one query.
const maxFlatTiles = 36

func (m *Map) findFlats() flats {
	lo, hi := m.Bounds()
	f := flats{corner: lo, width: uint32(hi.X-lo.X) + 1, depth: uint32(hi.Z-lo.Z) + 1, sideBits: uint8(bits.Len32(4 * uint32(m.step)))}
	side := int32(1) << f.sideBits
	f.perRow = (f.width-1)>>f.sideBits + 1
	f.tiles, f.floors = make([]uint16, 0, f.perRow*((f.depth-1)>>f.sideBits+1)), []span{uneven}
	indexes := map[span]uint16{uneven: 0}
	for z := lo.Z; z <= hi.Z; z += side {
		for x := lo.X; x <= hi.X; x += side {
			floor := m.onlyFloor(geom.Vec{X: x, Z: z}, geom.Vec{X: min(x+side-1, hi.X), Z: min(z+side-1, hi.Z)})
			index, known := indexes[floor]
			if !known && len(f.floors) <= math.MaxUint16 {
				index = uint16(len(f.floors))
				indexes[floor], f.floors = index, append(f.floors, floor)
			}
			f.tiles = append(f.tiles, index)
		}
	}
	return f
}

// onlyFloor is the one floor of all the columns between two corners, or else uneven.
func (m *Map) onlyFloor(lo, hi geom.Vec) span {
	floor, west, east := uneven, m.index(lo.X, m.origin.X), m.index(hi.X, m.origin.X)
	for z, north := m.index(lo.Z, m.origin.Z), m.index(hi.Z, m.origin.Z); z <= north; z++ {
		for column := m.column(west, z); column <= m.column(east, z); column++ {
			floors := m.floors.in(column)
			if len(floors) != 1 || floor != uneven && floors[0] != floor || len(m.obstacles.in(column)) > 0 {
				return uneven
			}
			floor = floors[0]
		}
	}
	return floor
}

// between is the one floor of the rectangle that has two points as its corners, if it is all flat.
func (f *flats) between(a, b geom.Vec) (floor span, flat bool) {
	ax, az, bx, bz := uint32(a.X-f.corner.X), uint32(a.Z-f.corner.Z), uint32(b.X-f.corner.X), uint32(b.Z-f.corner.Z)
	if max(ax, bx) >= f.width || max(az, bz) >= f.depth {
		return uneven, false
	}
	shift := f.sideBits % 32
	west, east, south, north := min(ax, bx)>>shift, max(ax, bx)>>shift, min(az, bz)>>shift, max(az, bz)>>shift
	first := f.tiles[south*f.perRow+west]
	if first == 0 || (east-west+1)*(north-south+1) > maxFlatTiles {
		return uneven, false
	}
	for z := south; z <= north; z++ {
		for _, tile := range f.tiles[z*f.perRow+west : z*f.perRow+east+1] {
			if tile != first {
				return uneven, false
			}
		}
	}
	return f.floors[first], true
}
