package plain

import (
	"bytes"
	"encoding/binary"
	"testing"

	"pgregory.net/rapid"
)

type padded struct {
	A bool
	B int64
	C [3]struct {
		D uint8
		E int32
	}
	F uint16
}

func TestBytesMatchEncodingBinaryAndReadBack(t *testing.T) {
	codec := For[padded]()
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.Make[padded]().Draw(t, "v")
		want, _ := binary.Append(nil, binary.LittleEndian, v)
		got := codec.Append(nil, &v)
		var back padded
		codec.Read(got, &back)
		if !bytes.Equal(got, want) || back != v || codec.Size() != len(want) {
			t.Fatalf("got %x, want %x; read back %v", got, want, back)
		}
	})
}

func TestAPointerIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Fatal("no panic")
		}
	}()
	For[struct{ Name string }]()
}
