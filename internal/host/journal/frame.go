package journal

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Version is the version of the file format that a [Recorder] writes.
const Version = 1

const (
	magic = "NGJOURNAL"
	// maxFrame bounds a frame, compressed or not.
	maxFrame = 1 << 30
	// A body is compressed and written in pieces, between which a tick can take the core.
	pieceBytes = 128 << 10
)

type frameKind uint8

const (
	frameHeader frameKind = iota + 1
	frameContent
	frameCheckpoint
	frameTicks
	frameEnd
)

var (
	errCut        = errors.New("the journal is cut off")
	errChecksum   = errors.New("a checksum is wrong")
	errNotJournal = errors.New("not a ninegrid journal")

	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	// The options are constant and valid, so neither constructor fails.
	compressor = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false),
			zstd.WithWindowSize(1<<19), zstd.WithLowerEncoderMem(true))
		return e
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxFrame), zstd.WithDecoderConcurrency(1))
		return d
	})
)

// runningChecksum covers all of a file so far, so that it also catches a missing or moved frame.
type runningChecksum uint32

func (c *runningChecksum) add(b []byte) uint32 {
	*c = runningChecksum(crc32.Update(uint32(*c), castagnoli, b))
	return uint32(*c)
}

type frameWriter struct {
	to      io.Writer
	sum     runningChecksum
	written int64
	piece   []byte
}

// write makes a frame whose body is some parts, end to end.
func (w *frameWriter) write(kind frameKind, body ...[]byte) error {
	var packed [][]byte
	for piece := range w.pieces(body) {
		packed = append(packed, compressor().EncodeAll(piece, make([]byte, 0, len(piece)/2)))
		runtime.Gosched()
	}
	if size := totalSize(body); max(size, totalSize(packed)) > maxFrame {
		return fmt.Errorf("a record of %d bytes is over the format's limit of %d", size, maxFrame)
	}
	var head []byte
	if w.written == 0 {
		head = append([]byte(magic), Version)
	}
	// The length has a checksum of its own: a damaged one must not pass for a cut.
	head = binary.LittleEndian.AppendUint32(append(head, byte(kind)), uint32(totalSize(packed)))
	head = binary.LittleEndian.AppendUint32(head, w.sum.add(head))
	for _, piece := range packed {
		w.sum.add(piece)
	}
	for piece := range w.pieces(slices.Concat([][]byte{head}, packed, [][]byte{binary.LittleEndian.AppendUint32(nil, uint32(w.sum))})) {
		n, err := w.to.Write(piece)
		if w.written += int64(n); err != nil {
			return err
		}
		runtime.Gosched()
	}
	return nil
}

// pieces yields parts, end to end, in pieces of pieceBytes. Each reuses the memory of the last.
func (w *frameWriter) pieces(parts [][]byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		w.piece = w.piece[:0]
		for _, part := range parts {
			for len(w.piece)+len(part) >= pieceBytes {
				fits := pieceBytes - len(w.piece)
				if w.piece = append(w.piece, part[:fits]...); !yield(w.piece) {
					return
				}
				w.piece, part = w.piece[:0], part[fits:]
			}
			w.piece = append(w.piece, part...)
		}
		if len(w.piece) > 0 {
			yield(w.piece)
		}
	}
}

func totalSize(parts [][]byte) (size int) {
	for _, part := range parts {
		size += len(part)
	}
	return size
}

type frameReader struct {
	from   *bufio.Reader
	sum    runningChecksum
	offset int64
	buffer bytes.Buffer
}

func newFrameReader(r io.Reader) *frameReader { return &frameReader{from: bufio.NewReader(r)} }

// take reads n bytes. Its buffer grows only as bytes arrive, so a false length allocates nothing.
func (r *frameReader) take(n int64) ([]byte, error) {
	r.buffer.Reset()
	read, err := io.CopyN(&r.buffer, r.from, n)
	if r.offset += read; errors.Is(err, io.EOF) {
		err = errCut
	}
	return r.buffer.Bytes(), err
}

func (r *frameReader) checked(n int64) ([]byte, error) {
	b, err := r.take(n + crc32.Size)
	if err != nil {
		return nil, err
	}
	if r.sum.add(b[:n]) != binary.LittleEndian.Uint32(b[n:]) {
		return nil, errChecksum
	}
	return b[:n], nil
}

func (r *frameReader) start() error {
	b, err := r.take(int64(len(magic)) + 1)
	switch {
	case !strings.HasPrefix(magic, string(b[:min(len(b), len(magic))])):
		return errNotJournal
	case err != nil:
		return err
	case b[len(magic)] != Version:
		return fmt.Errorf("the journal's format is version %d, and this release reads version %d", b[len(magic)], Version)
	}
	r.sum.add(b)
	return nil
}

func (r *frameReader) next() (frameKind, []byte, error) {
	head, err := r.checked(5)
	if err != nil {
		return 0, nil, err
	}
	kind, length := frameKind(head[0]), binary.LittleEndian.Uint32(head[1:])
	if length > maxFrame {
		return 0, nil, fmt.Errorf("a record of %d bytes is over the limit", length)
	}
	packed, err := r.checked(int64(length))
	if err != nil {
		return 0, nil, err
	}
	body, err := decompressor().DecodeAll(packed, nil)
	return kind, body, err
}
