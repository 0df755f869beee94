package worlddir

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/content/sourcetest"
	"github.com/ninegrid/ninegrid/nav"
)

// field is 40 m square, with a deck 5 m above its corner from (30, 30) that no path reaches.
func field(tb testing.TB) *nav.Map {
	tb.Helper()
	b, err := nav.NewBuilder(geom.Vec{}, geom.Metre, 40, 40)
	if err != nil {
		tb.Fatal(err)
	}
	for x := range 40 {
		for z := range 40 {
			if b.AddFloor(x, z, nav.Floor{}); x >= 30 && z >= 30 {
				b.AddFloor(x, z, nav.Floor{Y: 5 * geom.Metre})
			}
		}
	}
	m, err := b.Build()
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func at(x, y, z int32) geom.Vec {
	return geom.Vec{X: x * geom.Metre, Y: y * geom.Metre, Z: z * geom.Metre}
}

func mustCompile(tb testing.TB, d *Draft) *content.World {
	tb.Helper()
	w, err := d.Compile()
	if err != nil {
		tb.Fatal(listing(err))
	}
	return w
}

func listing(err error) string {
	var text strings.Builder
	for _, problem := range problemsOf(err) {
		text.WriteString(problem.String() + "\n")
	}
	return text.String()
}

func write(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	file := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		tb.Fatal(err)
	}
	return file
}

const oneZone = "zones:\n  - name: main\n    map: main.ngmap\n"

// smallFolder is a world on the field, with no tables of its own.
func smallFolder(tb testing.TB) string {
	dir := filepath.Join(tb.TempDir(), "world")
	write(tb, dir, "main.ngmap", string(field(tb).Encode()))
	write(tb, dir, "world.yaml", oneZone)
	return dir
}

func (d *Draft) SetFile(name, text string) *Draft {
	d.Files[name] = []byte(text)
	return d
}

func (d *Draft) SetTable(name, text string) *Draft {
	sourcetest.Tables(d.Files).Set(name, text)
	return d
}

func (d *Draft) AddRows(name, text string) *Draft {
	sourcetest.Tables(d.Files).AddRows(name, text)
	return d
}
