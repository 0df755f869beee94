package journal

import (
	"bytes"
	"maps"
	"runtime/debug"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/format/tagged"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// The tags in this file, and those of sim.Command, are the format. Add to them; never change or reuse one.

// Header says what wrote a journal.
type Header struct {
	Simulation int32 `tag:"1"`
	// Release is the version of ninegrid.
	Release string `tag:"2"`
	// Rules names a game's own rules; it is empty for none.
	Rules string `tag:"3"`
	// Node names a cluster's node; it is empty for a single process.
	Node string `tag:"4"`
}

// file is one file of the content. One that is Unchanged since the last content leaves out its Data.
type file struct {
	Name      string `tag:"1"`
	Unchanged bool   `tag:"2"`
	Data      []byte `tag:"3"`
}

func filesOf(source, last content.Source) (files []file) {
	for _, name := range slices.Sorted(maps.Keys(source.WithoutAssets())) {
		if old, ok := last[name]; ok && bytes.Equal(old, source[name]) {
			files = append(files, file{Name: name, Unchanged: true})
		} else {
			files = append(files, file{Name: name, Data: source[name]})
		}
	}
	return files
}

func sourceOf(files []file, last content.Source) content.Source {
	source := content.Source{}
	for _, f := range files {
		if source[f.Name] = f.Data; f.Unchanged {
			source[f.Name] = last[f.Name]
		}
	}
	return source
}

// Checkpoint is the whole world after a tick. Only its own simulation version can read State.
type Checkpoint struct {
	Tick    int64    `tag:"1"`
	Players []Player `tag:"2"`
	State   []byte   `tag:"3"`
}

// encodeWith encodes a checkpoint whose State is in parts, and copies none of them.
func (c *Checkpoint) encodeWith(state [][]byte) (parts [][]byte) {
	const stateTag = 3
	head := protowire.AppendTag(checkpointCodec.Append(nil, c), stateTag, protowire.BytesType)
	return slices.Insert(state, 0, protowire.AppendVarint(head, uint64(totalSize(state))))
}

// Player names a character that is in the world.
type Player struct {
	Character int64  `tag:"1"`
	Name      string `tag:"2"`
}

// Tick is one tick's inputs. A Reload among them has no Content: it takes the next content of the journal.
type Tick struct {
	Number    int64         `tag:"1"`
	UnixMilli int64         `tag:"2"`
	Commands  []sim.Command `tag:"3"`
	// Hash, if Hashed, is the sum of [sim.World.HashShare] over the ticks since the previous hashed one.
	Hashed bool   `tag:"4"`
	Hash   uint64 `tag:"5"`
	// Edits are what a cluster's node changed before the tick: see [sim.Editor]. They may skip ticks.
	Edits []byte `tag:"6"`
}

// contentRecord is the body of a content frame, and ticksRecord of a ticks frame.
type (
	contentRecord struct {
		Files []file `tag:"1"`
	}
	ticksRecord struct {
		Ticks []Tick `tag:"1"`
	}
)

var (
	headerCodec     = tagged.For[Header]()
	contentCodec    = tagged.For[contentRecord]()
	checkpointCodec = tagged.For[Checkpoint]()
	ticksCodec      = tagged.For[ticksRecord]()
)

func thisHeader(config *Config) *Header {
	const module = "github.com/ninegrid/ninegrid"
	header := &Header{Simulation: wire.SimulationVersion, Release: "(devel)", Rules: config.Rules, Node: config.Node}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(build.Deps, &build.Main) {
			if m.Path == module && m.Version != "" {
				header.Release = m.Version
			}
		}
	}
	return header
}
