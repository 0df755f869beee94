package sim

import "github.com/ninegrid/ninegrid/geom"

const minVisibleTurn = geom.Quarter / 45

// Face turns e toward a point. It ignores turns too small to see, which would cost every viewer bytes.
func (e *Entity) Face(point geom.Vec) {
	if e.plainlyFaces(point) {
		return
	}
	if bearing := e.Body.Pos.Bearing(point); bearing.Apart(e.Facing) > minVisibleTurn && !e.Body.Pos.Within(point, 0) {
		e.Facing = bearing
	}
}

// directions has the middle of each 256th of a turn, which is at most 0.71° from any facing in it.
var directions = func() (table [256]struct{ x, z int32 }) {
	for i := range table {
		middle := geom.Angle(i<<8 + 1<<7)
		table[i].x, table[i].z = middle.Cos(), middle.Sin()
	}
	return table
}()

// plainlyFaces spares most steps the cost of a bearing. It allows 1.15° more, so it is true only within minVisibleTurn.
func (e *Entity) plainlyFaces(point geom.Vec) bool {
	d, dx, dz := directions[e.Facing>>8], int64(point.X)-int64(e.Body.Pos.X), int64(point.Z)-int64(e.Body.Pos.Z)
	ahead, aside := dx*int64(d.x)+dz*int64(d.z), dx*int64(d.z)-dz*int64(d.x)
	return 50*max(aside, -aside) < ahead
}
