package replicate

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninegrid/ninegrid/internal/net/wire"
)

func TestARecordHoldsExactlyTheFieldsThatChangedSinceItWasSent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	number := func() int32 { return random.Int32() >> random.IntN(32) }
	var c encoding
	var fields [wire.FieldCount][]byte
	var changedAt [wire.FieldCount]uint32
	for now := uint32(inherited + 1); now < 20_000; now++ {
		e := wire.Entity{Health: number(), Mana: number(), Speed: number(), Guild: strings.Repeat("g", random.IntN(80)), Buffs: make([]wire.Timer, random.IntN(3))}
		e.Motion.Pos.X, e.Motion.VelZ, e.Casting.Skill = number(), number(), random.Int32N(2)
		changed := wire.Mask(random.Uint32()&random.Uint32())&(allFields>>random.IntN(8))&^wire.FieldIdentity | 1<<random.IntN(8)
		c.encode(&e, changed, now)
		handle, sent := random.IntN(4096)>>random.IntN(8), now-min(1+random.Uint32N(3), now)
		var mask wire.Mask
		var body []byte
		for i := range fields {
			if changed>>i&1 != 0 {
				fields[i], changedAt[i] = e.AppendField(nil, 1<<i), now
			}
			if changedAt[i] > sent {
				mask, body = mask|1<<i, append(body, fields[i]...)
			}
		}
		want := append(wire.AppendRecord(nil, handle, mask), body...)
		if got := c.appendRecord(make([]byte, 0, random.IntN(4*recordRoom)), handle, sent); !bytes.Equal(got, want) {
			t.Fatalf("at %d, since %d: got %x, want %x", now, sent, got, want)
		}
	}
}
