package aoi

import (
	"math/bits"

	"github.com/ninegrid/ninegrid/internal/base/memory"
)

const (
	// maxBucketBits caps a table at about a million buckets.
	maxBucketBits = 20
	// minSideBits keeps the nine cells of a view in nine different buckets.
	minSideBits = 2
)

// cell is a column and a row.
type cell struct{ x, z int32 }

// near reports whether o is at most reach cells away on both axes.
func (c cell) near(o cell, reach int32) bool {
	return uint32(c.x-o.x+reach) <= uint32(2*reach) && uint32(c.z-o.z+reach) <= uint32(2*reach)
}

// A block is a head of three words, and then its bucket's ids. Its size is a power of two.
const (
	countWord = iota
	sizeWord
	// groupsWord has a bit for the group of each id.
	groupsWord
	headWords

	minBlock = 8
)

// buckets is a spatial hash of the ids in each cell. The table wraps around at its edges, so its size
// is bounded. Distant cells may share a bucket, so readers must check each entity that they find.
// Each bucket's ids lie together in a block. Blocks are reused, so a steady crowd allocates nothing.
type buckets struct {
	// table holds where each bucket's block starts in words. The empty buckets share the block at 0.
	table []int32
	words []int32
	// free holds a chain of unused blocks for each size, linked by their countWord.
	free [32]int32
	// place is where each id is in its bucket.
	place        []int32
	maskX, maskZ int32
	bitsX        uint8
	// members counts the ids in each group, and groups has a bit for each group that has any.
	members [Groups]int32
	groups  uint32
}

func newBuckets(columns, rows int32) buckets {
	bitsX := max(bits.Len32(uint32(columns)), minSideBits)
	bitsZ := max(bits.Len32(uint32(rows)), minSideBits)
	for bitsX+bitsZ > maxBucketBits {
		if bitsX > bitsZ {
			bitsX--
		} else {
			bitsZ--
		}
	}
	return buckets{
		table: make([]int32, 1<<(bitsX+bitsZ)), words: make([]int32, minBlock),
		maskX: 1<<bitsX - 1, maskZ: 1<<bitsZ - 1, bitsX: uint8(bitsX),
	}
}

func (b *buckets) block(c cell) *int32 {
	return &b.table[(c.z&b.maskZ)<<(b.bitsX&31)|c.x&b.maskX]
}

func (b *buckets) ids(block int32) []int32 {
	return b.words[block+headWords : block+headWords+b.words[block+countWord]]
}

// appendIDs adds a block's ids, if any is in one of the groups. For a few ids it takes no call, and no branch on their number.
func (b *buckets) appendIDs(dst []int32, block int32, groups uint32) []int32 {
	const few = 4
	words := (*[minBlock]int32)(b.words[block:])
	count := int(words[countWord])
	if uint32(words[groupsWord])&groups == 0 {
		count = 0
	}
	if count > few || cap(dst)-len(dst) < few {
		return append(dst, b.ids(block)[:count]...)
	}
	*(*[few]int32)(dst[len(dst):cap(dst)]) = [few]int32(words[headWords:])
	return dst[:len(dst)+count]
}

// in lists the bucket that holds c.
func (b *buckets) in(c cell) []int32 { return b.ids(*b.block(c)) }

func (b *buckets) insert(id int32, c cell, group uint8) {
	block := b.block(c)
	count := b.words[*block+countWord]
	if size := b.words[*block+sizeWord]; headWords+count >= size {
		b.resize(block, max(2*size, minBlock))
	}
	b.place = extend(b.place, id)
	b.place[id], b.words[*block+headWords+count] = count, id
	b.words[*block+countWord]++
	b.words[*block+groupsWord] |= 1 << (group % Groups)
	b.members[group%Groups]++
	b.groups |= 1 << (group % Groups)
}

func (b *buckets) remove(id int32, c cell, entities []entity) {
	group := entities[id].group % Groups
	if b.members[group]--; b.members[group] == 0 {
		b.groups &^= 1 << group
	}
	block := b.block(c)
	ids := b.ids(*block)
	last := int32(len(ids) - 1)
	ids[b.place[id]], b.place[ids[last]] = ids[last], b.place[id]
	b.words[*block+countWord] = last
	if groups := &b.words[*block+groupsWord]; *groups&(*groups-1) != 0 {
		*groups = 0
		for _, other := range ids[:last] {
			*groups |= 1 << (entities[other].group % Groups)
		}
	}
	if size := b.words[*block+sizeWord]; last == 0 {
		b.release(*block)
		*block = 0
	} else if last < size/16 {
		b.resize(block, size/2)
	}
}

// resize moves a bucket to a block of another size.
func (b *buckets) resize(block *int32, size int32) {
	free := &b.free[bits.TrailingZeros32(uint32(size))]
	from, to := *block, *free
	if to != 0 {
		*free = b.words[to+countWord]
	} else {
		to = int32(len(b.words))
		if cap(b.words)-len(b.words) < int(size) {
			b.words = memory.Grow(b.words, int(to/2+size))
		}
		b.words = b.words[:to+size]
	}
	b.words[to+countWord], b.words[to+sizeWord], b.words[to+groupsWord] = b.words[from+countWord], size, b.words[from+groupsWord]
	if *block = to; from != 0 {
		copy(b.ids(to), b.ids(from))
		b.release(from)
	}
}

func (b *buckets) release(block int32) {
	free := &b.free[bits.TrailingZeros32(uint32(b.words[block+sizeWord]))]
	b.words[block+countWord], *free = *free, block
}

// extend lengthens s until id is an index of it.
func extend[T any](s []T, id int32) []T {
	if int(id) < len(s) {
		return s
	}
	return memory.Grow(s, int(id)+1-len(s))[:id+1]
}
