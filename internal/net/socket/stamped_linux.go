package socket

import (
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// stampedReader reads a socket together with the time at which the bytes arrived.
type stampedReader struct {
	header unix.Msghdr
	vector unix.Iovec
	stamp  struct {
		unix.Cmsghdr
		at unix.Timeval
	}
}

// read gives no bytes and no error if none are waiting. It can't block, so it bypasses the scheduler.
func (r *stampedReader) read(fd int, buffer []byte, arrived *unix.Timeval) ([]byte, error) {
	r.vector.Base, r.header.Iov, r.header.Control, r.stamp.at = &buffer[0], &r.vector, (*byte)(unsafe.Pointer(&r.stamp)), unix.Timeval{}
	r.vector.SetLen(len(buffer))
	r.header.SetIovlen(1)
	r.header.SetControllen(int(unsafe.Sizeof(r.stamp)))
	n, _, errno := unix.RawSyscall(unix.SYS_RECVMSG, uintptr(fd), uintptr(unsafe.Pointer(&r.header)), 0)
	switch {
	case errno == unix.EAGAIN:
		return nil, nil
	case errno != 0:
		return nil, os.NewSyscallError("read", errno)
	case n == 0:
		return nil, io.EOF
	}
	noteRead(fd)
	*arrived = r.stamp.at
	return buffer[:n], nil
}
