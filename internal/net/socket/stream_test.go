package socket

import (
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gobwas/ws"

	"github.com/ninegrid/ninegrid/internal/testkit/selfsigned"
)

// wrappedConn is a connection whose descriptor can't be reached, as on Windows.
type wrappedConn struct{ net.Conn }

// way is one of the ways in which a stream can be carried.
type way struct {
	wrapped, swept bool
	tls            uint16
}

func eachWay(t *testing.T, test func(*testing.T, way)) {
	for _, w := range []way{
		{}, {wrapped: true}, {swept: true}, {tls: tls.VersionTLS13}, {wrapped: true, tls: tls.VersionTLS13},
		{swept: true, tls: tls.VersionTLS12}, {swept: true, tls: tls.VersionTLS13},
	} {
		t.Run(fmt.Sprintf("%+v", w), func(t *testing.T) { t.Parallel(); test(t, w) })
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// pair gives the two ends of a connection. Under sends the near end's bytes as it likes.
func (w way) pair(t testing.TB, under func(net.Conn) net.Conn) (near, far net.Conn) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	near, far = under(must(net.Dial("tcp", listener.Addr().String()))), must(listener.Accept())
	t.Cleanup(func() { _ = near.Close() })
	// With a small buffer, a megabyte makes a backlog.
	_ = TCP(far).SetWriteBuffer(64 << 10)
	if w.wrapped {
		far = wrappedConn{far}
	}
	if w.tls == 0 {
		return near, far
	}
	files := must(selfsigned.Write(t.TempDir(), net.IPv4(127, 0, 0, 1)))
	client := tls.Client(UnderTLS(near), &tls.Config{RootCAs: files.Roots, ServerName: "127.0.0.1", MaxVersion: w.tls})
	server := tls.Server(UnderTLS(far), &tls.Config{Certificates: []tls.Certificate{must(tls.LoadX509KeyPair(files.Cert, files.Key))}})
	done := make(chan error)
	go func() { done <- server.Handshake() }()
	if err := errors.Join(client.Handshake(), <-done); err != nil {
		t.Fatal(err)
	}
	return client, server
}

func (w way) carry(s *Stream) *Stream {
	if w.swept {
		sweeper := must(NewSweeper())
		sweeper.Take(s)
		sweeper.Close()
	}
	return s
}

func plain(conn net.Conn) net.Conn { return conn }

// echoPair gives a client whose messages come back on the channel, as their sizes.
func echoPair(t testing.TB, w way) (*WebSocket, <-chan int) {
	near, far := w.pair(t, plain)
	client, server := NewWebSocket(near, ws.StateClientSide, nil, 1<<24), NewWebSocket(far, ws.StateServerSide, nil, 1<<24)
	w.carry(&server.Stream)
	sizes := make(chan int, 100)
	var both sync.WaitGroup
	both.Go(func() {
		defer server.Release()
		if err := server.Read(func(m []byte) error { server.Send(m); return nil }); !errors.Is(err, ErrClosed) {
			t.Errorf("the server's reading ended with %v", err)
		}
	})
	both.Go(func() {
		defer client.Release()
		_ = client.Read(func(m []byte) error { sizes <- bytes.Count(m, []byte{7}); return nil })
	})
	t.Cleanup(func() { client.Close(); both.Wait() })
	return client, sizes
}

func TestEchoKeepsOrderThroughBacklogs(t *testing.T) {
	eachWay(t, func(t *testing.T, w way) {
		client, echoes := echoPair(t, w)
		sizes := []int{1, 125, 126, 16 << 10, 16<<10 - 8, 1 << 16, 1 << 20, 3}
		for _, size := range sizes {
			client.Send(bytes.Repeat([]byte{7}, size))
		}
		for _, size := range sizes {
			if got := <-echoes; got != size {
				t.Fatalf("got %d bytes, want %d", got, size)
			}
		}
	})
}

// trickle writes a few bytes at a time, which splits TLS records.
type trickle struct{ net.Conn }

func (c trickle) Write(data []byte) (int, error) {
	for piece := range slices.Chunk(data, 3) {
		if _, err := c.Conn.Write(piece); err != nil {
			return 0, err
		}
		runtime.Gosched()
	}
	return len(data), nil
}

func TestBytesArriveWholeHoweverTheyAreSplit(t *testing.T) {
	eachWay(t, func(t *testing.T, w way) {
		near, far := w.pair(t, func(conn net.Conn) net.Conn { return trickle{conn} })
		s, want := w.carry(NewStream(far)), bytes.Repeat([]byte("nine grids "), 30)
		var sending sync.WaitGroup
		sending.Go(func() {
			for piece := range slices.Chunk(want, 50) {
				_, _ = near.Write(piece)
			}
		})
		var got []byte
		err := s.Read(func(data []byte) error {
			if got = append(got, data...); len(got) >= len(want) {
				return io.ErrShortBuffer
			}
			return nil
		})
		if !bytes.Equal(got, want) || !errors.Is(err, io.ErrShortBuffer) {
			t.Errorf("read %q, and then %v", got, err)
		}
		sending.Wait()
		_ = near.Close()
		s.Release()
	})
}

func TestCloseEndsReadAndStillDeliversWhatWasWritten(t *testing.T) {
	eachWay(t, func(t *testing.T, w way) {
		near, far := w.pair(t, plain)
		s, ended := w.carry(NewStream(far)), make(chan error, 1)
		go func() {
			ended <- s.Read(func([]byte) error { s.Write([]byte("bye")); s.Close(); return nil })
			s.Release()
			close(ended)
		}()
		must(near.Write([]byte("hello")))
		got, err := io.ReadAll(near)
		if string(got) != "bye" || err != nil || !errors.Is(<-ended, os.ErrDeadlineExceeded) {
			t.Errorf("the peer read %q, and then %v", got, err)
		}
		_ = near.Close()
		<-ended
	})
}

func TestAStreamThatIsAlreadyClosedEndsItsRead(t *testing.T) {
	eachWay(t, func(t *testing.T, w way) {
		near, far := w.pair(t, plain)
		s := w.carry(NewStream(far))
		defer s.Release()
		defer near.Close()
		s.Close()
		if err := s.Read(func([]byte) error { return nil }); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("reading ended with %v", err)
		}
	})
}

