package report

import (
	"bytes"
	_ "embed"
	"html/template"
	"math"
	"os"

	"github.com/ninegrid/ninegrid/bench/internal/trial"
)

//go:embed chart.svg
var chartSource string

var chartTemplate = template.Must(template.New("chart").Parse(chartSource))

// chart is a stack of bar charts, laid out in pixels.
type chart struct {
	Height int
	Panels []panel
}

type panel struct {
	Title, Note string
	Y           int
	Bars        []bar
}

type bar struct {
	Label, Value, Colour string
	Y, Width, From, To   int
}

const (
	longestBar = 420
	barPitch   = 24
)

var colours = map[string]string{Ninegrid: "#1f7a5c", Unlimited: "#6fbf9f", Colyseus: "#7a4fc9", Floor: "#9aa0a6"}

func (r *Results) charts() map[string]*chart {
	spread, crowd := new(chart), new(chart)
	spread.add("Players per core", "more is better", r.inCase("spread"), trial.PerCore)
	thousand := []Row{r.row(Key{"spread", Ninegrid, 1000}), r.row(Key{"spread", Colyseus, 1000})}
	spread.add("Bytes a second to each client", "less is better", thousand, trial.Bytes)
	spread.add("Memory, MiB", "less is better", thousand, trial.Memory)
	crowd.add("CPU, % of a core", "less is better", r.inCase("crowd"), trial.CPU)
	crowd.add("Bytes a second to each client", "less is better", r.inCase("crowd"), trial.Bytes)
	return map[string]*chart{"performance-spread.svg": spread, "performance-crowd.svg": crowd}
}

// add draws a bar for each row's median, with a line from its least round to its most.
func (c *chart) add(title, note string, rows []Row, figure trial.Figure) {
	var longest float64
	for _, row := range rows {
		if most := row.worst(figure); most > longest {
			longest = most
		}
	}
	pixels := func(value float64) int { return int(value / longest * longestBar) }
	p, y := panel{Title: title, Note: note, Y: c.Height + 28}, 12
	for i, row := range rows {
		least, median, most := row.spread(figure)
		if math.IsNaN(median) {
			continue
		}
		if i > 0 && rows[i-1].Clients != row.Clients {
			y += barPitch / 3
		}
		label := row.Name + " × " + number(float64(row.Clients))
		p.Bars = append(p.Bars, bar{label, number(median), colours[row.Name], y, pixels(median), pixels(least), pixels(most)})
		y += barPitch
	}
	c.Panels, c.Height = append(c.Panels, p), p.Y+y+10
}

func (c *chart) write(file string) error {
	var svg bytes.Buffer
	if err := chartTemplate.Execute(&svg, c); err != nil {
		return err
	}
	return os.WriteFile(file, svg.Bytes(), 0o644)
}
