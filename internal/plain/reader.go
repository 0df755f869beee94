package plain

import "encoding/binary"

// Reader walks encoded values. Once it runs out of bytes it has failed, and yields zeros.
type Reader struct {
	data   []byte
	failed bool
}

// NewReader reads from data.
func NewReader(data []byte) *Reader { return &Reader{data: data} }

// Failed reports whether a read ran past the end.
func (r *Reader) Failed() bool { return r.failed }

// Done reports whether the reads took exactly all the bytes.
func (r *Reader) Done() bool { return !r.failed && len(r.data) == 0 }

func (r *Reader) take(n int) []byte {
	if r.failed = r.failed || n > len(r.data); r.failed {
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

// count reads the length of a list of values of that size.
func (r *Reader) count(size int) int {
	n, used := binary.Uvarint(r.data)
	if r.failed = r.failed || used <= 0 || n > uint64(len(r.data)/size); r.failed {
		return 0
	}
	r.take(used)
	return int(n)
}

// String reads what AppendString wrote.
func (r *Reader) String() string { return string(r.take(r.count(1))) }

// Read reads one value.
func (c *Codec[T]) Read(r *Reader) (v T) {
	b, m := r.take(c.size), memory(&v)
	for _, run := range c.runs {
		b = b[copy(m[run.start:run.end], b):]
	}
	return v
}

// ReadList reads what AppendList wrote.
func (c *Codec[T]) ReadList(r *Reader) []T {
	list := make([]T, r.count(c.size))
	for i := range list {
		list[i] = c.Read(r)
	}
	return list
}
