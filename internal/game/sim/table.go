package sim

import (
	"fmt"
	"unsafe"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/format/tagged"
)

// table holds the components of one kind of entity: a column for each component, and a row for each entity.
// With a table for each kind, a zone of 100,000 NPCs has no unused bags.
type table struct {
	zone *Zone
	*layout
	rows    int32
	free    []int32
	columns [maxComponents]column
}

// layout lists the components of one kind of entity, those that are shared, and what to prefetch for each use.
type layout struct {
	components, shared      []*componentType
	hot, hotShared, toOwner []memory.Column
}

// column has the memory layout of a slice. Only its component knows the type of the elements.
type column struct {
	data           unsafe.Pointer
	rows, capacity int
}

func (t *table) value(c *componentType, row int32) unsafe.Pointer {
	return unsafe.Add(t.columns[c.id%maxComponents].data, uintptr(row)*c.size)
}

func (t *table) bytes(c *componentType, row int32) []byte {
	return unsafe.Slice((*byte)(t.value(c, row)), c.size)
}

// reserve makes room for n more rows.
func (t *table) reserve(n int) {
	for _, c := range t.components {
		c.resize(&t.columns[c.id], int(t.rows), n-len(t.free))
	}
}

// addRow returns a row of zeros.
func (t *table) addRow() int32 {
	if last := len(t.free) - 1; last >= 0 {
		row := t.free[last]
		t.free = t.free[:last]
		for _, c := range t.components {
			if c.set != nil {
				c.set(t.value(c, row), nil)
			} else {
				clear(t.bytes(c, row))
			}
		}
		return row
	}
	t.rows++
	for _, c := range t.components {
		c.resize(&t.columns[c.id], int(t.rows), 0)
	}
	return t.rows - 1
}

func (t *table) freeRow(row int32) { t.free = append(t.free, row) }

// moveRow copies a row from another table of the same kind, and frees it there.
func (t *table) moveRow(from *table, fromRow int32) int32 {
	row := t.addRow()
	for _, c := range t.components {
		if c.set != nil {
			c.set(t.value(c, row), from.value(c, fromRow))
		} else {
			copy(t.bytes(c, row), from.bytes(c, fromRow))
		}
	}
	from.freeRow(fromRow)
	return row
}

// decode fills a row from a list of sections. It skips the sections that no component of the table has.
func (t *table) decode(row int32, sections []byte) error {
	return tagged.EachSection(sections, func(s tagged.Section) error {
		for _, c := range t.components {
			if c.name != string(s.Tag) {
				continue
			}
			if err := c.decode(s.Message, t.value(c, row)); err != nil {
				return fmt.Errorf("the component %q: %w", c.name, err)
			}
		}
		return nil
	})
}
