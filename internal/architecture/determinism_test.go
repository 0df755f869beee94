package architecture

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// tickPackages run inside the tick, where the same inputs must give the same state.
var tickPackages = []string{"internal/sim", "internal/combat", "internal/npc", "internal/splitmix", "internal/move", "aoi"}

var bannedImports = []string{"time", "math/rand", "math/rand/v2", "crypto/rand", "hash/maphash"}

const typed = packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo

func TestTheTickIsDeterministic(t *testing.T) {
	var patterns []string
	for _, dir := range tickPackages {
		patterns = append(patterns, "./"+dir)
	}
	for _, pkg := range load(t, typed, patterns...) {
		for _, hazard := range hazards(pkg) {
			t.Error(hazard)
		}
	}
}

func TestHazardsAreNoticed(t *testing.T) {
	got := hazards(load(t, typed, "./internal/architecture/testdata/hazards")[0])
	want := []string{
		"hazards/hazards.go:10: floating point",
		"hazards/hazards.go:12: a range over a map",
		"hazards/hazards.go:13: a goroutine",
		"hazards/hazards.go:15: the order of a map",
		"hazards/hazards.go:6: an import of time",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

// hazards lists what in a package could differ between runs or platforms.
func hazards(pkg *packages.Package) []string {
	found := map[string]bool{}
	for _, file := range pkg.Syntax {
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok && forPeople(call) {
				return false
			}
			if what := hazardAt(node, pkg.TypesInfo); what != "" {
				at := pkg.Fset.Position(node.Pos())
				found[fmt.Sprintf("%s/%s:%d: %s", pkg.Name, filepath.Base(at.Filename), at.Line, what)] = true
			}
			return true
		})
	}
	return slices.Sorted(maps.Keys(found))
}

// forPeople reports whether a call builds an error message, which may show metres.
func forPeople(call *ast.CallExpr) bool { return types.ExprString(call.Fun) == "fmt.Errorf" }

func hazardAt(node ast.Node, info *types.Info) string {
	switch node := node.(type) {
	case *ast.ImportSpec:
		if name := strings.Trim(node.Path.Value, `"`); slices.Contains(bannedImports, name) {
			return "an import of " + name
		}
	case *ast.GoStmt:
		return "a goroutine"
	case *ast.RangeStmt:
		if _, isMap := info.TypeOf(node.X).Underlying().(*types.Map); isMap {
			return "a range over a map"
		}
	case ast.Expr:
		if slices.Contains([]string{"maps.All", "maps.Keys", "maps.Values"}, types.ExprString(node)) {
			return "the order of a map"
		}
		// The compiler works constants out exactly.
		if t := info.Types[node]; t.Type != nil && t.Value == nil {
			if basic, ok := t.Type.Underlying().(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
				return "floating point"
			}
		}
	}
	return ""
}
