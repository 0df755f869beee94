package memory

import "unsafe"

//go:noescape
func prefetch(start unsafe.Pointer, size uintptr)

//go:noescape
func prefetchEach(table unsafe.Pointer, stride, size uintptr, indexes []int32)
