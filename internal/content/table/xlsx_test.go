package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// workbook has the clean table under a title, and lets a test change it.
func workbook(tb testing.TB, change func(book *excelize.File) error) []byte {
	tb.Helper()
	book := excelize.NewFile()
	defer book.Close()
	err := errors.Join(
		book.SetCellValue("Sheet1", "A1", "Spells"),
		book.SetSheetRow("Sheet1", "A3", &[]any{"Key", "Name", "Cast time", "Chance", "Cost"}),
		book.SetSheetRow("Sheet1", "A4", &[]any{"fire_ball", "火球", 1.5, 25, 10}),
		book.SetSheetRow("Sheet1", "A6", &[]any{"slam", "Slam, hard", nil, nil, "-3"}),
		change(book),
	)
	data, writeErr := book.WriteToBuffer()
	if err = errors.Join(err, writeErr); err != nil {
		tb.Fatal(err)
	}
	return data.Bytes()
}

func formatted(cell string, value any, style excelize.Style) func(*excelize.File) error {
	return func(book *excelize.File) error {
		id, err := book.NewStyle(&style)
		return errors.Join(err, book.SetCellValue("Sheet1", cell, value), book.SetCellStyle("Sheet1", cell, cell, id))
	}
}

func withSheet(name string, rows ...[]any) func(*excelize.File) error {
	return func(book *excelize.File) error {
		_, err := book.NewSheet(name)
		for i, row := range rows {
			cell, _ := excelize.CoordinatesToCellName(1, i+1)
			err = errors.Join(err, book.SetSheetRow(name, cell, &row))
		}
		return errors.Join(err, book.MoveSheet(name, "Sheet1"))
	}
}

func TestWorkbooks(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*excelize.File) error
		want   string
	}{
		"plain":              {func(*excelize.File) error { return nil }, want},
		"percent format":     {formatted("D4", 0.25, excelize.Style{NumFmt: 9}), want},
		"own percent format": {formatted("D4", 0.25, excelize.Style{CustomNumFmt: new("0.0%")}), want},
		"rounding format":    {formatted("C4", 1.5, excelize.Style{NumFmt: 1}), want},
		"unit in the format": {formatted("C4", 1.5, excelize.Style{CustomNumFmt: new(`0.0 "seconds";[Red]0`)}), want},
		"cover sheet":        {withSheet("Read me", []any{"Ask Wen"}), want},
		"sheet by name":      {withSheet("Spells", []any{"key"}, []any{"only"}), "only  0 1000 0\n"},
		"two tables":         {withSheet("Old", []any{"key"}, []any{"x"}), `rename the right one to "spells"`},
		"became a date":      {formatted("C4", 45413, excelize.Style{NumFmt: 14}), "t.xlsx:4: column C (cast_time): the spreadsheet has turned the cell into a date"},
		"formula never run": {
			func(book *excelize.File) error { return book.SetCellFormula("Sheet1", "D6", "D4*2") },
			"t.xlsx:6: column D (chance): the cell's formula has no saved result",
		},
		"empty result": {func(book *excelize.File) error { return book.SetCellFormula("Sheet1", "D6", `IF(D4>50,1,"")`) }, want},
		"far formatting": {func(book *excelize.File) (err error) {
			for row := range 130 {
				err = errors.Join(err, formatted(fmt.Sprint("XFD", row+1), nil, excelize.Style{NumFmt: 1})(book))
			}
			return err
		}, "clear the unused columns"},
		"merged title": {func(book *excelize.File) error { return book.MergeCell("Sheet1", "A1", "E2") }, want},
		"merged down":  {func(book *excelize.File) error { return book.MergeCell("Sheet1", "C4", "C6") }, "slam Slam, hard 1500 1000 -3\n"},
		"merged down, past a row's end": {func(book *excelize.File) error {
			return errors.Join(book.SetCellValue("Sheet1", "E6", nil), book.MergeCell("Sheet1", "E4", "E6"))
		}, "slam Slam, hard 0 1000 10\n"},
		"merged comment": {func(book *excelize.File) error {
			return errors.Join(book.SetCellValue("Sheet1", "A5", "# Melee"), book.MergeCell("Sheet1", "A5", "E5"))
		}, want},
		"merged subheading": {func(book *excelize.File) error {
			return errors.Join(book.SetCellValue("Sheet1", "A5", "Melee"), book.MergeCell("Sheet1", "A5", "E5"))
		}, "t.xlsx:5: column A (key): the cell is merged with that of name"},
		"far column": {func(book *excelize.File) error { return book.SetCellValue("Sheet1", "XFD9", 1) }, "more than 256 cells"},
	} {
		got, problems := read("t.xlsx", workbook(t, test.change), nil)
		if problems != "" && test.want != want {
			got = problems
		} else {
			got += problems
		}
		if test.want == want && got != want || !strings.Contains(got, test.want) {
			t.Errorf("%s: got\n%swant\n%s", name, got, test.want)
		}
	}
}

