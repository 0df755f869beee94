package memory

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseHuge relies on Go aligning large allocations to pages. If the kernel refuses, only speed is lost.
func adviseHuge(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }

// releaseZeros gives the kernel the whole pages of a block of zeros. They still read as zeros.
func releaseZeros(block []byte) {
	page := os.Getpagesize()
	skip := int(-uintptr(unsafe.Pointer(unsafe.SliceData(block))) % uintptr(page))
	if pages := (len(block) - skip) / page; pages > 0 {
		_ = unix.Madvise(block[skip:skip+pages*page], unix.MADV_DONTNEED)
	}
}
