package aoi

import (
	"math"

	"github.com/ninegrid/ninegrid/geom"
)

// Cells about 8 m wide, the scale of a spell, suit [Space.AppendNear] best.
const (
	nearbyBits = 13
	nearbySide = 1 << nearbyBits
)

func nearbyCell(p point) cell { return cell{p.x >> nearbyBits, p.z >> nearbyBits} }

// AppendNear appends every entity at most radius from pos, ignoring height.
// It is exact, whatever the method, size and hysteresis.
func (s *Space) AppendNear(dst []int32, pos geom.Vec, radius int32) []int32 {
	return s.AppendNearIn(dst, pos, radius, math.MaxUint32)
}

// Groups is how many groups there are: see [Space.SetGroup].
const Groups = 32

// SetGroup puts an entity, if it is present, in a group below [Groups], such as its team. [Space.Add] puts it in group 0.
func (s *Space) SetGroup(id int32, group uint8) {
	e := s.find(id)
	if e == nil || e.group == group {
		return
	}
	if s.listOf(e).remove(id, e.cell, s.entities); s.nearby != nil {
		s.nearby.remove(id, nearbyCell(e.pos), s.entities)
	}
	e.group = group
	if s.listOf(e).insert(id, e.cell, group); s.nearby != nil {
		s.nearby.insert(id, nearbyCell(e.pos), group)
	}
}

// AppendNearIn is [Space.AppendNear] for the groups whose bits are set. It skips the cells that hold none of them.
func (s *Space) AppendNearIn(dst []int32, pos geom.Vec, radius int32, groups uint32) []int32 {
	if radius < 0 {
		return dst
	}
	centre, radius2 := point{pos.X, pos.Z}, int64(radius)*int64(radius)
	low, high := centre.shifted(-int64(radius)-int64(s.hysteresis)), centre.shifted(int64(radius)+int64(s.hysteresis))
	if s.nearby != nil {
		low, high = centre.shifted(-int64(radius)), centre.shifted(int64(radius))
		return s.appendWithin(dst, s.nearby, nearbyCell(low), nearbyCell(high), centre, radius2, groups)
	}
	first, last := s.cellAt(low), s.cellAt(high)
	dst = s.appendWithin(dst, &s.watchers, first, last, centre, radius2, groups)
	return s.appendWithin(dst, &s.others, first, last, centre, radius2, groups)
}

// shifted moves p along both axes, stopping at the end of the safe range.
func (p point) shifted(by int64) point {
	shift := func(v int32) int32 { return int32(min(max(int64(v)+by, -geom.Limit), geom.Limit)) }
	return point{shift(p.x), shift(p.z)}
}

// appendWithin searches a block of cells. The block is limited to the table's size, so that no bucket is read twice.
func (s *Space) appendWithin(dst []int32, list *buckets, first, last cell, centre point, radius2 int64, groups uint32) []int32 {
	if list.groups&groups == 0 {
		return dst
	}
	start := len(dst)
	for z := range min(last.z-first.z, list.maskZ) + 1 {
		for x := range min(last.x-first.x, list.maskX) + 1 {
			dst = list.appendIDs(dst, *list.block(cell{first.x + x, first.z + z}), groups)
		}
	}
	// Each id is written, and kept only if it counts. With no branch to foresee, the reads of entities overlap.
	entities, found, kept := s.entities, dst[start:], 0
	for _, id := range found {
		e := &entities[id]
		found[kept] = id
		kept += int(uint32(^(radius2-e.pos.dist2(centre))>>63) & (groups >> (e.group % Groups)) & 1)
	}
	return dst[:start+kept]
}
