package journal

import (
	"errors"
	"os"
	"runtime"
	"sync/atomic"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

// segment is one file's state, which the tick's goroutine and the disk's share.
type segment struct {
	size   atomic.Int64 // not counting the opening frames
	failed atomic.Bool
}

// job is a frame to write. A header's job writes all three frames that open a file.
type job struct {
	kind       frameKind
	segment    *segment
	body       []byte
	source     content.Source
	checkpoint *Checkpoint
	// capture, if set, has the checkpoint's State and Players.
	capture *sim.Capture
	// size is what it adds to the backlog.
	size int64
}

// disk is the goroutine that encodes, compresses and writes.
type disk struct {
	*Recorder
	file   *os.File // nil once it has ended or failed
	frames frameWriter
	source content.Source
}

func (d *disk) run() {
	defer close(d.done)
	for j := range d.jobs {
		if err := d.do(j); err != nil {
			d.fail(j.segment, errors.Join(err, d.closeFile()))
		}
		d.backlog.Add(-j.size)
	}
	_ = d.closeFile() // only a file that has failed is still open
}

func (d *disk) do(j job) error {
	if j.kind == frameHeader {
		return d.open(j)
	}
	if d.file == nil {
		return nil
	}
	before := d.frames.written
	err := d.write(j.kind, j)
	j.segment.size.Add(d.frames.written - before)
	if j.kind == frameEnd && err == nil {
		return d.closeFile()
	}
	return err
}

func (d *disk) write(kind frameKind, j job) error {
	if err := d.checkFreeSpace(); err != nil {
		return err
	}
	body := [][]byte{j.body}
	switch {
	case kind == frameHeader:
		body[0] = headerCodec.Append(nil, thisHeader(&d.config))
	case kind == frameContent:
		body[0], d.source = contentCodec.Append(nil, &contentRecord{filesOf(j.source, d.source)}), j.source
	case kind == frameCheckpoint && j.capture == nil:
		body[0] = checkpointCodec.Append(nil, j.checkpoint)
	case kind == frameCheckpoint:
		for character, name := range j.capture.Players {
			j.checkpoint.Players = append(j.checkpoint.Players, Player{character, name})
		}
		body = j.checkpoint.encodeWith(j.capture.Encode(runtime.Gosched))
	}
	before := d.frames.written
	err := d.frames.write(kind, body...)
	d.written.Add(uint64(d.frames.written - before))
	if kind == frameCheckpoint && err == nil {
		d.checkpoints.Add(1)
	}
	return err
}

func (d *disk) open(j job) (err error) {
	_ = d.closeFile() // only a file that has failed is still open
	files := series(d.config.Path)
	if d.file, err = files.create(); err != nil {
		return err
	}
	name := d.file.Name()
	d.frames, d.source = frameWriter{to: d.file}, nil
	if d.config.wrap != nil {
		d.frames.to = d.config.wrap(d.file)
	}
	for _, kind := range []frameKind{frameHeader, frameContent, frameCheckpoint} {
		if err := d.write(kind, j); err != nil {
			// Nothing can be replayed from it, and a full disk would collect one at every retry.
			return errors.Join(err, d.closeFile(), os.Remove(name))
		}
	}
	d.files.Add(1)
	d.recording.Store(!j.segment.failed.Load())
	d.config.Log.Info("recording a journal", "file", name, "tick", j.checkpoint.Tick)
	if d.config.Keep > 0 {
		if err := files.prune(d.config.Keep); err != nil {
			d.config.Log.Warn("old journals were not deleted", "error", err)
		}
	}
	return nil
}

func (d *disk) closeFile() error {
	file := d.file
	if d.file = nil; file == nil {
		return nil
	}
	return errors.Join(file.Sync(), file.Close())
}
