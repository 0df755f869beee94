package aoi

// pair is two ids, the lower first.
type pair struct{ low, high int32 }

func pairOf(a, b int32) pair { return pair{min(a, b), max(a, b)} }

// around calls visit for each entity in the cells of a view centred on c that
// matters to id: any entity if id watches, otherwise only watchers. It passes
// over the cells that a view centred on except holds too.
func (s *Space) around(id int32, c, except cell, visit func(other int32)) {
	watcher := s.entities[id].watcher
	for z := c.z - s.reach; z <= c.z+s.reach; z++ {
		for x := c.x - s.reach; x <= c.x+s.reach; x++ {
			here := cell{x, z}
			if here.near(except, s.reach) {
				continue
			}
			s.inCell(&s.watchers, here, id, visit)
			if watcher {
				s.inCell(&s.others, here, id, visit)
			}
		}
	}
}

func (s *Space) inCell(list *buckets, c cell, self int32, visit func(other int32)) {
	for other := *list.head(c); other != none; other = list.next[other] {
		if other != self && s.entities[other].cell == c {
			visit(other)
		}
	}
}

// nowhere is a cell whose view shares nothing with that of c.
func nowhere(c cell) cell { return cell{c.x + 3, c.z} }

// record notes that a and b met or parted, for each of them that watches.
func (s *Space) record(a, b int32, enter bool) {
	if s.entities[a].watcher {
		s.changes = append(s.changes, Change{a, b, enter})
	}
	if s.entities[b].watcher {
		s.changes = append(s.changes, Change{b, a, enter})
	}
}

// announce records an entity's arrival in the space, or its departure.
func (s *Space) announce(id int32, enter bool) {
	e := &s.entities[id]
	s.around(id, e.cell, nowhere(e.cell), func(other int32) {
		if s.method != Distance || s.withinDistance(id, other) {
			s.record(id, other, enter)
			if !enter && s.method == Distance {
				delete(s.lingering, pairOf(id, other))
			}
		}
	})
}

// compareCells records a change with everything in view of c but not of except.
// It is [Space.around] and [Space.record] written out, as most upkeep is spent here.
func (s *Space) compareCells(id int32, c, except cell, enter bool) {
	entities, changes, reach := s.entities, s.changes, s.reach
	watcher := entities[id].watcher
	for z := c.z - reach; z <= c.z+reach; z++ {
		for x := c.x - reach; x <= c.x+reach; x++ {
			here := cell{x, z}
			if here.near(except, reach) {
				continue
			}
			for other := *s.watchers.head(here); other != none; other = s.watchers.next[other] {
				if other == id || entities[other].cell != here {
					continue
				}
				if watcher {
					changes = append(changes, Change{id, other, enter})
				}
				changes = append(changes, Change{other, id, enter})
			}
			for other := *s.others.head(here); watcher && other != none; other = s.others.next[other] {
				if entities[other].cell == here {
					changes = append(changes, Change{id, other, enter})
				}
			}
		}
	}
	s.changes = changes
}

// zone is how far apart a pair is, for Distance.
type zone uint8

const (
	inside zone = iota
	margin      // in view only if it came from inside
	outside
)

func (s *Space) zoneOf(a, b point) zone {
	switch dist2 := a.dist2(b); {
	case dist2 <= s.enter2:
		return inside
	case dist2 <= s.leave2:
		return margin
	}
	return outside
}

func (s *Space) withinDistance(a, b int32) bool {
	z := s.zoneOf(s.entities[a].pos, s.entities[b].pos)
	if z == margin {
		_, lingers := s.lingering[pairOf(a, b)]
		return lingers
	}
	return z == inside
}

// compareDistances checks an entity that has moved against its old and new neighbours.
func (s *Space) compareDistances(id int32, from point, fromCell cell) {
	e := s.entities[id]
	compare := func(other int32) {
		at := s.entities[other].pos
		if was, now := s.zoneOf(from, at), s.zoneOf(e.pos, at); was != now {
			s.changeZone(id, other, was, now)
		}
	}
	s.around(id, fromCell, nowhere(fromCell), compare)
	if e.cell != fromCell {
		s.around(id, e.cell, fromCell, compare)
	}
}

func (s *Space) changeZone(a, b int32, was, now zone) {
	key, saw := pairOf(a, b), was == inside
	if was == margin {
		_, saw = s.lingering[key]
		delete(s.lingering, key)
	}
	switch {
	case now == margin && saw:
		s.lingering[key] = struct{}{}
	case saw != (now == inside):
		s.record(a, b, !saw)
	}
}
