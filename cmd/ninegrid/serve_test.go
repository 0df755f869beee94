package main

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABusyPortIsAOneLineCauseAndLeavesNoStore(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	data := filepath.Join(t.TempDir(), "data")
	t.Setenv("NINEGRID_LISTEN", taken.Addr().String())
	err = run([]string{"--data", data})
	if err == nil || !strings.Contains(err.Error(), taken.Addr().String()) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got %v", err)
	}
	if _, err := os.Stat(data); err == nil {
		t.Fatal("a store was made")
	}
}
