package worlddir

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"slices"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/content/compile"
	"github.com/ninegrid/ninegrid/nav"
)

// The methods in this file change a draft in memory, for worlds that a program or a test makes.

func (d *Draft) edit(change func(content.Source) error) *Draft {
	d.edits = append(d.edits, change)
	return d
}

// SetFile adds or replaces a file, such as "world.yaml".
func (d *Draft) SetFile(name, text string) *Draft {
	return d.edit(func(files content.Source) error {
		files[name] = []byte(text)
		return nil
	})
}

// SetMap makes m the map that world.yaml calls file.
func (d *Draft) SetMap(file string, m *nav.Map) *Draft {
	d.maps.give(file, compile.NewMap(m, m.Encode()))
	return d
}

// SetTable replaces a table with CSV text.
func (d *Draft) SetTable(name, text string) *Draft {
	return d.edit(func(files content.Source) error {
		maps.DeleteFunc(files, func(file string, _ []byte) bool { return compile.TableOf(file) == name })
		files[tablePath(name)] = []byte(text)
		return nil
	})
}

// AddRows adds to a table. The CSV text has its own header, with any of the table's columns.
func (d *Draft) AddRows(name, text string) *Draft {
	part := fmt.Sprintf("%s%s/added-%04d.csv", compile.TablesDir, name, len(d.edits))
	return d.edit(func(files content.Source) error {
		adoptDefault(files, name)
		files[part] = []byte(text)
		return nil
	})
}

// SetCell changes a table that is plain CSV. The row is the one whose first cell is key; "*" is every row.
func (d *Draft) SetCell(name, key, column string, value any) *Draft {
	return d.edit(func(files content.Source) error {
		adoptDefault(files, name)
		rows, err := csv.NewReader(bytes.NewReader(files[tablePath(name)])).ReadAll()
		if err != nil || len(rows) == 0 {
			return fmt.Errorf("%s is not plain CSV", tablePath(name))
		}
		if !setCell(rows, key, column, fmt.Sprint(value)) {
			return fmt.Errorf("%s has no row %q", tablePath(name), key)
		}
		var text bytes.Buffer
		err = csv.NewWriter(&text).WriteAll(rows)
		files[tablePath(name)] = text.Bytes()
		return err
	})
}

func setCell(rows [][]string, key, column, value string) (found bool) {
	if !slices.Contains(rows[0], column) {
		for i := range rows {
			rows[i] = append(rows[i], "")
		}
		rows[0][len(rows[0])-1] = column
	}
	at := slices.Index(rows[0], column)
	for _, row := range rows[1:] {
		if key == "*" || row[0] == key {
			row[at], found = value, true
		}
	}
	return found
}

// adoptDefault makes a built-in table the world's own, unless it has one.
func adoptDefault(files content.Source, name string) {
	if data, ok := files[compile.DefaultsDir+name+".csv"]; ok && !hasTable(files, name) {
		files[tablePath(name)] = data
	}
}
