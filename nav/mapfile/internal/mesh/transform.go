package mesh

// transform is where the unit axes go, and then an offset.
type transform struct {
	axes   [3]Point
	offset Point
}

var identity = transform{axes: [3]Point{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}

func (t transform) turn(p Point) (out Point) {
	for i := range out {
		out[i] = dot(p, Point{t.axes[0][i], t.axes[1][i], t.axes[2][i]})
	}
	return out
}

func (t transform) apply(p Point) Point {
	p = t.turn(p)
	return Point{p[0] + t.offset[0], p[1] + t.offset[1], p[2] + t.offset[2]}
}

func (t transform) times(child transform) transform {
	return transform{
		axes:   [3]Point{t.turn(child.axes[0]), t.turn(child.axes[1]), t.turn(child.axes[2])},
		offset: t.apply(child.offset),
	}
}

func (t transform) mirrors() bool { return dot(cross(t.axes[0], t.axes[1]), t.axes[2]) < 0 }

// transform is a node's column-major matrix, or its scale, rotation and translation in that order.
func (n node) transform() transform {
	if m := n.Matrix; m != nil {
		return transform{[3]Point{Point(m[0:3]), Point(m[4:7]), Point(m[8:11])}, Point(m[12:15])}
	}
	t := transform{offset: n.Translation}
	for i := range t.axes {
		t.axes[i][i] = 1
		if n.Scale != nil {
			t.axes[i][i] = n.Scale[i]
		}
		if n.Rotation != nil {
			t.axes[i] = rotate(t.axes[i], *n.Rotation)
		}
	}
	return t
}

// rotate turns p by the unit quaternion (x, y, z, w).
func rotate(p Point, q [4]float64) Point {
	once := cross(Point(q[:3]), p)
	twice := cross(Point(q[:3]), once)
	for i := range p {
		p[i] += float64(2 * (float64(q[3]*once[i]) + twice[i]))
	}
	return p
}
