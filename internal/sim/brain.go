package sim

// Brain is the state that package npc keeps.
type Brain struct {
	// Spawn indexes the zone's spawns.
	Spawn int32
}
