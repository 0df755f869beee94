// Package combat is the [sim.System] for attributes, casts, damage, buffs,
// death, loot and local chat.
//
// A cast is decided by its caster while acting: [Check] may refuse the order,
// the skill goes off, and land rolls each blow against what it can read of the
// target. The results travel as effects that carry all they need. The target
// applies them while settling, through hurt and die, and never looks back at
// the source.
package combat
