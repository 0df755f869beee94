package memory

import (
	"slices"
	"testing"
)

func TestHintsChangeNothing(t *testing.T) {
	for _, n := range []int{0, 1, 100, largeTable} {
		table := Grow([]int32{1, 2, 3}, n)
		Prefetch((*[1000]byte)(nil))
		PrefetchAll(table)
		PrefetchAll(table[:0])
		PrefetchRow(&table, []Column{{RowSize: 4, Bytes: 4}}, 2)
		PrefetchEach(table, table[:min(n, 3)], 4)
		if !slices.Equal(table, []int32{1, 2, 3}) || cap(table) < 3+n || &Grow(table, n)[0] != &table[0] {
			t.Errorf("growing by %d gave %v with room for %d, or grew twice", n, table, cap(table))
		}
	}
}

func TestALargeTableKeepsItsValuesAndHasZerosToSpare(t *testing.T) {
	ones := slices.Repeat([]byte{1}, largeTable+7)
	table := Grow(ones, 1)
	if spare := table[len(table):cap(table)]; !slices.Equal(table, ones) || slices.Max(spare) != 0 {
		t.Error("it was damaged")
	}
}

func TestBlockOfFollowsFieldsOrIsEmpty(t *testing.T) {
	type inner struct{ next any }
	target := new([3]int64)
	start := &struct {
		held   inner
		absent *inner
	}{held: inner{&inner{target}}}
	if got := BlockOf(start, "held", "next", "next"); got != BlockOf(target) || got.size != 24 {
		t.Errorf("found %+v, not the target", got)
	}
	for _, fields := range [][]string{{"held"}, {"other"}, {"other", "next"}, {"absent", "next"}, {"held", "next", "next", "next"}} {
		if got := BlockOf(start, fields...); got != (Block{}) {
			t.Errorf("%v leads to %+v", fields, got)
		}
	}
}