func TestServeReturnsWhileASweeperReads(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a sweeper")
	}
	near, far := way{}.pair(t, plain)
	s, ended := way{swept: true}.carry(NewStream(far)), make(chan error)
	defer s.Release()
	var got []byte
	s.Serve(func(data []byte) error { got = append(got, data...); return nil }, func(err error) { ended <- err })
	must(near.Write([]byte("later")))
	_ = near.Close()
	if err := <-ended; string(got) != "later" || !errors.Is(err, io.EOF) {
		t.Errorf("read %q, and then %v", got, err)
	}
}

func TestRepliesOfTLSThatPileUpEndTheStream(t *testing.T) {
	near, far := way{tls: tls.VersionTLS13}.pair(t, plain)
	s := NewStream(far)
	defer s.Release()
	defer TCP(near.(*tls.Conn).NetConn()).Close()
	// Go's client can't ask for new keys, so these writes stand for the replies.
	for s.Backlog() <= 1<<20 {
		must(s.secure.Write(make([]byte, 1<<16)))
	}
	if err := s.Read(func([]byte) error { return nil }); err == nil || !strings.Contains(err.Error(), "more than it reads") {
		t.Errorf("reading ended with %v", err)
	}
}

func TestASweepReadsEveryStreamThatHasBytesOrHasEnded(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a sweeper")
	}
	sweeper := must(NewSweeper())
	defer sweeper.Close()
	var reading sync.WaitGroup
	for range 40 {
		near, far := way{}.pair(t, plain)
		s, began := NewStream(far), time.Now()
		sweeper.Take(s)
		must(near.Write(make([]byte, 40_000)))
		_ = near.Close()
		reading.Go(func() {
			defer s.Release()
			var read int
			err := s.Read(func(data []byte) error {
				if read += len(data); s.Held() > time.Since(began)+time.Millisecond {
					t.Errorf("bytes were held for %v, which is longer than the connection has lasted", s.Held())
				}
				return nil
			})
			if read != 40_000 || !errors.Is(err, io.EOF) {
				t.Errorf("read %d bytes, and then %v", read, err)
			}
		})
		reading.Go(sweeper.Sweep)
	}
	reading.Wait()
}

// Otherwise a tick would begin without the inputs that the timer's pass has taken, and clients would lead by more.
func TestASweepWaitsForAPassThatIsUnderWay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a sweeper")
	}
	sweeper := must(NewSweeper())
	defer sweeper.Close()
	near, far := way{}.pair(t, plain)
	defer near.Close()
	s := NewStream(far)
	sweeper.Take(s)
	began, consumed := make(chan struct{}), make(chan struct{})
	var reading sync.WaitGroup
	defer reading.Wait()
	reading.Go(func() {
		defer s.Release()
		_ = s.Read(func([]byte) error {
			close(began)
			time.Sleep(20 * time.Millisecond)
			close(consumed)
			return io.EOF
		})
	})
	must(near.Write([]byte{1}))
	<-began
	sweeper.Sweep()
	select {
	case <-consumed:
	default:
		t.Error("the sweep returned before the bytes were consumed")
	}
}

func TestHeldIsTheTimeSinceBytesArrived(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a sweeper")
	}
	near, far := way{}.pair(t, plain)
	s := way{swept: true}.carry(NewStream(far))
	defer s.Release()
	defer near.Close()
	// The kernel takes a moment to begin stamping.
	for held, tries := time.Duration(0), 0; held < time.Millisecond; tries++ {
		if must(near.Write([]byte{1})); tries == 10_000 {
			t.Fatal("no bytes seem to have waited")
		}
		time.Sleep(2 * time.Millisecond)
		_ = s.Read(func([]byte) error { held = s.Held(); return io.EOF })
	}
}

func BenchmarkEcho(b *testing.B) {
	client, echoes := echoPair(b, way{})
	message := make([]byte, 200)
	b.ReportAllocs()
	for b.Loop() {
		client.Send(message)
		<-echoes
	}
}
