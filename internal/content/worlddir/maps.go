package worlddir

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/ninegrid/ninegrid/internal/content/compile"
	"github.com/ninegrid/ninegrid/nav"
	"github.com/ninegrid/ninegrid/nav/mapfile"
)

// mapStore keeps maps between compiles, because baking one can take minutes.
type mapStore struct {
	// given are in memory, by file name; loaded is each zone's latest.
	given  map[string]*compile.Map
	loaded map[string]*loadedMap
	// paths are the files that were asked for, found or not.
	paths []string
}

type loadedMap struct {
	origin   mapOrigin
	result   *compile.Map
	warnings []string
}

// mapOrigin is all that decides a loaded map.
type mapOrigin struct {
	spec      compile.MapSpec
	givenHash string
	path      string
	size      int64
	modified  time.Time
}

// asSettings rewords the map readers' advice, since a world folder's maps take no flags.
var asSettings = strings.NewReplacer(
	" --origin=x,y,z", " map_options.origin", " --step", " map_options.step", " --collision-layer", " map_options.collision_layers")

func (s *mapStore) warnings() (all []string) {
	for _, zone := range slices.Sorted(maps.Keys(s.loaded)) {
		for _, warning := range s.loaded[zone].warnings {
			all = append(all, s.loaded[zone].origin.spec.File+": "+asSettings.Replace(warning))
		}
	}
	return all
}

func (d *Draft) loadMap(spec compile.MapSpec) (*compile.Map, error) {
	given := d.maps.given[spec.File]
	if given != nil && reflect.ValueOf(spec.Options).IsZero() {
		return given, nil
	}
	origin, err := d.originOf(spec, given)
	if err != nil {
		return nil, err
	}
	if last := d.maps.loaded[spec.Zone]; last != nil && reflect.DeepEqual(last.origin, origin) {
		return last.result, nil
	}

	if d.Progress != nil {
		spec.Options.Progress = func(done float64) { d.Progress(spec.File, done) }
	}
	var m *nav.Map
	var info mapfile.Info
	if given != nil {
		m, info, err = mapfile.Read(bytes.NewReader(given.File), spec.Options)
	} else {
		m, info, err = mapfile.Load(origin.path, spec.Options)
	}
	if err != nil {
		return nil, errors.New(asSettings.Replace(err.Error()))
	}
	if d.maps.loaded == nil {
		d.maps.loaded = map[string]*loadedMap{}
	}
	d.maps.loaded[spec.Zone] = &loadedMap{origin, compile.NewMap(m, m.Encode()), info.Warnings}
	return d.maps.loaded[spec.Zone].result, nil
}

func (d *Draft) originOf(spec compile.MapSpec, given *compile.Map) (mapOrigin, error) {
	if given != nil {
		return mapOrigin{spec: spec, givenHash: given.Hash}, nil
	}
	file := filepath.FromSlash(spec.File)
	if !filepath.IsAbs(file) {
		file = filepath.Join(d.dir, file)
	}
	if d.dir != "" && !slices.Contains(d.maps.paths, file) {
		d.maps.paths = append(d.maps.paths, file)
	}
	info, err := os.Stat(file)
	switch {
	case d.dir == "":
		return mapOrigin{}, fmt.Errorf("%s: the world has no such map", spec.File)
	case err != nil:
		return mapOrigin{}, fmt.Errorf("%s: %s", spec.File, cause(err))
	case !info.Mode().IsRegular():
		return mapOrigin{}, fmt.Errorf("%s is not a file", spec.File)
	}
	return mapOrigin{spec: spec, path: file, size: info.Size(), modified: info.ModTime()}, nil
}