func TestCutOffWorkbook(t *testing.T) {
	data := workbook(t, func(*excelize.File) error { return nil })
	if rows, problems := read("t.xlsx", data[:len(data)/2], nil); rows != "" || !strings.HasPrefix(problems, "t.xlsx: cannot read the workbook") {
		t.Errorf("got %q and %q", rows, problems)
	}
}

const sheetPart = "xl/worksheets/sheet1.xml"

// edited is the clean workbook with the XML of one part changed.
func edited(tb testing.TB, data []byte, name string, edit func(xml string) string) []byte {
	tb.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		tb.Fatal(err)
	}
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, part := range archive.File {
		if part.Name != name {
			err = errors.Join(err, writer.Copy(part))
			continue
		}
		from, _ := part.Open()
		text, _ := io.ReadAll(from)
		to, _ := writer.Create(name)
		_, _ = io.WriteString(to, edit(string(text)))
	}
	if err = errors.Join(err, writer.Close()); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

func TestSmallWorkbooksThatWouldFillMemory(t *testing.T) {
	data := workbook(t, func(*excelize.File) error { return nil })
	for _, test := range []struct {
		part, before, text string
		times              int
		want               string
	}{
		{sheetPart, "</sheetData>", "<row><c/><c/><c/></row>", 100_000, "cells, strings and styles"},
		{sheetPart, "</sheetData>", "<row><c r='XFD9'/></row>", 50, "rows span more than"},
		{sheetPart, "</worksheet>", `<mergeCell ref="C1:D9"/>`, maxMerges + 1, "merged ranges"},
		{"xl/sharedStrings.xml", "</sst>", "<si/>", 400_000, "cells, strings and styles"},
		{"xl/styles.xml", "</cellXfs>", "<xf/>", 400_000, "cells, strings and styles"},
	} {
		bomb := edited(t, data, test.part, func(xml string) string {
			return strings.Replace(xml, test.before, strings.Repeat(test.text, test.times)+test.before, 1)
		})
		if _, problems := read("t.xlsx", bomb, nil); !strings.Contains(problems, test.want) {
			t.Errorf("%s: got %.200q, want %q", test.text, problems, test.want)
		}
	}
}

// FuzzWorkbook changes the XML inside the archive, whose checksums would stop nearly any change to its bytes.
func FuzzWorkbook(f *testing.F) {
	parts := []string{sheetPart, "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml"}
	data := workbook(f, formatted("D4", 0.25, excelize.Style{NumFmt: 9}))
	for i, part := range parts {
		edited(f, data, part, func(xml string) string { f.Add(uint8(i), xml); return xml })
	}
	f.Fuzz(func(t *testing.T, part uint8, xml string) {
		_, problems := read("t.xlsx", edited(t, data, parts[int(part)%len(parts)], func(string) string { return xml }), nil)
		for line := range strings.Lines(problems) {
			if !strings.HasPrefix(line, "t.xlsx") && !strings.HasPrefix(line, "...") {
				t.Fatalf("a problem does not name the file: %q", line)
			}
		}
	})
}

// The files are the clean table with a title, formulas and a percentage, as LibreOffice Calc 7.4 saved it.
func TestFilesSavedByASpreadsheetProgram(t *testing.T) {
	for _, name := range []string{"calc.xlsx", "calc-german.csv"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if got, problems := read(name, data, nil); got+problems != want {
			t.Errorf("%s: got\n%s%s", name, got, problems)
		}
	}
}
