package worlddir

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/content/compile"
)

func page(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func sectionOf(text, heading string) string {
	_, text, _ = strings.Cut(text, "\n## "+heading+"\n")
	text, _, _ = strings.Cut(text, "\n## ")
	return text
}

func TestEveryColumnAndSettingIsDocumented(t *testing.T) {
	tables, worlds := page(t, "tables.md"), page(t, "worlds.md")
	check := func(text, where string, names []string) {
		for _, name := range names {
			if !strings.Contains(text, "`"+strings.TrimSuffix(name, "_growth")+"`") {
				t.Errorf("%s lacks %s", where, name)
			}
		}
	}
	for _, schema := range compile.Tables {
		text := sectionOf(tables, schema.Name)
		if _, shares := schema.Find("description"); shares {
			text += sectionOf(tables, "Shared columns")
		}
		check(text, schema.Name, schema.Names())
	}
	check(sectionOf(tables, "formulas"), "formulas", slices.DeleteFunc(compile.FormulaKeys(), func(key string) bool {
		return slices.Contains(content.AttributeNames[:], key)
	}))
	for _, schema := range compile.Settings {
		check(worlds, "worlds.md", schema.Names())
	}
}

func TestTheDocsExamplesCompile(t *testing.T) {
	d := Builtin()
	for _, example := range regexp.MustCompile("(?s)```csv\n(# (.*?)\n.*?)```").FindAllStringSubmatch(page(t, "tables.md"), -1) {
		d.SetFile(example[2], example[1])
	}
	if w := mustCompile(t, d); !slices.Equal(w.NPCs[w.NPCNamed("imp")].Skills, []int32{w.SkillNamed("fire_ring")}) {
		t.Error("the imp has no ring of fire")
	}

	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(page(t, "worlds.md"), -1)
	expect(t, "examples of world.yaml", len(examples), 3)
	for _, example := range examples {
		d := OnMap(field(t)).SetFile("world.yaml", example[1])
		for _, name := range regexp.MustCompile(`map: (\S+)`).FindAllStringSubmatch(example[1], -1) {
			d.SetMap(name[1], field(t))
		}
		mustCompile(t, d)
	}
}
