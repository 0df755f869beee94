package sim

import (
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// MaxBuffs is how many buffs a character can bear at once.
const MaxBuffs = 8

// Fighter is the state that package combat keeps.
type Fighter struct {
	// Pose is what viewers see, apart from the flags for a safe area and a link.
	Pose         wire.Pose
	Level        int32
	Health, Mana int32
	Target       wire.ID
	Casting      wire.Casting
	// RespawnAt is the tick at which the dead return; 0 while alive.
	RespawnAt int64
	Stats     content.Stats
	BuffCount int32
	Buffs     [MaxBuffs]Buff
}

// Buff is a buff on its bearer.
type Buff struct {
	wire.Timer
}

// Dead reports whether a character is dead.
func (f *Fighter) Dead() bool { return f.Health <= 0 }

// ReadyAt is the tick at which a skill has cooled down.
func (f *Fighter) ReadyAt(content.SkillID) int64 { return 0 }
