package memory

import "unsafe"

//go:noescape
func prefetch(start unsafe.Pointer, size uintptr)

//go:noescape
func prefetchEach(table unsafe.Pointer, stride, size uintptr, indexes []int32)

//go:noescape
func prefetchRow(holder unsafe.Pointer, row uintptr, columns []Column)
