//go:build !amd64

package memory

import "unsafe"

func prefetch(unsafe.Pointer, uintptr) {}

func prefetchEach(unsafe.Pointer, uintptr, uintptr, []int32) {}

func prefetchRow(unsafe.Pointer, uintptr, []Column) {}
