package content

// Buff is a lasting effect, good or bad. Landing again renews it; it does not stack.
type Buff struct {
	Entry
	Harmful  bool
	Duration int32
	// Damage and Heal apply every Period, which is at least 1, starting one Period in.
	// Like Shield, they are evaluated once, as the buff lands. Any may be unset.
	Period       int32
	Damage, Heal Formula
	School       School
	// Shield is the damage that the buff absorbs before it breaks.
	Shield Formula
	// Stun stops moving and casting. Untargetable can't be chosen or hit.
	Stun, Untargetable bool
	// Changes alter the bearer's Stats: see [Stats.Apply]. A slow or a sprint is a change of MoveSpeed.
	Changes []Change
}
