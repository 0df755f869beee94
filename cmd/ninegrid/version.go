package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/ninegrid/ninegrid/internal/journal"
	"github.com/ninegrid/ninegrid/internal/ngmap"
	"github.com/ninegrid/ninegrid/internal/store"
	"github.com/ninegrid/ninegrid/internal/wire"
)

type versionCommand struct{}

func (versionCommand) Run() error {
	var version string
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	_, err := fmt.Printf("ninegrid %s, %s, %s/%s\nwire %d\nsimulation %d\nngmap %d\nstore %d\nbackup %d\njournal %d\n",
		cmp.Or(version, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH,
		wire.Version, wire.SimulationVersion, ngmap.Version, store.Version, store.BackupVersion, journal.Version)
	return err
}
