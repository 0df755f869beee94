package mesh

import (
	"fmt"
	"strconv"
	"strings"
)

// ReadOBJ reads the vertices and faces of a Wavefront OBJ file, in its own axes.
func ReadOBJ(text string) (*Mesh, error) {
	var r objReader
	number, continued := 0, strings.Builder{}
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		line = strings.TrimSpace(line)
		if start, continues := strings.CutSuffix(line, `\`); continues {
			continued.WriteString(start + " ")
			continue
		}
		if continued.Len() > 0 {
			line = continued.String() + line
			continued.Reset()
		}
		if err := r.statement(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	return r.mesh.finish()
}

type objReader struct {
	mesh    Mesh
	label   Label
	fields  []string
	corners []int32
}

func (r *objReader) statement(line string) error {
	r.fields = r.fields[:0]
	for field := range strings.FieldsSeq(line) {
		if r.fields = append(r.fields, field); len(r.fields) > maxCorners+1 {
			break
		}
	}
	if len(r.fields) == 0 {
		return nil
	}
	switch args := r.fields[1:]; r.fields[0] {
	case "v", "V":
		return r.vertex(args)
	case "f", "F":
		return r.face(args)
	case "usemtl":
		r.label.Material = strings.Join(args, " ")
	case "g", "o":
		r.label.Group = strings.Join(args, " ")
	}
	return nil
}

func (r *objReader) vertex(args []string) error {
	if len(args) < 3 {
		return fmt.Errorf("a vertex needs x, y and z, and this one has %d numbers", len(args))
	}
	var p Point
	for axis := range p {
		// Unity scripts write decimal commas on a machine set to German or French.
		v, err := strconv.ParseFloat(strings.Replace(args[axis], ",", ".", 1), 64)
		if err != nil {
			return fmt.Errorf("%.30q is not a number", args[axis])
		}
		p[axis] = v
	}
	return r.mesh.addPoint(p)
}

func (r *objReader) face(args []string) error {
	r.corners = r.corners[:0]
	count := len(r.mesh.Points)
	for _, arg := range args {
		vertex, _, _ := strings.Cut(arg, "/")
		written, err := strconv.Atoi(vertex)
		if err != nil {
			return fmt.Errorf("%.30q is not a vertex index", arg)
		}
		index := written - 1
		if written < 0 {
			index = count + written
		}
		if index < 0 || index >= count {
			return fmt.Errorf("the face uses vertex %d, but %d vertices come before it, numbered from 1", written, count)
		}
		r.corners = append(r.corners, int32(index))
	}
	return r.mesh.addPolygon(r.corners, r.mesh.label(r.label))
}
