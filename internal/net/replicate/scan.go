package replicate

import "github.com/ninegrid/ninegrid/geom"

// These loops read every track of a viewer. Each takes a run of up to 64, which have a bit each in a mask.
// Where the processor has vector instructions, they do the same for four tracks at a time.

const runLength = 64

// findNews marks the tracks that have changed since they were sent, and those that have had an event since the last send.
func findNews(tracks []track, news []entityNews, lastSend uint32) (changed, eventful uint64) {
	changed, eventful, done := findNewsByFours(tracks, news, lastSend)
	for i := done; i < len(tracks); i++ {
		t := tracks[i]
		changed |= uint64(boolToInt(news[t.slot].changed > t.sent)) << (i % runLength)
		eventful |= uint64(boolToInt(news[t.slot].lastEvent > lastSend)&boolToInt(t.used())) << (i % runLength)
	}
	return changed, eventful
}

// raise adds its weight to the priority of each waiting track, and marks the tracks that are nearby.
func raise(priorities []uint32, tracks []track, headers []entityHeader, self *entityHeader, waiting uint64) (near uint64) {
	near, done := raiseByFours(priorities[:len(tracks)], tracks, headers, self, waiting)
	for i := done; i < len(tracks); i++ {
		dist2 := headers[tracks[i].slot].roughDist2(self)
		if near |= uint64(boolToInt(dist2 <= nearby2)) << (i % runLength); waiting>>(i%runLength)&1 != 0 && priorities[i] < topPriority {
			priorities[i] += weight(dist2)
		}
	}
	return near
}

// roughDist2 rounds each product, so that no compiler fuses it with the sum.
func (h *entityHeader) roughDist2(o *entityHeader) float32 {
	dx, dz := float32(h.x-o.x), float32(h.z-o.z)
	return float32(dx*dx) + float32(dz*dz)
}

const (
	// Weight halves at 4 m, and beyond that falls with the square of the distance.
	halfWeight2 = 16 * geom.Metre * geom.Metre
	fullWeight  = 1 << 10
	leastWeight = fullWeight / 32
	// Events within 10 m go before the others when the budget is short.
	nearby2 = 100 * geom.Metre * geom.Metre
)

func weight(dist2 float32) uint32 {
	return uint32(max(fullWeight*halfWeight2/(halfWeight2+dist2), leastWeight))
}
