package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Publish merges r into the results kept under a repository's root, and redoes the page's tables and charts.
func (r *Results) Publish(root string) error {
	kept, err := r.keep(filepath.Join(root, "bench", "results.json"))
	if err != nil {
		return err
	}
	for name, chart := range kept.charts() {
		if err := chart.write(filepath.Join(root, "docs", "images", name)); err != nil {
			return err
		}
	}
	return kept.rewrite(filepath.Join(root, "docs", "performance.md"))
}

func (r *Results) keep(file string) (*Results, error) {
	var kept Results
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &kept)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	kept.Machine = r.Machine
	// A case is replaced whole, so that no ratio mixes two runs.
	kept.Rows = append(slices.DeleteFunc(kept.Rows, func(old Row) bool { return len(r.inCase(old.Case)) > 0 }), r.Rows...)
	if data, err = json.MarshalIndent(kept, "", "  "); err != nil {
		return nil, err
	}
	return &kept, os.WriteFile(file, append(data, '\n'), 0o644)
}

// rewrite replaces what lies between each section's two marks.
func (r *Results) rewrite(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	page := string(data)
	for _, s := range r.sections() {
		opening, closing := "<!-- compare:"+s.name+" -->\n", "<!-- /compare -->"
		before, rest, _ := strings.Cut(page, opening)
		_, after, found := strings.Cut(rest, closing)
		if !found {
			return fmt.Errorf("%s has no section marked %q", file, opening)
		}
		page = before + opening + "\n" + s.text + "\n" + closing + after
	}
	return os.WriteFile(file, []byte(page), 0o644)
}
