package mapfile

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func TestLinesThatEndInCRAlone(t *testing.T) {
	for _, text := range []string{"type octile\nheight 2\nwidth 2\nmap\n.@\n..\n", "# a floor\nv 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n"} {
		want, _ := read(t, text, Options{})
		if got, _ := read(t, strings.ReplaceAll(text, "\n", "\r"), Options{}); plan(got) != plan(want) {
			t.Errorf("got %s, want %s", plan(got), plan(want))
		}
	}
}

func TestOneHugeTriangleGetsACoarserStep(t *testing.T) {
	const sliver = "v 0 0 0\nv 1500 0 1500\nv 1510 0 1500\nf 1 2 3\n"
	if m, info := read(t, sliver, Options{}); m.Step() != 800 || len(info.Warnings) != 1 {
		t.Errorf("step %d, warnings %q", m.Step(), info.Warnings)
	}
	if m, info := read(t, sliver, Options{Step: 700}); m.Step() != 700 || len(info.Warnings) != 0 {
		t.Errorf("a given step became %d, with warnings %q", m.Step(), info.Warnings)
	}
}

func TestSmallFilesAreRefusedBeforeTheyFillMemory(t *testing.T) {
	instances := fmt.Sprintf(`{"asset":{"version":"2.0"},"nodes":[%s{}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
		"accessors":[{"bufferView":0,"componentType":5121,"count":30000,"type":"VEC3"}],
		"bufferViews":[{"byteLength":90000}],"buffers":[{"uri":"data:,%s"}]}`, strings.Repeat(`{"mesh":0},`, 1000), strings.Repeat("A", 120_000))
	for text, want := range map[string]string{
		instances: "more than 10000000 triangles",
		`{"asset":{"version":"2.0"},"nodes":[` + strings.Repeat("{},", 1_000_000) + "{}]}": "the limit is 1000000",
		`{"layers":[{"chunks":[` + strings.Repeat("{},", 500_000) + "{}]}]}":               "the limit is 500000",
		"<map width='2' height='2'>" + strings.Repeat("<a/>", 50_000) + "</map>":           "no tile layer",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := Read(strings.NewReader(text), Options{})
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !strings.Contains(err.Error(), want) || used > 40 {
			t.Errorf("%.30s: %v after %d MiB, want %q", text, err, used, want)
		}
	}
}
