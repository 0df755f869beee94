package sim

import (
	"testing"
	"unsafe"
)

func TestALikenessLeavesOutOnlySteeringAndTrail(t *testing.T) {
	if private := unsafe.Sizeof(Steering{}) + unsafe.Sizeof(Trail{}); privateTo-privateFrom != private {
		t.Errorf("%d bytes are left out, not %d: keep Trail right after Steering", privateTo-privateFrom, private)
	}
	if len(Likeness{}) >= 2048 {
		t.Errorf("a likeness of %d bytes is more than plain.AppendChanges can number", len(Likeness{}))
	}
}
