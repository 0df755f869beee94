package release

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	fenced  = regexp.MustCompile("(?ms)^```(.*?)\n(.*?)^```")
	link    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notSlug = regexp.MustCompile(`[^\pL\pN _-]`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func pages() []string {
	readmes, _ := filepath.Glob(root + "/README*.md")
	docs, _ := filepath.Glob(root + "/docs/*.md")
	return append(readmes, docs...)
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range pages() {
		for _, match := range link.FindAllStringSubmatch(fenced.ReplaceAllString(read(t, page), ""), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			if strings.Contains(file, "://") {
				continue
			}
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !hasHeading(read(t, target), anchor) {
				t.Errorf("%s: broken link %s", page, match[1])
			}
		}
	}
}

func hasHeading(text, anchor string) bool {
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		if strings.ReplaceAll(notSlug.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestBothReadmesListEveryPage(t *testing.T) {
	for _, readme := range []string{"README.md", "README.zh.md"} {
		text := read(t, filepath.Join(root, readme))
		for _, page := range pages() {
			if name := "docs/" + filepath.Base(page); strings.HasSuffix(filepath.ToSlash(page), name) && !strings.Contains(text, name) {
				t.Errorf("%s doesn't list %s", readme, name)
			}
		}
	}
}
