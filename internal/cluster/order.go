package cluster

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/plain"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// Order is an operator's wish, which goes to every process. One of its fields is set.
type Order struct {
	Announce string
	// Command opens a door or teleports a player.
	Command *sim.Command
	Kick    *Kick
}

// Kick ends the sessions of a character's name or of an account.
type Kick struct{ Name, Account, Reason string }

// WorldHash covers all that the processes of one cluster must agree on.
func WorldHash(tables *content.World, rules string, lease time.Duration) string {
	// Entities travel as plain bytes, so a build that lays them out differently must not join.
	sizes := []int{plain.For[sim.Core]().Size(), plain.For[sim.Player]().Size(), plain.For[sim.Brain]().Size(), effectCodec.Size()}
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %d %v %s %q %v", Format, wire.Version, wire.SimulationVersion, sizes, tables.Source.Hash(), rules, lease))
	return hex.EncodeToString(sum[:16])
}
