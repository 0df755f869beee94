package content

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// Source is every byte that a [World] was compiled from, with maps as .ngmap.
// Compiling it again gives the same World, ids included, with no other file.
type Source struct {
	// Files are keyed by slash-separated path. They must not be changed.
	Files map[string][]byte
}

// Hash is equal for two sources exactly when their files are.
func (s *Source) Hash() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		sum.Write(fmt.Appendf(nil, "%q %d\n", name, len(s.Files[name])))
		sum.Write(s.Files[name])
	}
	return hex.EncodeToString(sum.Sum(nil))
}
