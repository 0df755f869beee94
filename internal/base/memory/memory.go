// Package memory gives the processor and the kernel hints about memory that is about to be used.
// A large world is bound by memory latency more than by computation. No hint changes any result.
package memory

import (
	"reflect"
	"unsafe"
)

// Prefetch starts loading a value into the cache, and doesn't wait for it. The pointer may be nil.
func Prefetch[T any](value *T) { prefetch(unsafe.Pointer(value), unsafe.Sizeof(*value)) }

// PrefetchStart is Prefetch for the first bytes of a value.
func PrefetchStart[T any](value *T, bytes uintptr) { prefetch(unsafe.Pointer(value), bytes) }

// PrefetchPart is Prefetch for some bytes at an offset. Passing a field's address would
// stall, because Go's nil check reads through the pointer.
func PrefetchPart[T any](value *T, offset, bytes uintptr) {
	prefetch(unsafe.Add(unsafe.Pointer(value), offset), bytes)
}

// PrefetchAll is Prefetch for the elements of a slice.
func PrefetchAll[T any](all []T) {
	if len(all) > 0 {
		prefetch(unsafe.Pointer(&all[0]), uintptr(len(all))*unsafe.Sizeof(all[0]))
	}
}

// PrefetchEach is PrefetchStart for some elements of a table, each of which must start a cache line or lie within one.
func PrefetchEach[T any](table []T, indexes []int32, bytes uintptr) {
	prefetchEach(unsafe.Pointer(unsafe.SliceData(table)), unsafe.Sizeof(table[0]), bytes, indexes)
}

// Column is where PrefetchRow finds one of several tables whose rows belong together.
type Column struct {
	// Table is the offset of the pointer to the table. Bytes is how much of a row to prefetch.
	Table, RowSize, Bytes uintptr
}

// PrefetchRow is PrefetchStart for one row of several tables, in one call. Their pointers are at offsets from holder.
func PrefetchRow[T any](holder *T, columns []Column, row int32) {
	prefetchRow(unsafe.Pointer(holder), uintptr(row), columns)
}

// largeTable is the size from which rounding up to whole huge pages wastes little.
const largeTable = 4 << 20

// Grow makes room for n more elements. A large table is put on huge pages where the system
// offers them, so that random access causes fewer TLB misses.
func Grow[T any](table []T, n int) []T {
	if n <= cap(table)-len(table) {
		return table
	}
	grown := make([]T, len(table), max((len(table)+n)*5/4, 16))
	if size := uintptr(cap(grown)) * unsafe.Sizeof(grown[0]); size >= largeTable {
		block := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(grown))), size)
		adviseHuge(block)
		// Go clears memory that it recycles, which would make the spare room resident.
		releaseZeros(block[uintptr(len(table)+n)*unsafe.Sizeof(grown[0]):])
	}
	copy(grown, table)
	return grown
}

// Block is the memory of a value whose type isn't known where it is prefetched. The zero Block is empty.
type Block struct {
	start unsafe.Pointer
	size  uintptr
}

// BlockOf is the memory that a pointer points to. With fields, the pointer is the one that they lead to from start, and they may be
// unexported. The block is empty if there is no such pointer.
func BlockOf(start any, fields ...string) Block {
	v := reflect.ValueOf(start)
	for _, name := range fields {
		if v = reflect.Indirect(v); v.Kind() != reflect.Struct {
			return Block{}
		}
		if v = v.FieldByName(name); v.Kind() == reflect.Interface {
			v = v.Elem()
		}
	}
	if v.Kind() != reflect.Pointer {
		return Block{}
	}
	return Block{v.UnsafePointer(), v.Type().Elem().Size()}
}

// Prefetch starts loading the block.
func (b Block) Prefetch() {
	if b.size > 0 {
		prefetch(b.start, b.size)
	}
}
