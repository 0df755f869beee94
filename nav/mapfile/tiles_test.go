package mapfile

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/ninegrid/ninegrid/nav"
)

const smallGrid = "type octile\nheight 2\nwidth 3\nmap\n@@.\n..G\n"

func tmx(body string) string {
	return `<?xml version="1.0"?><map orientation="orthogonal" width="3" height="2"><tileset source="gone.tsx"/>` + body + `</map>`
}

func tmj(layer string) string {
	return `{"height":2,"layers":[{"type":"tilelayer","name":"Collisions",` + layer + `}],"width":3}`
}

func packed(compression string) string {
	var out bytes.Buffer
	w := base64.NewEncoder(base64.StdEncoding, &out)
	encoder := w
	switch compression {
	case "gzip":
		w = gzip.NewWriter(w)
	case "zlib":
		w = zlib.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w)
	}
	_ = binary.Write(w, binary.LittleEndian, []uint32{7, 0x80000007, 0, 0, 0x40000000, 0})
	w.Close()
	encoder.Close()
	return out.String()
}

// tileFiles all hold the same lopsided map.
func tileFiles() map[string]string {
	const csv = `<data encoding="csv">` + "\n7,2147483655,0,\n0,0,0\n</data>"
	files := map[string]string{
		"Moving AI":      smallGrid,
		"untidy":         "\ufeff\r\nType Octile\r\nWidth\t3\r\nHeight 2\r\nMap\r\n@T. \r\n\r\n..S",
		"csv":            tmx(`<layer name="Ground"><data encoding="csv">1,1,1,1,1,1</data></layer><layer name="COLLISION">` + csv + `</layer>`),
		"xml":            tmx(`<layer name="collision"><data><tile gid="1"/><tile gid="1"/><tile/><tile/><tile/><tile/></data></layer>`),
		"groups":         tmx(`<group name="a"><group name="b"><layer name="my collisions">` + csv + `</layer></group></group>`),
		"group's name":   tmx(`<group name="Collision"><layer name="walls">` + csv + `</layer></group>`),
		"json":           tmj(`"data":[7, 2147483655, 0, 0, 0, 0]`),
		"json in groups": `{"width":3,"height":2,"layers":[{"type":"group","layers":[{"type":"tilelayer","name":"collision","data":[1,1,0,0,0,0]}]}]}`,
	}
	for _, c := range []string{"", "gzip", "zlib", "zstd"} {
		files["base64 "+c] = tmx(fmt.Sprintf("<layer name='collision'><data encoding='base64' compression=%q>\n  %s\n </data></layer>", c, packed(c)))
		files["json base64 "+c] = tmj(fmt.Sprintf(`"encoding":"base64","compression":%q,"data":%q`, c, packed(c)))
	}
	return files
}

func TestTileMapsLookAsInTheirEditor(t *testing.T) {
	for name, text := range tileFiles() {
		t.Run(name, func(t *testing.T) {
			m, _ := read(t, text, Options{})
			if plan(m) != "@@./..." || !m.Contains(at(0, 0, -1)) || !m.Contains(at(2, 0, 0)) || m.Contains(at(0, 0, 0)) {
				t.Errorf("got %s from %v", plan(m), m.Origin())
			}
		})
	}
}

const (
	infiniteTMX = `<map infinite="1" width="9" height="9"><layer name="collision"><data encoding="csv">
		<chunk x="-2" y="-1" width="2" height="1">1,0</chunk><chunk x="0" y="0" width="2" height="1">0,1</chunk></data></layer></map>`
	infiniteTMJ = `{"infinite":true,"layers":[{"type":"tilelayer","name":"collision","chunks":[
		{"x":-2,"y":-1,"width":2,"height":1,"data":[1,0]},{"x":0,"y":0,"width":2,"height":1,"data":[0,1]}]}]}`
)

func TestInfiniteMapsKeepTheirTileCoordinates(t *testing.T) {
	for _, text := range []string{infiniteTMX, infiniteTMJ} {
		if m, _ := read(t, text, Options{Step: 2000}); plan(m) != "@.../...@" || m.Origin() != at(-4, 0, 0) {
			t.Errorf("got %s from %v", plan(m), m.Origin())
		}
	}
}

func TestNamedLayersReplaceTheCollisionLayers(t *testing.T) {
	text := tmx(`<layer name="Walls"><data encoding="csv">0,0,1,0,0,0</data></layer><layer name="collision"><data encoding="csv">1,0,0,0,0,0</data></layer>`)
	if m, _ := read(t, text, Options{CollisionLayers: []string{"walls"}}); plan(m) != "..@/..." {
		t.Errorf("got %s", plan(m))
	}
}

func TestWaterBlocksFeetButNotEyes(t *testing.T) {
	layer := func(name string) string {
		return tmx(`<layer name="` + name + `"><data encoding="csv">0,1,0,0,1,0</data></layer>`)
	}
	for text, want := range map[string]bool{
		"height 1\nwidth 3\nmap\n.W.": true, layer("water collision"): true,
		"height 1\nwidth 3\nmap\n.@.": false, layer("collision"): false,
		"height 1\nwidth 3\nmap\n.T.": false,
	} {
		m, _ := read(t, text, Options{})
		if m.Reachable(at(0, 0, 0), at(2, 0, 0)) || m.Sight(at(0, 0, 0), at(2, 0, 0), nav.Doors{}) != want {
			t.Errorf("%q: want no way across, and sight %v", text, want)
		}
	}
}
