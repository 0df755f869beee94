package live

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestACheckpointSurvivesCompressionInPlace(t *testing.T) {
	noise, zeros := make([]byte, 2*pieceSize+7), make([]byte, pieceSize+1)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	for name, data := range map[string][]byte{
		"one byte": {1}, "zeros": zeros, "noise": noise, "noise first": slices.Concat(noise, zeros, noise), "zeros first": slices.Concat(zeros, noise),
	} {
		if got := must(decoder.DecodeAll(compressInPlace(slices.Clone(data)), nil)); !bytes.Equal(got, data) {
			t.Errorf("%s: %d bytes came back as %d different ones", name, len(data), len(got))
		}
	}
}
