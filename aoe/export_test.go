package aoe

import "github.com/ninegrid/ninegrid/geom"

// Miss is the figure behind Explain, unrounded: a turn for a target out of arc, and otherwise a gap.
func (a Area) Miss(pos geom.Vec, radius int32) (gap int32, turn geom.Angle) {
	v := a.judge(pos, radius)
	return v.gap, v.turn
}
