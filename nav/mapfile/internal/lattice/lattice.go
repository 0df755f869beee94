// Package lattice reads and writes Map.json, a Unity NavMesh sampled on a
// lattice: each hit marks its own cell and the five above it.
package lattice

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"
)

const (
	// Marked is how many cells a floor marks.
	Marked = 6
	// MaxCells bounds the size of a lattice. Each takes two bytes of the file.
	MaxCells = 1 << 29

	// MergedRun is the shortest run of marks that stands for two storeys.
	MergedRun = 9
)

// Header is all of a Map.json but its cells.
type Header struct {
	XLength int `json:"xLength"`
	YLength int `json:"yLength"`
	ZLength int `json:"zLength"`
	// The bound is the origin if GridStep is above 0, and otherwise the map's size.
	BoundX   float64 `json:"boundX"`
	BoundY   float64 `json:"boundY"`
	BoundZ   float64 `json:"boundZ"`
	GridStep float64 `json:"gridStep"`
}

// Lattice is a Map.json.
type Lattice struct {
	Header
	cells bits
}

// New returns a lattice with nothing marked.
func New(h Header) (*Lattice, error) {
	size, err := h.size()
	if err != nil {
		return nil, err
	}
	return &Lattice{h, bits{make([]uint64, (size+63)/64), size}}, nil
}

func (h Header) size() (int, error) {
	if min(h.XLength, h.YLength, h.ZLength) < 1 || h.XLength > MaxCells/h.YLength/h.ZLength {
		return 0, fmt.Errorf("xLength × yLength × zLength is %d × %d × %d; a Map.json has from 1 to %d cells",
			h.XLength, h.YLength, h.ZLength, MaxCells)
	}
	return h.XLength * h.YLength * h.ZLength, nil
}

// Read parses a Map.json of either dialect.
func Read(text []byte) (*Lattice, error) {
	var file struct {
		Header
		Datas bits
	}
	// JSON has no NaN, so one that survives marks a bound that is null or absent.
	file.BoundX, file.BoundY, file.BoundZ = math.NaN(), math.NaN(), math.NaN()
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, err
	}
	if file.GridStep != 0 && math.IsNaN(file.BoundX+file.BoundY+file.BoundZ) {
		return nil, errors.New("boundX, boundY or boundZ is missing: with a gridStep, they are the map's origin")
	}
	size, err := file.size()
	if err != nil {
		return nil, err
	}
	if file.Datas.count != size {
		return nil, fmt.Errorf("datas has %d cells, but xLength × yLength × zLength is %d × %d × %d = %d",
			file.Datas.count, file.XLength, file.YLength, file.ZLength, size)
	}
	return &Lattice{file.Header, file.Datas}, nil
}

func (l *Lattice) index(x, y, z int) int { return (x*l.YLength+y)*l.ZLength + z }

// Has reports whether a cell is in range and marked.
func (l *Lattice) Has(x, y, z int) bool {
	inRange := min(x, y, z) >= 0 && x < l.XLength && y < l.YLength && z < l.ZLength
	return inRange && l.cells.has(l.index(x, y, z))
}

// Mark marks a cell, which must be in range.
func (l *Lattice) Mark(x, y, z int) {
	i := l.index(x, y, z)
	l.cells.words[i/64] |= 1 << (i % 64)
}

// Floors yields a column's floors from the bottom up: the layer of each, and
// the layer just above the marked cells that belong to it.
func (l *Lattice) Floors(x, z int) iter.Seq2[int, int] {
	return func(yield func(floor, end int) bool) {
		for y := 0; y < l.YLength; y++ {
			floor := y
			for y < l.YLength && l.cells.has(l.index(x, y, z)) {
				y++
			}
			if y-floor >= MergedRun && y < l.YLength {
				if !yield(floor, y-Marked) {
					return
				}
				floor = y - Marked
			}
			if y > floor && !yield(floor, y) {
				return
			}
		}
	}
}

// Write writes the lattice as one line of JSON.
func (l *Lattice) Write(w io.Writer) error {
	const aoiSteps = 15
	rest, err := json.Marshal(struct {
		Header
		AOIMapXLength, AOIMapYLength int
	}{l.Header, (l.XLength-1+aoiSteps/2)/aoiSteps + 1, (l.ZLength-1+aoiSteps/2)/aoiSteps + 1})
	if err != nil {
		return err
	}
	// The buffer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	_, _ = out.WriteString(`{"datas":[`)
	for i := range l.cells.count {
		cell := ",0"
		if l.cells.has(i) {
			cell = ",1"
		}
		_, _ = out.WriteString(cell[max(1-i, 0):])
	}
	_, _ = fmt.Fprintf(out, "],%s\n", rest[1:])
	return out.Flush()
}

// bits holds the cells in a sixty-fourth of the memory that []int would take.
type bits struct {
	words []uint64
	count int
}

func (b *bits) has(i int) bool { return b.words[i/64]>>(i%64)&1 != 0 }

func (b *bits) UnmarshalJSON(text []byte) error {
	if text[0] != '[' {
		return errors.New("datas is not an array")
	}
	*b = bits{}
	list := bytes.TrimSpace(text[1 : len(text)-1])
	if len(list) == 0 {
		return nil
	}
	for field := range bytes.SplitSeq(list, []byte(",")) {
		marked := len(field) == 1 && field[0] != '0'
		if len(field) != 1 || field[0] < '0' || field[0] > '9' {
			value, err := strconv.ParseFloat(string(bytes.TrimSpace(field)), 64)
			if err != nil {
				return fmt.Errorf("datas[%d] is %.20q, not a number", b.count, field)
			}
			marked = value >= 1
		}
		if b.count%64 == 0 {
			b.words = append(b.words, 0)
		}
		if marked {
			b.words[b.count/64] |= 1 << (b.count % 64)
		}
		b.count++
	}
	return nil
}
