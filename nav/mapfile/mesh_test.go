package mapfile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/nav"
)

// ell is one concave face. From above, in a right-handed tool, it is an L with its corner at the lower left.
const ell = `v 3.4 0 0.4
v 3.4 0 -0.4
v 1.4 0 -0.4
v 1.4 0 -1.4
v 0.6 0 -1.4
v 0.6 0 0.4
f 1 2 3 4 5 6
`

func TestMeshAxes(t *testing.T) {
	for axes, want := range map[Axes]string{
		RightHanded: ".@@/... from 1,0,0", AsWritten: ".../.@@ from 1,0,-1", MirrorX: ".../@@. from -3,0,-1",
	} {
		m, info := read(t, ell, Options{Axes: axes, Step: 1000})
		if got := fmt.Sprint(plan(m), " from ", m.Origin()); got != want || info.Mesh != NavMesh {
			t.Errorf("axes %d: got %s (%s), want %s", axes, got, info.Mesh, want)
		}
	}
}

func TestOBJSpellings(t *testing.T) {
	want, _ := read(t, ell, Options{})
	for _, change := range [][2]string{
		{"f 1 2 3 4 5 6", "vt 0 0\nf 1/1/1 2//1 3/1 -3 -2/1/1 -1 # a comment"},
		{"f 1 2 3 4 5 6", "f 6 5 4 \\\n 3 2 1"},
		{"f 1 2 3 4 5 6", "f 1 2 3 6\nf 3 4 5 6\nv 99999 0 0"},
		{"\n", " \r\n\r\n"}, {" ", "\t"}, {".", ","}, {"v 3.4 0 0.4", "\ufeffv 34e-1 -0 +.4 1 0 0"},
	} {
		got, _ := read(t, strings.ReplaceAll(ell, change[0], change[1]), Options{})
		requireSame(t, want, got)
	}
}

func TestEveryPointOfANavMeshIsOnTheMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	height := func(x, z float64) float64 { return x/2 - z/4 }
	for range 200 {
		var x, z [3]float64
		text := ""
		for i := range 3 {
			x[i], z[i] = random.Float64()*10-5, random.Float64()*10-5
			text += fmt.Sprintln("v", x[i], height(x[i], z[i]), z[i])
		}
		m, _ := read(t, text+"f 1 2 3", Options{Axes: AsWritten})
		if islands := m.Islands(); len(islands) != 1 {
			t.Fatalf("%d islands in\n%s", len(islands), text)
		}
		for range 20 {
			u, v := random.Float64()*0.9+0.05, random.Float64()*0.9+0.05
			px, pz := x[0]+u*(x[1]-x[0]+v*(x[2]-x[1])), z[0]+u*(z[1]-z[0]+v*(z[2]-z[1]))
			p, ok := m.Nearest(at(px, height(px, pz), pz), 170)
			if !ok || !p.Within(at(px, 0, pz), 2) {
				t.Fatalf("%g,%g is off the map of\n%s", px, pz, text)
			}
		}
	}
}

// quad is a face from four corners, given in the world's axes.
func quad(corners ...float64) string {
	var text string
	for c := range slices.Chunk(corners, 3) {
		text += fmt.Sprintln("v", c[0], c[1], -c[2])
	}
	return text + "f -4 -3 -2 -1\n"
}

// ramp runs east from x0 to x1, and is 6 m wide.
func ramp(x0, y0, x1, y1 float64) string { return quad(x0, y0, 0, x1, y1, 0, x1, y1, 6, x0, y0, 6) }

func wall(x, y0, y1, z0, z1 float64) string { return quad(x, y0, z0, x, y0, z1, x, y1, z1, x, y1, z0) }

