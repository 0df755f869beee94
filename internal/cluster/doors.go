package cluster

import (
	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/plain"
	"github.com/ninegrid/ninegrid/internal/sim"
	"github.com/ninegrid/ninegrid/nav"
)

type doorsRecord struct {
	zone  content.ZoneID
	doors nav.Doors
}

var doorsCodec = plain.For[doorsRecord]()

// shareDoors has the holder of a zone's charter tell everyone of its doors.
func (m *Member) shareDoors(z *sim.Zone, v *zoneView) {
	if z.Elsewhere || v.doors == z.Doors && !m.rescan {
		return
	}
	v.doors, v.doorsTick = z.Doors, m.world.Tick
	for _, p := range m.peers {
		m.write(p, recordDoors)
		p.open = doorsCodec.Append(p.open, &doorsRecord{z.ID, z.Doors})
	}
}

func (m *Member) readDoors(p *peer, r *plain.Reader) {
	record := doorsCodec.Read(r)
	if z := m.zone(record.zone); z != nil && z.Elsewhere && p.readTick >= m.view(z).doorsTick {
		z.Doors, m.view(z).doorsTick = record.doors, p.readTick
	}
}
