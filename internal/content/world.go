package content

// TicksPerSecond converts the tables' seconds to ticks.
const TicksPerSecond = 20

// Whole is 100% as a chance or a ratio.
const Whole = 1000

// BagSlots is the size of a character's bag.
const BagSlots = 30

// Ids index the slices of a [World].
type (
	// RoleID is one of the ten roles of the PT protocol, from 0 to 9.
	RoleID = uint8
	// SkillID indexes World.Skills.
	SkillID = int32
	// BuffID indexes World.Buffs.
	BuffID = int32
	// NPCID indexes World.NPCs.
	NPCID = int32
	// ItemID is the id column of the items table, which saved bags hold. See [World.Item].
	ItemID = int32
	// LootID indexes World.Loot.
	LootID = int32
	// FactionID indexes World.Factions.
	FactionID = int32
	// ZoneID indexes World.Zones, from 0. A reload never changes the list of zones.
	ZoneID = int32
)

// World is everything that a designer decides.
type World struct {
	Settings Settings
	Formulas Formulas
	Zones    []Zone
	Roles    [RoleCount]Role
	Skills   []Skill
	Buffs    []Buff
	NPCs     []NPC
	Loot     []LootTable
	Factions []Faction
	// Items is sorted by id, and has no row for 0.
	Items []Item
	// Experience[level] is what it takes to go from that level to the next.
	// It is 0 at Settings.MaxLevel.
	Experience []int64
	// Source is what the world was compiled from.
	Source *Source
}

// Text is a display text by language: "en", "zh". It is not for the tick.
type Text map[string]string

// Entry is the part that every row has.
type Entry struct {
	// Key is how tables refer to the row, in lower case.
	Key string
	// Name is the name column as written, or else the key.
	Name string
	// Names and Descriptions are for clients.
	Names, Descriptions Text
	// Retired marks a row that a reload removed. It keeps only its key and does nothing.
	Retired bool
}

// AOIMethod says how the entities near a viewer are found.
type AOIMethod uint8

// The methods, numbered as on the wire.
const (
	AOINineGrid AOIMethod = iota
	AOIGrid
	AOIDistance
)

// Settings are the world-wide values of world.yaml.
type Settings struct {
	Name string
	// Seed feeds every roll of the tick.
	Seed      uint64
	StartZone ZoneID
	MaxLevel  int32

	PlayerFaction FactionID
	PlayerRadius  int32
	// RespawnDelay is how long a player stays dead.
	RespawnDelay int32

	// Back and Height are the defaults that every Skill already has applied.
	Back, Height int32
	// MaxRewind caps lag compensation.
	MaxRewind int32
	// GlobalCooldown follows every cast but an auto-attack.
	GlobalCooldown int32
	// CombatTimeout is how long after the last blow a character counts as in combat.
	CombatTimeout int32
	// CorpseTime is how long a dead NPC stays in view.
	CorpseTime int32

	// DropLifetime is how long loot lies on the ground, and DropReserved how
	// much of that only the killer may take it.
	DropLifetime, DropReserved int32
	LootRange                  int32

	// ChatLength is in characters. A player may say ChatBurst lines at once,
	// and earns another every ChatInterval.
	ChatLength, ChatBurst, ChatInterval int32

	AOIMethod AOIMethod
	// AOISize is a cell's side, or the radius for AOIDistance. 0 means 15 steps
	// of each zone's map: see [World.AOISize].
	AOISize int32
	// ViewCap is how many entities a viewer tracks, and ByteBudget what one send may hold.
	ViewCap, ByteBudget int32
	SendsPerSecond      int32
	MaxPlayers          int32
}

// Faction is a side.
type Faction struct {
	Entry
	// Enemies has bit n set if faction n is an enemy. Enmity is mutual, and a
	// faction may be its own enemy, as players are by default.
	Enemies uint64
}

// Hostile reports whether members of two factions may harm each other.
func (w *World) Hostile(a, b FactionID) bool { return w.Factions[a].Enemies>>uint(b)&1 != 0 }

// Friendly reports whether members of two factions may heal and help each
// other. A faction that is its own enemy is both hostile and friendly to itself.
func (w *World) Friendly(a, b FactionID) bool { return a == b || !w.Hostile(a, b) }
