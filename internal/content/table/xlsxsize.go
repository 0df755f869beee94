package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"
)

// What a workbook may expand to. The library spends hundreds of bytes on an XML element, and on every
// cell up to the last of a row, even where that one is empty and only has a colour.
const (
	maxUnzipped         = 64 << 20
	maxWorkbookElements = 4_000_000
	maxWorkbookCells    = 2_000_000
	maxMerges           = 10_000
	// A small file may hold this many elements or cells, and a larger one some more for each byte.
	// Spreadsheet programs spend over a byte on each.
	smallWorkbook = 250_000
	perByte       = 4
)

// workbookTally is what is left of a workbook's allowance.
type workbookTally struct {
	elements, cells, merges int
	column, width           int // of the row being read
}

// checkWorkbookSize streams through a workbook before the library makes room for it.
// It leaves damage for the library to describe.
func checkWorkbookSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil //nolint:nilerr // see above
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, maxUnzipped+1); size > maxUnzipped {
			return fmt.Errorf("the workbook unzips to more than %d MiB", maxUnzipped>>20)
		}
	}
	allowed := smallWorkbook + perByte*len(data)
	limit := workbookTally{elements: min(allowed, maxWorkbookElements), cells: min(allowed, maxWorkbookCells), merges: maxMerges}
	left := limit
	for _, part := range archive.File {
		switch left.read(part); {
		case left.cells < 0:
			return fmt.Errorf("the workbook's rows span more than %d cells", limit.cells)
		case left.elements < 0:
			return fmt.Errorf("the workbook has more than %d cells, strings and styles", limit.elements)
		case left.merges < 0:
			return fmt.Errorf("the workbook has more than %d merged ranges", limit.merges)
		}
	}
	return nil
}

func (t *workbookTally) read(part *zip.File) {
	file, err := part.Open()
	if err != nil {
		return
	}
	defer file.Close()
	decoder := xml.NewDecoder(file)
	// Any encoding that the library would take is ASCII where it matters here.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for min(t.elements, t.cells, t.merges) >= 0 {
		token, err := decoder.RawToken()
		if err != nil {
			return
		}
		if element, ok := token.(xml.StartElement); ok {
			t.count(element)
		}
	}
}

func (t *workbookTally) count(element xml.StartElement) {
	switch t.elements--; element.Name.Local {
	case "row":
		t.column, t.width = 0, 0
	case "mergeCell":
		t.merges--
	case "c":
		t.column++
		for _, attribute := range element.Attr {
			if attribute.Name.Local == "r" {
				t.column, _, _ = excelize.CellNameToCoordinates(attribute.Value)
			}
		}
		t.cells, t.width = t.cells-max(t.column-t.width, 0), max(t.width, t.column)
	}
}
