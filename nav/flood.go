package nav

import (
	"cmp"
	"slices"
	"sync"
)

// flood answers which regions can be reached from one.
type flood struct {
	regions *regions
	from    uint32
	doors   Doors
	next    int // in the queue, or −1 before the search starts
	*visits     // nil until a door or a one-way link calls for a search
}

type visits struct {
	seen  bitset
	queue []uint32
}

var spareVisits = sync.Pool{New: func() any { return new(visits) }}

func (f *flood) release() {
	if f.visits != nil {
		spareVisits.Put(f.visits)
	}
}

func (f *flood) start(r *regions, floor uint32, doors Doors) {
	f.regions, f.from, f.doors, f.next = r, r.of(floor), doors, -1
}

func (f *flood) reaches(floor uint32) bool {
	r := f.regions
	to := r.of(floor)
	if r.island[to] != r.island[f.from] {
		return false
	}
	if to == f.from || !r.oneWay && f.doors == (Doors{}) {
		return true
	}
	if f.next < 0 {
		f.beginSearch()
	}
	for ; f.next < len(f.queue) && !f.seen.has(to); f.next++ {
		f.spread(f.queue[f.next])
	}
	return f.seen.has(to)
}

func (f *flood) beginSearch() {
	if f.visits == nil {
		f.visits, _ = spareVisits.Get().(*visits)
	}
	r := f.regions
	for _, region := range f.queue {
		f.seen[region/64] = 0
	}
	if 64*len(f.seen) < len(r.area) {
		f.seen = newBitset(len(r.area))
	}
	f.next, f.queue = 0, append(f.queue[:0], f.from)
	f.seen.set(f.from)
}

func (f *flood) spread(from uint32) {
	r := f.regions
	i, _ := slices.BinarySearchFunc(r.borders, from, func(b border, from uint32) int { return cmp.Compare(b.from, from) })
	for ; i < len(r.borders) && r.borders[i].from == from; i++ {
		b := r.borders[i]
		if !f.seen.has(b.to) && f.doors.admitAlong(r.area[from], b.via[0], b.via[1], r.area[b.to]) {
			f.seen.set(b.to)
			f.queue = append(f.queue, b.to)
		}
	}
}

func (d *Doors) admitAlong(a, b, c, e uint8) bool {
	return d.admit(a, b) && d.admit(b, c) && d.admit(c, e)
}
