package socket

import (
	"bytes"
	"crypto/tls"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/ninegrid/ninegrid/internal/base/memory"
)

func TestBatchedWritesKeepTheirPlaceAmongOthers(t *testing.T) {
	eachWay(t, func(t *testing.T, w way) {
		near, far := w.pair(t, plain)
		s, random := w.carry(NewStream(far)), rand.New(rand.NewPCG(1, 2))
		defer s.Release()
		defer near.Close()
		var batch Batch
		var want []byte
		// Nothing is read yet, so in the end the socket takes only a part of a batch's write.
		for s.Backlog() == 0 || len(want) < 1<<20 {
			for range 1 + random.IntN(3) {
				data := bytes.Repeat([]byte{byte(random.Int())}, random.IntN(largestBatched*5/4))
				s.write(data, []*Batch{&batch, &batch, nil}[random.IntN(3)])
				want = append(want, data...)
			}
			batch.Flush()
		}
		got := make([]byte, len(want))
		if _, err := io.ReadFull(near, got); err != nil || !bytes.Equal(got, want) {
			t.Errorf("the bytes differ, or reading them gave %v", err)
		}
	})
}

func TestAStreamThatClosesBeforeItsBatchIsFlushedLosesNothing(t *testing.T) {
	eachWay(t, func(t *testing.T, w way) {
		near, far := w.pair(t, plain)
		s := w.carry(NewStream(far))
		var batch Batch
		s.write([]byte("good"), &batch)
		s.Write([]byte("bye"))
		s.Close()
		var releasing sync.WaitGroup
		releasing.Go(s.Release)
		batch.Flush()
		if got, err := io.ReadAll(near); string(got) != "goodbye" || err != nil {
			t.Errorf("the peer read %q, and then %v", got, err)
		}
		_ = near.Close()
		releasing.Wait()
	})
}

// TLS numbers its records, so the peer can't read them unless they leave in the order in which they were sealed.
func TestTwoBatchesAndAPlainWriterShareAStream(t *testing.T) {
	eachWay(t, func(t *testing.T, w way) {
		const each = 300
		near, far := w.pair(t, plain)
		s := w.carry(NewStream(far))
		defer s.Release()
		defer near.Close()
		var writing sync.WaitGroup
		defer writing.Wait()
		for writer, batch := range []*Batch{new(Batch), new(Batch), nil} {
			writing.Go(func() {
				for n := range uint16(each) {
					if s.write(binary.BigEndian.AppendUint16([]byte{byte(writer)}, n), batch); batch != nil {
						batch.Flush()
					}
				}
			})
		}
		got := make([]byte, 3*3*each)
		must(io.ReadFull(near, got))
		var next [3]uint16
		for message := range slices.Chunk(got, 3) {
			if n := binary.BigEndian.Uint16(message[1:]); n != next[message[0]] {
				t.Fatalf("writer %d's message %d came in place of %d", message[0], n, next[message[0]])
			}
			next[message[0]]++
		}
	})
}

// A Go release that renames these fields loses only speed, which no other test would show.
func TestTheKeysOfTLSAreFoundForPrefetching(t *testing.T) {
	_, far := way{tls: tls.VersionTLS13}.pair(t, plain)
	defer far.Close()
	if m := NewStream(far).tlsMemory; slices.Contains(append(m.in[:], m.out[:]...), memory.Block{}) || m.in == m.out {
		t.Errorf("found %+v", m)
	}
}
