package journal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync/atomic"
	"time"

	"github.com/ninegrid/ninegrid/internal/game/move"
	"github.com/ninegrid/ninegrid/internal/game/sim"
)

const (
	// maxBacklog is how many bytes may wait for the disk before a file is given up.
	maxBacklog = 64 << 20
	// maxJobs is about ten minutes of frames.
	maxJobs = 600
)

var errBehind = errors.New("the disk is not keeping up")

// Config says where and how to record. Zero values are the defaults.
type Config struct {
	// Path is the first file. Later ones, or all if it exists, get a number before the extension.
	Path string
	// MaxBytes is how much may follow a file's first checkpoint before the next file begins: 256 MiB.
	MaxBytes int64
	// Keep is how many files to keep; 0 is all.
	Keep int
	// Rules names a game's own rules, so that a replay without them can say so.
	Rules string
	// Node is the name of a cluster's node, whose journal also holds its world's edits.
	Node string
	// Intervals, in ticks: 1 second, 5 minutes and 30 seconds. Each hash is followed by a write.
	HashEvery, CheckpointEvery, RetryEvery int64
	Log                                    *slog.Logger

	// wrap lets a test stand between a file and its writer.
	wrap func(io.Writer) io.Writer
	// space lets a test stand in for diskSpace.
	space func(dir string) (free, total uint64, err error)
}

// Recorder writes a journal without ever making the tick wait. When the disk fails
// or falls behind, ticks go unrecorded until a new file can be started.
type Recorder struct {
	config Config
	jobs   chan job
	done   chan struct{}

	// These belong to the tick's goroutine.
	world          *sim.World
	segment        *segment
	tick           [1]Tick
	record         ticksRecord
	pending        []byte
	checkpointAt   int64
	checkpointSize int64
	// hash sums the shares that the ticks have hashed since the last Hashed one.
	hash uint64
	// capture is the checkpoint that is being prepared, if one is due.
	capture *sim.Capture
	// taken is the checkpoint of the last tick. That tick is the longest, so encoding starts after it, and leaves it every core.
	taken *job

	backlog                                      atomic.Int64
	written, files, checkpoints, failures, skips atomic.Uint64
	recording                                    atomic.Bool
}

// Stats is a recorder's state, and its totals.
type Stats struct {
	Recording                                         bool
	Backlog                                           int64 // bytes that wait for the disk
	Bytes, Files, Checkpoints, Failures, SkippedTicks uint64
}

// Start writes the beginning of a journal of w, as it is between two ticks.
func Start(config Config, w *sim.World) (*Recorder, error) {
	config.MaxBytes = cmp.Or(config.MaxBytes, 256<<20)
	config.HashEvery = cmp.Or(config.HashEvery, move.TicksPerSecond)
	config.CheckpointEvery = cmp.Or(config.CheckpointEvery, 300*move.TicksPerSecond)
	config.RetryEvery = cmp.Or(config.RetryEvery, 30*move.TicksPerSecond)
	config.Log = cmp.Or(config.Log, slog.Default())
	if config.space == nil {
		config.space = diskSpace
	}
	if info, err := os.Stat(config.Path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("the journal %s must be the name of a file", config.Path)
	}
	r := &Recorder{config: config, world: w, segment: new(segment), jobs: make(chan job, maxJobs), done: make(chan struct{})}
	if config.Node != "" {
		w.RecordEdits()
	}
	disk := &disk{Recorder: r}
	if err := disk.do(r.checkpoint(frameHeader)); errors.Is(err, errDiskFull) {
		r.fail(r.segment, err)
	} else if err != nil {
		return nil, fmt.Errorf("starting the journal: %w", err)
	}
	go disk.run()
	return r, nil
}