func TestBakingFitsTheAgent(t *testing.T) {
	slope := func(degrees float64) (string, float64) {
		rise := 4 * math.Tan(degrees*math.Pi/180)
		return ramp(0, 0, 4, 0) + ramp(4, 0, 8, rise) + ramp(8, rise, 12, rise), rise
	}
	gentle, gentleTop := slope(44)
	steep, steepTop := slope(47)
	ground := ramp(0, 0, 12, 0)
	doorway := ground + wall(6, 0, 3, 0, 2.5) + wall(6, 0, 3, 3.5, 6)
	for _, c := range []struct {
		name, level string
		endY        float64
		adjust      func(*Agent)
		want        bool
	}{
		{"a gentle slope", gentle, gentleTop, nil, true},
		{"a steep slope", steep, steepTop, nil, false},
		{"a steep slope for a goat", steep, steepTop, func(a *Agent) { a.Slope = geom.FromDegrees(60) }, true},
		{"a low step", ramp(0, 0, 6, 0) + wall(6, 0, 0.85, 0, 6) + ramp(6, 0.85, 12, 0.85), 0.85, nil, true},
		{"a high step", ramp(0, 0, 6, 0) + wall(6, 0, 0.95, 0, 6) + ramp(6, 0.95, 12, 0.95), 0.95, nil, false},
		{"a high beam", ground + wall(6, 2.05, 3, 0, 6), 0, nil, true},
		{"a low beam", ground + wall(6, 1.95, 3, 0, 6), 0, nil, false},
		{"a low beam for a dwarf", ground + wall(6, 1.95, 3, 0, 6), 0, func(a *Agent) { a.Height = 1200 }, true},
		{"a wide doorway", ground + wall(6, 0, 3, 0, 2) + wall(6, 0, 3, 4, 6), 0, nil, true},
		{"a narrow doorway", doorway, 0, nil, false},
		{"a narrow doorway for a cat", doorway, 0, func(a *Agent) { a.Radius = 100 }, true},
		{"a chasm", ramp(0, 0, 5, 0) + ramp(7, 0, 12, 0), 0, nil, false},
	} {
		agent := DefaultAgent()
		if c.adjust != nil {
			c.adjust(&agent)
		}
		m, _ := read(t, c.level, Options{Mesh: Geometry, Agent: &agent})
		from, to := at(2, 0, 3), at(10, c.endY, 3)
		if !m.Contains(from) || !m.Contains(to) || m.Reachable(from, to) != c.want {
			t.Errorf("%s: want both ends on the map, and reachable %v", c.name, c.want)
		}
	}
}

func TestBakedSightTellsWallsFromPondsAndGaps(t *testing.T) {
	ground := ramp(0, 0, 12, 0)
	for level, want := range map[string]bool{
		ground + wall(6, 0, 3, 0, 6):                                               false,
		ground + wall(6, 0, 1.2, 0, 6):                                             true,
		ramp(0, 0, 5, 0) + ramp(7, 0, 12, 0):                                       true,
		ramp(0, 0, 5, 0) + ramp(7, 0, 12, 0) + "usemtl Water\n" + ramp(5, 0, 7, 0): true,
	} {
		m, _ := read(t, level, Options{Mesh: Geometry})
		if from, to := at(2, 0, 3), at(10, 0, 3); m.Reachable(from, to) || m.Sight(from, to, nav.Doors{}) != want {
			t.Errorf("want no way across, and sight %v, in\n%s", want, level)
		}
	}
}

func TestMaterialsAndGroupsBecomeAreas(t *testing.T) {
	text := "usemtl Walkable\n" + ramp(0, 0, 4, 0) + "g Gate\n" + ramp(4, 0, 8, 0) + "usemtl Swamp\n" + ramp(8, 0, 12, 0)
	var shares []float64
	m, info := read(t, text, Options{
		Costs:    map[string]int32{"Swamp": 300, "Lava": 900},
		Progress: func(done float64) { shares = append(shares, done) },
	})
	got := []nav.Area{areaAt(m, at(2, 0, 3)), areaAt(m, at(6, 0, 3)), areaAt(m, at(10, 0, 3))}
	if !slices.Equal(got, []nav.Area{{Cost: 100}, {Name: "Gate", Cost: 100}, {Name: "Swamp", Cost: 300}}) {
		t.Errorf("areas %v", got)
	}
	if len(info.Warnings) != 1 || !strings.Contains(info.Warnings[0], "Lava") {
		t.Errorf("warnings %q", info.Warnings)
	}
	if !slices.IsSorted(shares) || len(shares) < 2 || shares[len(shares)-1] != 1 {
		t.Errorf("progress %v", shares)
	}
}
