package socket

import (
	"bytes"
	"cmp"
	"errors"
	"net"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gobwas/ws"
)

// WebSocket carries binary messages over a connection whose handshake is done.
// One goroutine calls Read and then Release; any may call Send and Close.
type WebSocket struct {
	Stream
	frames    frameReader
	closeCode atomic.Uint32
}

// NewWebSocket takes over conn, as ws.StateServerSide or ws.StateClientSide. Early is any bytes that were read past the
// end of the handshake, and limit is the largest message to accept.
func NewWebSocket(conn net.Conn, side ws.State, early []byte, limit int) *WebSocket {
	w := &WebSocket{frames: frameReader{state: side, side: side, limit: limit, partial: slices.Clone(early)}}
	w.takeOver(conn)
	return w
}

// Send writes one message without blocking, and returns the bytes still waiting.
func (w *WebSocket) Send(message []byte) (backlog int) { return w.send(ws.OpBinary, message, nil) }

// SendIn is Send with the system call left to a batch.
func (w *WebSocket) SendIn(batch *Batch, message []byte) (backlog int) {
	return w.send(ws.OpBinary, message, batch)
}

// SetCloseCode chooses the code that Close sends in place of 1000. Only the first call counts. Read calls it after a
// protocol violation.
func (w *WebSocket) SetCloseCode(code ws.StatusCode) { w.closeCode.CompareAndSwap(0, uint32(code)) }

// Close sends a close frame and makes Read return. It does not block.
func (w *WebSocket) Close() {
	w.send(ws.OpClose, ws.NewCloseFrameBody(cmp.Or(ws.StatusCode(w.closeCode.Load()), ws.StatusNormalClosure), ""), nil)
	w.Stream.Close()
}

// Release sends a close frame, unless one was sent, and frees the connection.
func (w *WebSocket) Release() {
	w.Close()
	w.Stream.Release()
}

type frameBuffer struct {
	bytes.Buffer
	header [ws.MaxHeaderSize]byte
}

var frameBuffers = sync.Pool{New: func() any { return new(frameBuffer) }}

func (w *WebSocket) send(op ws.OpCode, payload []byte, batch *Batch) int {
	header := ws.Header{Fin: true, OpCode: op, Length: int64(len(payload))}
	if w.frames.side.ClientSide() {
		header.Masked, header.Mask = true, ws.NewMask()
	}
	frame := frameBuffers.Get().(*frameBuffer)
	defer frameBuffers.Put(frame)
	frame.Reset()
	_ = ws.WriteHeaderBuffer(frame, header, frame.header[:])
	frame.Write(payload)
	if header.Masked {
		ws.Cipher(frame.Bytes()[frame.Len()-len(payload):], header.Mask, 0)
	}
	return w.write(frame.Bytes(), batch)
}

// ErrClosed is Read's error when the peer sent a close frame.
var ErrClosed = errors.New("the other end closed the connection")

// Read passes each message to receive, until receive fails or the connection ends. A message is valid only during the
// call. A frame that completes no message is passed as an empty message, so that rate limits count it. A protocol
// violation is a ws.ProtocolError.
func (w *WebSocket) Read(receive func(message []byte) error) error {
	return serveAndWait(w.Serve, receive)
}

// Serve is to Read what [Stream.Serve] is to a stream's.
func (w *WebSocket) Serve(receive func(message []byte) error, ended func(error)) {
	onFrame := func(op ws.OpCode, payload []byte) error {
		switch op {
		case ws.OpBinary:
			return receive(payload)
		case ws.OpClose:
			return checkCloseFrame(payload)
		case ws.OpPing:
			if w.Backlog() == 0 {
				w.send(ws.OpPong, payload, nil)
			}
		}
		return receive(nil)
	}
	end := func(err error) {
		w.SetCloseCode(closeCodeFor(err))
		ended(err)
	}
	if err := w.frames.feed(nil, onFrame); err != nil {
		end(err)
		return
	}
	w.Stream.Serve(func(data []byte) error { return w.frames.feed(data, onFrame) }, end)
}
