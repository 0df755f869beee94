package aoi

import "github.com/ninegrid/ninegrid/geom"

// Sees reports whether watcher is a watcher with subject in its view.
func (s *Space) Sees(watcher, subject int32) bool {
	w, e := s.find(watcher), s.find(subject)
	if w == nil || e == nil || w == e || !w.watcher {
		return false
	}
	if s.method == Distance {
		return s.withinDistance(watcher, subject)
	}
	return w.cell.near(e.cell, s.reach)
}

// AppendVisible appends the entities that watcher sees.
func (s *Space) AppendVisible(dst []int32, watcher int32) []int32 {
	if w := s.find(watcher); w == nil || !w.watcher {
		return dst
	}
	return s.appendInView(s.appendInView(dst, &s.watchers, watcher), &s.others, watcher)
}

// AppendWatchers appends the watchers that see subject.
func (s *Space) AppendWatchers(dst []int32, subject int32) []int32 {
	if s.find(subject) == nil {
		return dst
	}
	return s.appendInView(dst, &s.watchers, subject)
}

func (s *Space) appendInView(dst []int32, list *buckets, id int32) []int32 {
	centre, entities, next, byCell := s.entities[id].cell, s.entities, list.next, s.method != Distance
	for z := centre.z - s.reach; z <= centre.z+s.reach; z++ {
		for x := centre.x - s.reach; x <= centre.x+s.reach; x++ {
			here := cell{x, z}
			for other := *list.head(here); other != none; other = next[other] {
				if other != id && entities[other].cell == here && (byCell || s.withinDistance(id, other)) {
					dst = append(dst, other)
				}
			}
		}
	}
	return dst
}

// nearbyBits makes the cells of [Space.AppendNear] about 8 m wide, the scale of a spell.
const nearbyBits = 13

func nearbyCell(p point) cell { return cell{p.x >> nearbyBits, p.z >> nearbyBits} }

// AppendNear appends every entity at most radius from pos, ignoring height.
// It is exact, whatever the method, size and hysteresis.
func (s *Space) AppendNear(dst []int32, pos geom.Vec, radius int32) []int32 {
	if radius < 0 {
		return dst
	}
	centre, radius2 := point{pos.X, pos.Z}, int64(radius)*int64(radius)
	lowX, columns := nearbySpan(pos.X, radius, s.nearby.maskX)
	lowZ, rows := nearbySpan(pos.Z, radius, s.nearby.maskZ)
	entities, next := s.entities, s.nearby.next
	if int(columns*rows) > len(entities) {
		for id := range entities {
			if e := &entities[id]; e.present && e.pos.dist2(centre) <= radius2 {
				dst = append(dst, int32(id))
			}
		}
		return dst
	}
	for z := range rows {
		for x := range columns {
			for id := *s.nearby.head(cell{lowX + x, lowZ + z}); id != none; id = next[id] {
				if entities[id].pos.dist2(centre) <= radius2 {
					dst = append(dst, id)
				}
			}
		}
	}
	return dst
}

// nearbySpan is the run of cells within radius along one axis, cut short before it wraps onto itself.
func nearbySpan(centre, radius, mask int32) (low, count int32) {
	first, last := (int64(centre)-int64(radius))>>nearbyBits, (int64(centre)+int64(radius))>>nearbyBits
	return int32(first), int32(min(last-first, int64(mask))) + 1
}
