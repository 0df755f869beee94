package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/ninegrid/ninegrid/internal/journal"
	"github.com/ninegrid/ninegrid/internal/store"
	"github.com/ninegrid/ninegrid/internal/wire"
	"github.com/ninegrid/ninegrid/nav"
)

type versionCommand struct{}

func (versionCommand) Run() error {
	var version string
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	fmt.Printf("ninegrid %s, %s, %s/%s\n", cmp.Or(version, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	fmt.Println("wire", wire.Version)
	fmt.Println("simulation", wire.SimulationVersion)
	fmt.Println("ngmap", nav.FormatVersion)
	fmt.Println("store", store.Version)
	fmt.Println("backup", store.BackupVersion)
	fmt.Println("journal", journal.Version)
	return nil
}
