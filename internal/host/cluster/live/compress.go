package live

import (
	"context"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/ninegrid/ninegrid/internal/persist/store"
)

const pieceSize = 256 << 10

// Only a bad option fails either, and neither takes memory until it is used.
var (
	encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(pieceSize))
	decoder, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
)

// compressing shrinks checkpoints, to under half.
type compressing struct{ *store.Store }

func (c compressing) WriteCheckpoint(ctx context.Context, epoch, number int64, data []byte) error {
	return c.Store.WriteCheckpoint(ctx, epoch, number, compressInPlace(data))
}

// compressInPlace writes a frame for each piece over the pieces that it has read, as a checkpoint can be tens of megabytes.
func compressInPlace(data []byte) []byte {
	var frame []byte
	frames, read := data[:0], 0
	for piece := range slices.Chunk(data, pieceSize) {
		frame, read = encoder.EncodeAll(piece, frame[:0]), read+len(piece)
		if len(frames)+len(frame) > read {
			frames = slices.Clip(frames) // the append moves them, and spares the unread pieces
		}
		frames = append(frames, frame...)
	}
	return frames
}

func (c compressing) Checkpoints(ctx context.Context, epochs []int64) ([][]byte, error) {
	all, err := c.Store.Checkpoints(ctx, epochs)
	for i := 0; i < len(all) && err == nil; i++ {
		all[i], err = decoder.DecodeAll(all[i], nil)
	}
	return all, err
}
