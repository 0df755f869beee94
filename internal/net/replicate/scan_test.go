package replicate

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// A run of one track never takes the vector instructions.
func TestScansOfARunAgreeWithThoseOfEachTrack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	when := func() uint32 {
		return []uint32{unsent, inherited, 1<<31 - 2, free - 3}[random.IntN(4)] + random.Uint32N(4)
	}
	offset := func() int32 { return (random.Int32N(1<<30) - 1<<29) >> random.IntN(24) }
	news, headers := make([]entityNews, 500), make([]entityHeader, 500)
	for slot := range news {
		news[slot], headers[slot] = entityNews{when(), when()}, entityHeader{x: offset(), z: offset()}
	}
	for round := range 2000 {
		tracks, raised := make([]track, round%(runLength+1)), make([]uint32, round%(runLength+1))
		for i := range tracks {
			tracks[i], raised[i] = track{random.Int32N(500), when()}, uint32(topPriority+1-random.IntN(4))>>(random.IntN(2)*16)
		}
		lastSend, self, waiting, wantRaised := when(), &headers[random.IntN(500)], random.Uint64(), slices.Clone(raised)
		var got, want [3]uint64
		got[0], got[1] = findNews(tracks, news, lastSend)
		got[2] = raise(raised, tracks, headers, self, waiting)
		for i := range tracks {
			changed, eventful := findNews(tracks[i:i+1], news, lastSend)
			near := raise(wantRaised[i:], tracks[i:i+1], headers, self, waiting>>i)
			want[0], want[1], want[2] = want[0]|changed<<i, want[1]|eventful<<i, want[2]|near<<i
		}
		if got != want || !slices.Equal(raised, wantRaised) {
			t.Fatalf("round %d: got %x and %v, want %x and %v", round, got, raised, want, wantRaised)
		}
	}
}