// Record takes a tick's commands and the world that they made.
func (r *Recorder) Record(w *sim.World, commands []sim.Command) {
	r.submitTaken()
	edits := w.TakeEdits()
	if r.segment.failed.Load() {
		r.skips.Add(1)
		r.pending, r.hash = nil, 0
		if r.prepare(w.Tick%r.config.RetryEvery == 0) && w.Tick%r.config.HashEvery == 0 {
			r.nextFile()
		}
		return
	}
	for i := range commands {
		if commands[i].Kind == sim.Reload {
			r.submit(job{kind: frameContent, source: commands[i].Content.Source})
		}
	}
	r.record.Ticks = r.tick[:]
	r.tick[0] = Tick{Number: w.Tick, UnixMilli: time.Now().UnixMilli(), Commands: commands, Edits: edits}
	r.hash += w.HashShare()
	full := r.segment.size.Load() >= r.config.MaxBytes
	ready := r.prepare(full || w.Tick >= r.checkpointAt+r.config.CheckpointEvery)
	if w.Tick%r.config.HashEvery != 0 {
		r.pending = ticksCodec.Append(r.pending, &r.record)
		return
	}
	r.tick[0].Hashed, r.tick[0].Hash, r.hash = true, r.hash, 0
	r.pending = ticksCodec.Append(r.pending, &r.record)
	r.flush()
	// A checkpoint follows a hash, so that a replay which starts from it sums the same shares.
	switch {
	case ready && full:
		r.submit(job{kind: frameEnd})
		r.nextFile()
	case ready:
		r.taken = new(r.checkpoint(frameCheckpoint))
	}
}

func (r *Recorder) submitTaken() {
	if r.taken != nil {
		r.submit(*r.taken)
		r.taken = nil
	}
}

// prepare works on the checkpoint that is under way, or starts one if it is due. It reports whether the checkpoint is ready to take.
func (r *Recorder) prepare(due bool) (ready bool) {
	if due && r.capture == nil {
		r.capture = r.world.NewCapture()
	}
	return r.capture != nil && r.capture.Prepare()
}

func (r *Recorder) flush() {
	if ticks := r.pending; len(ticks) > 0 {
		r.pending = make([]byte, 0, len(ticks)+len(ticks)/4)
		r.submit(job{kind: frameTicks, body: ticks, size: int64(len(ticks))})
	}
}

func (r *Recorder) nextFile() {
	r.segment = new(segment)
	// Don't pay for a checkpoint while the disk still hangs.
	if r.backlog.Load() > maxBacklog || len(r.jobs) == maxJobs {
		r.capture = nil
		r.fail(r.segment, errBehind)
		return
	}
	r.taken = new(r.checkpoint(frameHeader))
}

// checkpoint makes the job of a checkpoint, or of a header, which opens a file with one.
func (r *Recorder) checkpoint(kind frameKind) job {
	w := r.world
	j := job{kind: kind, segment: r.segment, source: w.Content.Source, checkpoint: &Checkpoint{Tick: w.Tick}, capture: r.capture}
	if j.capture != nil {
		j.capture.Take()
		j.size = int64(j.capture.Size())
	} else {
		j.checkpoint.State = w.Checkpoint(nil)
		j.size = int64(len(j.checkpoint.State))
		for _, z := range w.Zones {
			for slot := range z.PlayerSlots {
				e := &z.Entities[slot]
				j.checkpoint.Players = append(j.checkpoint.Players, Player{e.Player.Character, e.Name})
			}
		}
	}
	r.checkpointAt, r.checkpointSize, r.capture = w.Tick, j.size, nil
	return j
}

func (r *Recorder) submit(j job) {
	if j.segment = r.segment; j.segment.failed.Load() {
		return
	}
	// One checkpoint may be larger than maxBacklog. This is the only sender, so the send can't block.
	if r.backlog.Load() > maxBacklog+r.checkpointSize || len(r.jobs) == maxJobs {
		r.fail(j.segment, errBehind)
		return
	}
	r.backlog.Add(j.size)
	r.jobs <- j
}

func (r *Recorder) fail(p *segment, cause error) {
	if !p.failed.Swap(true) {
		r.failures.Add(1)
		r.recording.Store(false)
		r.config.Log.Error("the journal has stopped, and will try a new file", "error", cause)
	}
}

// Stats is safe from any goroutine.
func (r *Recorder) Stats() Stats {
	return Stats{r.recording.Load(), r.backlog.Load(), r.written.Load(), r.files.Load(), r.checkpoints.Load(), r.failures.Load(), r.skips.Load()}
}

// Close ends the journal with a checkpoint, once the ticks have stopped. It gives up on the disk when ctx ends.
func (r *Recorder) Close(ctx context.Context) {
	r.submitTaken()
	// No tick follows the edits with which a node has emptied its world, so no replay would come to this checkpoint.
	if r.flush(); len(r.world.TakeEdits()) == 0 {
		r.submit(r.checkpoint(frameCheckpoint))
	}
	r.submit(job{kind: frameEnd})
	close(r.jobs)
	select {
	case <-r.done:
	case <-ctx.Done():
		r.config.Log.Error("the end of the journal was not written", "error", errBehind)
	}
}
